import { readFile } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import { digest } from "../../files/cached-folder.js";
import { IS_CHECKOUT, SHIPPED_ENGINE } from "./places.js";

/** XS and our C as WebAssembly. */
export interface Engine {
  readonly module: WebAssembly.Module;
  readonly digest: string;
}

let loaded: Promise<Engine> | undefined;

/** A checkout builds it first, if a source has changed. */
export async function enginePath(): Promise<string> {
  if (!IS_CHECKOUT) return SHIPPED_ENGINE;
  const { compileRunner } = await import("./compile.js");
  const { wasmToolchain } = await import("./wasm-toolchain.js");
  return compileRunner(wasmToolchain());
}

/** One for all threads, which then share the machine code that V8 makes of it. */
export function loadEngine(): Promise<Engine> {
  loaded ??= enginePath().then(async (path) => {
    const bytes = await readFile(path);
    // V8's optimizing compiler takes seconds over XS's interpreter, holds up the exit, and gains it little.
    setFlagsFromString("--no-wasm-dynamic-tiering");
    setFlagsFromString("--no-wasm-tier-up");
    return { module: await WebAssembly.compile(bytes), digest: digest(bytes) };
  });
  return loaded;
}
