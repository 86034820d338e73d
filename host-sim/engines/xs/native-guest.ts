import { spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { compileRunner } from "./compile.js";
import type { GuestProcess, Launch } from "./guest-process.js";
import { nativeToolchain } from "./native-toolchain.js";

const STANDARD_STREAMS = 3;

/** `under` is a program and its arguments, such as a profiler, that starts the runner. It takes no open files. */
export async function startNative(
  { inputs, settings = [] }: Launch,
  sanitized: boolean,
  under: readonly string[],
): Promise<GuestProcess> {
  const [program, ...args] = [
    ...under,
    await compileRunner(nativeToolchain(sanitized)),
    ...settings.map(String),
  ];
  const guest = spawn(program, args, { stdio: Array(STANDARD_STREAMS + inputs.length).fill("pipe") });
  // A runner that dies early closes its inputs. Its status and standard error say why.
  guest.stdin?.on("error", () => {});
  for (const [at, bytes] of inputs.entries())
    (guest.stdio[STANDARD_STREAMS + at] as Writable).on("error", () => {}).end(bytes);
  return guest as GuestProcess;
}
