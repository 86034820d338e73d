import type { ChildProcess } from "node:child_process";
import type { GuestProcess } from "../engines/xs/guest-process.js";
import { endOf } from "../engines/xs/process-end.js";
import { DESKTOP_SILENCE_MS, type Line } from "../link/line.js";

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
