// Compiles the TypeScript into dist/, then runs each module of steps/, which bundle and pack what it made.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const root = new URL("../../", import.meta.url);
const compiler = join(createRequire(import.meta.url).resolve("typescript/package.json"), "../bin/tsc");

const { status } = spawnSync(process.execPath, [compiler, "--build"], { cwd: root, stdio: "inherit" });
if (status !== 0) process.exit(1);

for (const source of readdirSync(new URL("steps/", import.meta.url))) {
  await import(new URL(`dist/host-sim/build/steps/${source.replace(/\.ts$/, ".js")}`, root));
}
