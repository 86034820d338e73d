// Bundles each NAME.guest.ts of host-sim into the one module that the XS runner loads.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { NATIVE_KERNELS } from "../../engines/native-kernels.js";
import { GUESTS_FOLDER } from "../../engines/xs/places.js";
import { packagePath } from "../../paths.js";

const SUFFIX = ".guest.ts";

const guests = readdirSync(packagePath("host-sim"), { recursive: true, encoding: "utf8" }).filter((file) =>
  file.endsWith(SUFFIX),
);

await build({
  // From tsc's output, which is what a board runs: its constants are inlined the same way.
  entryPoints: guests.map((file) => ({
    in: packagePath("dist/host-sim", file.replace(/ts$/, "js")),
    out: basename(file, SUFFIX),
  })),
  outdir: GUESTS_FOLDER,
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
  inject: [packagePath("dist/hardware/javascript/lockdown.js")],
  plugins: [NATIVE_KERNELS],
});
