import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import type { Writable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { NO_LOADER_LIMIT } from "../../../hardware/loader/room.js";
import { asciiJson } from "../../../src/bytes/ascii.js";
import { forBoards } from "../../packing/cartridges/for-boards.js";
import { packagePath } from "../../paths.js";
import { UserError } from "../../user-error.js";
import { WATCHDOG_MS } from "../watchdog/limit.js";
import { boardCreation } from "./board-memory.js";
import { compileRunner } from "./compile.js";

/** `content`, `cartridges`, `data` and `args` become the fields of the guest's `Runner`. */
export interface GuestOptions {
  /** The board's memory for XS, stack included. */
  readonly xsMemoryKiB: number;
  readonly content?: Uint8Array;
  readonly cartridges?: readonly Uint8Array[];
  /** See hardware/loader/room.ts. Without it, there is no limit. */
  readonly loaderBytes?: number;
  readonly data?: unknown;
  /** Open files, for `Runner.mapFile`. */
  readonly files?: readonly number[];
  readonly watchdogMs?: number;
  /** Builds our own C with AddressSanitizer. */
  readonly sanitized?: boolean;
  readonly args?: readonly string[];
  /** A program and its arguments, such as a profiler, that starts the runner. */
  readonly under?: readonly string[];
}

/** Where the build puts the bundle of `NAME.guest.ts`. */
export function guestPath(name: string): string {
  return packagePath("dist/guests", `${name}.js`);
}

/**
 * Runs the bundled module at `path` on XS, which is compiled at its first use. The process exits with 0 when the
 * module's default export returns, and with 1 and the reason on standard error after any fault.
 */
export async function startGuest(
  path: string,
  options: GuestOptions,
): Promise<ChildProcessWithoutNullStreams> {
  const { xsMemoryKiB, content = new Uint8Array(), data = null, args = [], under = [] } = options;
  // A profiler makes everything slow.
  const { cartridges = [], files = [], watchdogMs = under.length > 0 ? 0 : WATCHDOG_MS } = options;
  const { loaderBytes = NO_LOADER_LIMIT } = options;
  const { static: bytes, stack, heap, chunk } = boardCreation(xsMemoryKiB);
  const memory = [bytes, stack, heap.initial, heap.incremental, chunk.initial, chunk.incremental];
  const [program, ...rest] = [
    ...under,
    await compileRunner(options.sanitized),
    path,
    memory.join(),
    `${loaderBytes}`,
    `${watchdogMs}`,
    ...args,
  ];
  const guest = spawn(program, rest, { stdio: [...Array(6).fill("pipe"), ...files] });
  const [input, , , contentInput, dataInput, cartridgesInput] = guest.stdio as Writable[];
  // A runner that dies early closes its inputs. Its status and standard error say why.
  for (const each of [input, contentInput, dataInput, cartridgesInput]) each.on("error", () => {});
  contentInput.end(content);
  dataInput.end(asciiJson(data));
  cartridgesInput.end(forBoards(cartridges));
  return guest as ChildProcessWithoutNullStreams;
}

/** Ends a guest's input, and gives its standard output and error. A guest that fails throws its reason. */
export async function finish(
  guest: ChildProcessWithoutNullStreams,
): Promise<{ output: Buffer; log: string }> {
  guest.stdin.end();
  const [output, log, [status, signal]] = await Promise.all([
    buffer(guest.stdout),
    text(guest.stderr),
    once(guest, "close"),
  ]);
  if (status !== 0) throw new UserError(log.trim() || `XS ended with ${signal ?? status}.`);
  return { output, log };
}
