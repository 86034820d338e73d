import type { ChildProcess } from "node:child_process";
import type { GuestProcess } from "../engines/xs/guest-process.js";
import { DESKTOP_SILENCE_MS, type Line } from "../link/line.js";

const MAX_REASON_LENGTH = 4000;

/** Resolves, once `child` has ended, to how it ended and the last of its standard error. */
export function endOf(child: ChildProcess | GuestProcess): Promise<string> {
  let errors = "";
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    errors = errors + text;
    // Whole lines go, so that no stack is cut in mid-word.
    if (errors.length > MAX_REASON_LENGTH)
      errors = errors.slice(-MAX_REASON_LENGTH).replace(/^.*\n(?=.)/, "");
  });
  // A child that has died closes its input. Its end says why.
  child.stdin?.on("error", () => {});
  return new Promise((resolve) => {
    child.on("error", (error) => resolve(`could not start: ${error.message}`));
    child.on("close", (status, signal) =>
      resolve(`stopped (${signal ?? `status ${status}`})${errors && `: ${errors.trim()}`}`),
    );
  });
}

/** A target in a process or a thread of its own, which speaks the link on its standard input and output. */
export function processLine(name: string, child: ChildProcess | GuestProcess, fullHeapHint?: string): Line {
  const label = `the ${name} target`;
  const end = endOf(child);
  return {
    label,
    silenceMs: DESKTOP_SILENCE_MS,
    lossy: false,
    listen(onBytes, onLost) {
      child.stdout?.on("data", onBytes);
      end.then((how) => {
        const hint = fullHeapHint && /heap is full|memory full/.test(how) ? `\n${fullHeapHint}` : "";
        onLost(`${label} ${how}${hint}`);
      });
    },
    write: (bytes) => child.stdin?.write(bytes),
    async close() {
      // It has nothing to save, and may be stuck in a game's endless loop.
      child.kill();
      await end;
    },
  };
}
