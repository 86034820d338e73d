// Writes the manifests that list the compiled modules, so that a new game or file needs no line in any manifest.
import { mkdirSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { loadBoard } from "../../boards/load-board.js";
import { portableC } from "../../engines/c-folders.js";
import { NATIVE_KERNELS } from "../../engines/native-kernels.js";
import { boardSources } from "../../engines/sdk/board-manifest.js";
import { packagePath } from "../../paths.js";

const ENTRY_POINTS = {
  esp32: "hardware/main.js",
  vga: "hardware/vga/vga.js",
  simulator: "hardware/simulator-main.js",
  desktop: "host-sim/engines/sdk/guest/sdk.js",
  comparison: "host-sim/bench/comparison/guest/main.js",
};

/** It gives the built-ins functions that the linker cannot call. The linker runs a module in `lockdown/` last. */
const LOCKDOWN = "hardware/javascript/lockdown";
const RUN_LAST = "hardware/run-last";
/** A preloaded game's top level needs these too, so they come first. */
const PATCHES = "hardware/javascript/patches";
/** What compiles games needs those built-ins. */
const LOADER = "hardware/loader/xs-engine";

/** The modules that the entry points reach, by their paths in dist/ without `.js`. */
async function modulesOf(...entryPoints: string[]): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: packagePath("dist"),
    entryPoints,
    outdir: "unwritten",
    bundle: true,
    packages: "external",
    format: "esm",
    metafile: true,
    write: false,
    plugins: [NATIVE_KERNELS],
  });
  return Object.keys(metafile.inputs).map((path) => path.replace(/\.js$/, ""));
}

function writeManifest(name: string, manifest: object): void {
  writeFileSync(packagePath("dist", "manifests", `${name}.json`), JSON.stringify(manifest, null, 2));
}

mkdirSync(packagePath("dist", "manifests"), { recursive: true });
writeFileSync(packagePath(`dist/${RUN_LAST}.js`), `import "../${LOCKDOWN}.js";\n`);
for (const [name, entryPoint] of Object.entries(ENTRY_POINTS)) {
  const own = await modulesOf(entryPoint);
  const preload = (own.includes(LOADER) ? await modulesOf(entryPoint, `${RUN_LAST}.js`) : own).sort();
  preload.sort((one, other) => Number(other === PATCHES) - Number(one === PATCHES));
  // One entry for each folder, mirroring the tree, or relative imports would not resolve.
  const modules: Record<string, string[]> = {};
  for (const [at, module] of preload.entries()) {
    // Importers name the twins, and get the C.
    preload[at] = module
      .replace(/^hardware(\/\w+\/)native-kernels$/, "src$1kernels")
      .replace(RUN_LAST, "lockdown/built-ins");
    if (preload[at] !== module) {
      modules[preload[at]] = [`../${module}`];
      continue;
    }
    const folder = `${posix.dirname(module)}/*`;
    modules[folder] = [...(modules[folder] ?? []), `../${module}`];
  }
  writeManifest(name, { modules, preload: preload.filter((module) => module !== LOCKDOWN) });
}
writeManifest("c", { modules: { "*": portableC().map((file) => `../../${file}`) } });
for (const [path, text] of boardSources(loadBoard())) writeFileSync(packagePath(path), text);
