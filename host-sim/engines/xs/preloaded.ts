// A guest's top level takes a second or more, so the engine's whole memory is kept as that leaves it.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { digest } from "../../files/cached-folder.js";
import { writeOutput } from "../../files/files.js";
import { ENGINE_FOLDER, GUESTS_FOLDER, IS_CHECKOUT } from "./places.js";
import type { Engine } from "./wasm-module.js";

const inThisProcess = new Map<string, Uint8Array>();

export interface Preloaded {
  /** Absent until a run has kept it. */
  readonly memory?: Uint8Array;
  keep(memory: Uint8Array): void;
}

/** That of our own guests outlasts the process: a checkout writes it at its first use, and a package ships it. */
export function preloadedOf(engine: Engine, path: string, source: Uint8Array): Preloaded {
  const file = join(ENGINE_FOLDER, `${digest(engine.digest, source)}.memory`);
  if (!inThisProcess.has(file) && existsSync(file))
    inThisProcess.set(file, shared(gunzipSync(readFileSync(file))));
  return {
    memory: inThisProcess.get(file),
    keep(memory) {
      if (inThisProcess.has(file) || dirname(path) !== GUESTS_FOLDER) return;
      inThisProcess.set(file, shared(memory));
      if (IS_CHECKOUT) writeOutput(file, gzipSync(memory, { level: 1 }));
    },
  };
}

/** So that it is not copied on its way to each thread. */
function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}
