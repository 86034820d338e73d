import { readdirSync, readFileSync } from "node:fs";
import { declareForFirefox } from "../../support/simulator.js";

const files = readdirSync(new URL(".", import.meta.url), { recursive: true })
  .filter((name) => /^(page|server).*\.js$/.test(name))
  .map((name) => new URL(name, import.meta.url));

await declareForFirefox(files.filter((file) => readFileSync(file, "utf8").includes("inBothBrowsers(")));
