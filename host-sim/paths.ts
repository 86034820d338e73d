import { join } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

const packageRoot = fileURLToPath(new URL("../../", import.meta.url));
const userFolders = envPaths("quadcade", { suffix: "" });

/** A path in the checkout or the installed package. Commands only read there. */
export function packagePath(...parts: string[]): string {
  return join(packageRoot, ...parts);
}

/** A path in the user's cache, for whatever a command compiles. */
export function cachePath(...parts: string[]): string {
  return join(process.env.QUADCADE_CACHE ?? userFolders.cache, ...parts);
}

/** Where the simulator keeps saves, unless `--data` names a folder. */
export const defaultDataFolder = userFolders.data;
