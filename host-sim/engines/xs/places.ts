import { existsSync } from "node:fs";
import { packagePath } from "../../paths.js";

/** An installed package leaves the compiler's settings out. */
export const IS_CHECKOUT = existsSync(packagePath("tsconfig.json"));

/** Where the build puts the bundle of each `NAME.guest.ts`. */
export const GUESTS_FOLDER = packagePath("dist/guests");

/** What host-sim/build/prepack.js adds to a package: the engine, and each guest's preloaded memory. */
export const ENGINE_FOLDER = packagePath("dist/xs");
export const SHIPPED_ENGINE = packagePath("dist/xs/runner.wasm");
