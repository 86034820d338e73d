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

/** The modules that an entry point reaches, by their paths in dist/ without `.js`. */
async function modulesOf(entryPoint: string): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: packagePath("dist"),
    entryPoints: [entryPoint],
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
for (const [name, entryPoint] of Object.entries(ENTRY_POINTS)) {
  const preload = (await modulesOf(entryPoint)).sort();
  // One entry for each folder, mirroring the tree, or relative imports would not resolve.
  const modules: Record<string, string[]> = {};
  for (const [at, module] of preload.entries()) {
    // Importers name the twins, and get the C.
    preload[at] = module.replace(/^hardware(\/\w+\/)native-kernels$/, "src$1kernels");
    if (preload[at] !== module) {
      modules[preload[at]] = [`../${module}`];
      continue;
    }
    const folder = `${posix.dirname(module)}/*`;
    modules[folder] = [...(modules[folder] ?? []), `../${module}`];
  }
  writeManifest(name, { modules, preload });
}
writeManifest("c", { modules: { "*": portableC().map((file) => `../../${file}`) } });
for (const [path, text] of boardSources(loadBoard())) writeFileSync(packagePath(path), text);
