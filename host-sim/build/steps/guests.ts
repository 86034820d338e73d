// Bundles each host-sim/guests/NAME.guest.ts into the one module that the XS runner loads.
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { packagePath } from "../../paths.js";

const SUFFIX = ".guest.ts";

const names = readdirSync(packagePath("host-sim/guests"))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

await build({
  // From tsc's output, which is what a board runs: its constants are inlined the same way.
  entryPoints: names.map((name) => ({
    in: packagePath("dist/host-sim/guests", `${name}.guest.js`),
    out: name,
  })),
  outdir: packagePath("dist/guests"),
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
});
