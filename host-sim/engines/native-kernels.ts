import { basename, dirname, join } from "node:path";
import type { Plugin } from "esbuild";
import { packagePath } from "../paths.js";

/** Has a bundle for XS call C in place of its twins: `hardware/NAME/native-kernels` for `src/NAME/kernels`. */
export const NATIVE_KERNELS: Plugin = {
  name: "native kernels",
  setup(build) {
    build.onResolve({ filter: /\/kernels\.js$/ }, ({ resolveDir, path }) => ({
      path: packagePath("dist/hardware", basename(dirname(join(resolveDir, path))), "native-kernels.js"),
    }));
  },
};
