import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { packagePath } from "../paths.js";
import { compileRunner } from "./compile.js";

/** As in manifest.json. */
const STACK_SLOTS = 512;
const SLOT_BYTES = 16;

export interface GuestOptions {
  /** The board's memory for XS, stack included. */
  readonly xsMemoryKiB: number;
  /** Becomes `Runner.content`. */
  readonly content?: Uint8Array;
  /** Become `Runner.args`. */
  readonly args?: readonly string[];
  /** A program and its arguments, such as a profiler, that starts the runner. */
  readonly under?: readonly string[];
}

/** Where the build puts the bundle of `host-sim/guests/NAME.guest.ts`. */
export function guestPath(name: string): string {
  return packagePath("dist/guests", `${name}.js`);
}

/** What is left for slots and chunks. */
export function heapBytes(xsMemoryKiB: number): number {
  return xsMemoryKiB * 1024 - STACK_SLOTS * SLOT_BYTES;
}

/**
 * Runs the bundled module at `path` on XS, which is compiled at its first use. The process exits with 0 when the
 * module's default export returns, and with 1 and the reason on standard error after any fault.
 */
export async function startGuest(
  path: string,
  options: GuestOptions,
): Promise<ChildProcessWithoutNullStreams> {
  const { xsMemoryKiB, content = new Uint8Array(), args = [], under = [] } = options;
  const limits = [heapBytes(xsMemoryKiB), STACK_SLOTS].map(String);
  const [program, ...rest] = [...under, await compileRunner(), path, ...limits, ...args];
  const guest = spawn(program, rest, { stdio: ["pipe", "pipe", "pipe", "pipe"] });
  // A runner that dies early closes its inputs. Its status and standard error say why.
  guest.stdin.on("error", () => {});
  (guest.stdio[3] as Writable).on("error", () => {}).end(content);
  return guest;
}
