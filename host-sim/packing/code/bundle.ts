import { realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { extname, join, posix } from "node:path";
import { type BuildFailure, build, type Loader, type Message, type OnLoadResult, type Plugin } from "esbuild";
import * as api from "../../../src/index.js";
import { meantName } from "../../files/files.js";
import { packagePath } from "../../paths.js";
import { nearest, quoted } from "../../wording.js";
import type { Finding } from "../folder/faults.js";
import { type GameFiles, libraryOf } from "../folder/game-files.js";
import { API_NAME, apiModule } from "./api-module.js";
import { type Asset, assetModule, isOutside, readAsset } from "./asset-files.js";

const LOADERS = new Map<string, Loader>([
  [".ts", "ts"],
  [".mts", "ts"],
  [".cts", "ts"],
  [".js", "js"],
  [".mjs", "js"],
  [".cjs", "js"],
  [".json", "json"],
  [".txt", "text"],
]);

/** esbuild would follow such a comment to any file, and copy that into the source map. */
const SOURCE_MAP_MARK = /(?<=\/[/*])[#@](?= sourceMappingURL=)/g;
/** A library's last resort for finding the global object. lodash, for one, copes with an empty one. */
const GLOBAL_OBJECT_TRICK = /(?:new )?\bFunction\((["'])return this\1\)\(\)/g;

const LEADS_OUTSIDE =
  "this import leads outside the game's folder. Copy the file in, or install it as an npm library";

/** How the source map names the module of the API's constants. */
export const API_SOURCE = `${API_NAME}:api`;

export interface Bundle {
  readonly code: string;
  readonly map: string;
  /** By file, used or not. */
  readonly assets: ReadonlyMap<string, Asset>;
}

/**
 * Joins a game's files into one module, or says why it cannot. In that module esbuild has renamed whatever would
 * hide a top-level or a global name, so such a name means one thing throughout.
 */
export async function bundleGame(files: GameFiles, mainFile: string): Promise<Bundle | Finding[]> {
  const assets = new Map<string, Asset>();
  try {
    const { outputFiles } = await build({
      absWorkingDir: files.root,
      stdin: { contents: `export { default } from "./${mainFile}";`, resolveDir: files.root },
      outfile: join(files.root, "bundle.js"),
      write: false,
      bundle: true,
      format: "esm",
      target: "es2022",
      // `**` is the engine's own, and its last digit differs. `Math.pow` is ours.
      supported: { "exponent-operator": false },
      charset: "utf8",
      sourcemap: "external",
      legalComments: "none",
      logLevel: "silent",
      define: { "process.env.NODE_ENV": '"production"' },
      // A tsconfig.json nearby must not change what the game means, or where its imports lead.
      tsconfigRaw: {},
      plugins: [apiPlugin, filesPlugin(files, assets)],
    });
    const map = JSON.parse(outputFiles[0].text);
    // esbuild writes them as URLs, and a fault's place must give the file's own name.
    map.sources = map.sources.map(decodeURIComponent);
    return { code: outputFiles[1].text, map: JSON.stringify(map), assets };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    return errors.map((message) => findingOf(message, mainFile));
  }
}

const apiPlugin: Plugin = {
  name: "api",
  setup(bundler) {
    bundler.onResolve({ filter: /^quadcade(\/|$)/ }, ({ path, namespace }) => {
      if (path !== API_NAME)
        return { errors: [{ text: `a game imports all that it needs from "${API_NAME}"` }] };
      return namespace === API_NAME ? { external: true } : { path: "api", namespace: API_NAME };
    });
    bundler.onLoad({ filter: /^/, namespace: API_NAME }, () => ({ contents: apiModule(), loader: "ts" }));
    // The built-in games import the API by its path.
    const index = realpathSync(packagePath("src/index.ts"));
    bundler.onLoad({ filter: /index\.ts$/ }, ({ path }) =>
      path === index ? { contents: `export * from "${API_NAME}";` } : undefined,
    );
  },
};

function filesPlugin(files: GameFiles, assets: Map<string, Asset>): Plugin {
  const load = (path: string): OnLoadResult => {
    const asset = readAsset(files, path);
    if (asset) {
      assets.set(files.nameOf(path), asset);
      return { contents: assetModule(files.nameOf(path), asset) };
    }
    const loader = LOADERS.get(extname(meantName(path)).toLowerCase());
    if (!loader)
      throw new RangeError(
        "a game can import .ts, .js, .json, .txt, .png, .tmx and .tmj files, and no others",
      );
    if (loader === "text") return { contents: withoutBlankEnd(files.text(path)), loader };
    const text = files.text(path).replace(SOURCE_MAP_MARK, " ");
    return {
      contents: libraryOf(files.nameOf(path)) ? text.replace(GLOBAL_OBJECT_TRICK, "({})") : text,
      loader,
    };
  };
  return {
    name: "files",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\.?[/\\]/ }, ({ path, resolveDir }) => {
        const found = libraryOf(files.nameOf(resolveDir)) ? undefined : files.find(resolveDir, path);
        return found === undefined ? undefined : { path: found };
      });
      bundler.onLoad({ filter: /^/, namespace: "file" }, ({ path }) => {
        if (isOutside(files.nameOf(path))) return { errors: [{ text: LEADS_OUTSIDE }] };
        try {
          return load(path);
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
          return { errors: [{ text: `${files.nameOf(path)}: ${error.message}` }] };
        }
      });
    },
  };
}

/** Editors differ in what they leave after the last line. Spaces within that line may be part of a map. */
function withoutBlankEnd(text: string): string {
  const end = text.indexOf("\n", text.trimEnd().length);
  return end < 0 ? text : text.slice(0, end);
}

function findingOf({ text, location }: Message, mainFile: string): Finding {
  if (!location || location.file === "<stdin>") {
    const message = text.startsWith("No matching export")
      ? "it must end with: export default defineGame({ title: …, start(services) { … } })"
      : reworded(text, mainFile).replace(/^game\.[\w.]+: /i, "");
    return { place: { file: mainFile }, message };
  }
  // esbuild reads these by itself, wherever a link leads, and its message would quote them.
  if (posix.basename(location.file) === "package.json" || isOutside(location.file))
    return {
      place: { file: mainFile },
      message: "a package.json that an import leads through is not valid JSON",
    };
  // esbuild counts a line's bytes.
  const column = Buffer.from(location.lineText).toString("utf8", 0, location.column).length + 1;
  return {
    place: { file: location.file, line: location.line, column },
    message: reworded(text, location.file),
  };
}

function reworded(text: string, importer: string): string {
  const [, missing] = /^Could not resolve "(.*)"$/.exec(text) ?? [];
  const [, unknown] =
    new RegExp(`^No matching export in "${API_SOURCE}" for import "(.*)"$`).exec(text) ?? [];
  if (unknown)
    return `"${API_NAME}" has no ${quoted(unknown)}. The nearest is ${nearest(unknown, Object.keys(api))}`;
  if (missing === undefined) return text;
  if (isBuiltin(missing))
    return `${quoted(missing)} is one of Node's modules, which a board lacks. Import data as JSON, and keep progress with services.saves`;
  if (
    isOutside(missing.startsWith(".") ? posix.join(importer, "..", missing.replaceAll("\\", "/")) : missing)
  )
    return LEADS_OUTSIDE;
  if (/^[./]/.test(missing)) return `there is no file ${quoted(missing)}`;
  return `no library ${quoted(missing)} is installed. Run npm install in the game's folder, or write ${quoted(`./${missing}`)} for a file of your own`;
}
