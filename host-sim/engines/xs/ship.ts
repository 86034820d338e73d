import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeOutput } from "../../files/files.js";
import { packagePath } from "../../paths.js";
import { finish } from "./engine.js";
import { ENGINE_FOLDER, GUESTS_FOLDER, SHIPPED_ENGINE } from "./places.js";
import { preloadedOf } from "./preloaded.js";
import { WasmGuest } from "./wasm-guest.js";
import { enginePath, loadEngine } from "./wasm-module.js";

/** Fills the package's folder for the engine: the engine, its licences, and each guest's preloaded memory. */
export async function shipEngine(): Promise<void> {
  rmSync(ENGINE_FOLDER, { recursive: true, force: true });
  writeOutput(SHIPPED_ENGINE, readFileSync(await enginePath()));
  cpSync(packagePath("host-sim/engines/xs/licences"), ENGINE_FOLDER, { recursive: true });
  const engine = await loadEngine();
  for (const name of readdirSync(GUESTS_FOLDER)) {
    const path = join(GUESTS_FOLDER, name);
    const source = readFileSync(path);
    await finish(new WasmGuest(engine.module, { inputs: [source] }, preloadedOf(engine, path, source)));
  }
}
