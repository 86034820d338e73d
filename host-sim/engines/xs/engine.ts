import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { NO_LOADER_LIMIT } from "../../../hardware/loader/room.js";
import { asciiJson } from "../../../src/bytes/ascii.js";
import { forBoards } from "../../packing/cartridges/for-boards.js";
import { UserError } from "../../user-error.js";
import { boardCreation } from "./board-memory.js";
import type { GuestProcess } from "./guest-process.js";
import { GUESTS_FOLDER } from "./places.js";
import { preloadedOf } from "./preloaded.js";
import { WasmGuest } from "./wasm-guest.js";
import { loadEngine } from "./wasm-module.js";

/** A chip's task watchdog. */
const WATCHDOG_MS = 5000;
/** The most that a chip runs: 240,000 cycles, at 47 instructions each. So what is stopped here would be there too. */
const COMPUTRONS_PER_MS = 5000;

/** `cartridges`, `loaderBytes` and `data` become the fields of the guest's `Runner`. */
export interface GuestOptions {
  /** The board's memory for XS, stack included. */
  readonly xsMemoryKiB: number;
  readonly cartridges?: readonly Uint8Array[];
  /** See hardware/loader/room.js. Without it, there is no limit. */
  readonly loaderBytes?: number;
  readonly data?: unknown;
  /** Bytes or open files, for `Runner.loadFile`. */
  readonly files?: readonly (Uint8Array | number)[];
  /** How long a chip may run without reading or drawing. */
  readonly watchdogMs?: number;
  /** A native build, whose own C has AddressSanitizer. */
  readonly sanitized?: boolean;
  /** A native build, which this program and its arguments start, such as a profiler. */
  readonly under?: readonly string[];
}

/** The bundle of `NAME.guest.ts`. */
export function guestPath(name: string): string {
  return join(GUESTS_FOLDER, `${name}.js`);
}

/**
 * Runs the bundled module at `path` on XS. It closes with 0 when the module's work is done, and with 1 and the reason
 * on standard error after any fault.
 */
export async function startGuest(path: string, options: GuestOptions): Promise<GuestProcess> {
  const { xsMemoryKiB, cartridges = [], data = null, files = [] } = options;
  const { loaderBytes = NO_LOADER_LIMIT, watchdogMs = WATCHDOG_MS, sanitized = false, under = [] } = options;
  const { static: bytes, stack, heap, chunk } = boardCreation(xsMemoryKiB);
  const memory = [bytes, stack, heap.initial, heap.incremental, chunk.initial, chunk.incremental];
  const fields = Buffer.from(asciiJson({ data, loaderBytes }));
  const source = await readFile(path);
  const launch = {
    inputs: [source, fields, forBoards(cartridges), ...files],
    settings: [...memory, watchdogMs * COMPUTRONS_PER_MS],
  };
  if (sanitized || under.length > 0)
    return (await import("./native-guest.js")).startNative(launch, sanitized, under);
  const engine = await loadEngine();
  return new WasmGuest(engine.module, launch, preloadedOf(engine, path, source));
}

/** Ends a guest's input, and gives its standard output and error. A guest that fails throws its reason. */
export async function finish(guest: GuestProcess): Promise<{ output: Buffer; log: string }> {
  guest.stdin.end();
  const [output, log, [status, signal]] = await Promise.all([
    buffer(guest.stdout),
    text(guest.stderr),
    once(guest, "close"),
  ]);
  if (status !== 0) throw new UserError(log.trim() || `XS ended with ${signal ?? status}.`);
  return { output, log };
}
