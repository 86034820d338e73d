import { Worker } from "node:worker_threads";
import { DESKTOP_SILENCE_MS, type Line } from "../link/line.js";
import type { TargetOptions } from "./target.js";

/** Thousands of times a board's, and little enough that a game which hoards without end leaves the computer alone. */
const HEAP_MIB = 256;

/** The core in a thread of its own, which can be stopped, and holds up neither Ctrl-C nor the other targets. */
export function nodeThreadLine({ cartridges }: Omit<TargetOptions, "board">): Line {
  const label = "the node target";
  const worker = new Worker(new URL("node-worker.js", import.meta.url), {
    workerData: { cartridges },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
    // A caller's options, such as --test or --input-type, are not for this thread.
    execArgv: [],
  });
  return {
    label,
    silenceMs: DESKTOP_SILENCE_MS,
    lossy: false,
    listen(onBytes, onLost) {
      worker.on("message", onBytes).on("error", (error: NodeJS.ErrnoException) => {
        const full = error.code === "ERR_WORKER_OUT_OF_MEMORY";
        onLost(`${label} stopped: ${full ? `the game filled a heap of ${HEAP_MIB} MiB` : error.stack}`);
      });
    },
    write: (bytes) => worker.postMessage(bytes),
    close: async () => void (await worker.terminate()),
  };
}
