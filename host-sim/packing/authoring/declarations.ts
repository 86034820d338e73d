import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { API_VERSION } from "../../../src/index.js";
import { packagePath } from "../../paths.js";
import { CONSOLE_MEMBERS } from "../code/advice.js";
import { API_NAME } from "../code/api-module.js";

export const DECLARATIONS_FILE = "quadcade.d.ts";

/** For an editor and for `check` alike. */
export const COMPILER_OPTIONS = Object.freeze({
  target: "es2022",
  lib: ["es2022"],
  types: [],
  module: "preserve",
  moduleResolution: "bundler",
  strict: true,
  allowJs: true,
  resolveJsonModule: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
});

/** Such a member is the console's own. The compiler writes each member on one line, after its comment. */
const INTERNAL_MEMBER = /^ *\/\*\*(?:(?!\*\/)[\s\S])*@internal[\s\S]*?\*\/\r?\n.*\r?\n/gm;

const PICTURE = `{
  import type { Image } from "${API_NAME}";
  /** The picture, or a sheet's first frame. */
  const image: Image;
  export default image;
  /** A name such as hen.16x16.png cuts a sheet into frames: left to right, then downwards. */
  export const frames: readonly Image[];
  /** Of one frame at zoom 1, in screen pixels. */
  export const width: number;
  export const height: number;
}`;

const MAP = `{
  import type { TileMap } from "${API_NAME}";
  /** A map that was saved by Tiled. */
  const map: TileMap;
  export default map;
}`;

/** Packing ignores the case of a file's ending, and the compiler does not. */
function filesEndingIn(ending: string, exports: string): string {
  return [ending, ending.toUpperCase()].map((each) => `declare module "*.${each}" ${exports}\n`).join("\n");
}

const AMBIENT_TYPES = `${filesEndingIn("png", PICTURE)}
${filesEndingIn("tmx", MAP)}
${filesEndingIn("tmj", MAP)}
declare module "*.txt" {
  const text: string;
  export default text;
}

interface Console {
${[...CONSOLE_MEMBERS].map((method) => `  ${method}(...values: unknown[]): void;`).join("\n")}
}
declare var console: Console;
`;

/** The API's types as one file that names no path, so that a folder keeps them on any machine. */
export function declarations(): string {
  const modules = new Map([["index", ""]]);
  // The loop also visits the modules that it adds.
  for (const module of modules.keys()) {
    const text = readFileSync(packagePath("dist/src", `${module}.d.ts`), "utf8");
    const body = text
      .replace(/"(\.[^"]*)\.js"/g, (_, path: string) => {
        const imported = posix.join(module, "..", path);
        if (!modules.has(imported)) modules.set(imported, "");
        return `"${moduleName(imported)}"`;
      })
      .replace(INTERNAL_MEMBER, "")
      .replace(/^(export )?declare /gm, "$1")
      .replace(/^(?=.)/gm, "    ");
    modules.set(module, `declare module "${moduleName(module)}" {\n${body}}\n`);
  }
  const heading = `// The types of Quadcade's API, version ${API_VERSION}, for your editor. The game runs without this file.\n`;
  return [heading, AMBIENT_TYPES, ...modules.values()].join("\n");
}

/** The inner modules have names that no editor offers as an import. */
function moduleName(module: string): string {
  return module === "index" ? API_NAME : `${API_NAME}:*/${module}`;
}
