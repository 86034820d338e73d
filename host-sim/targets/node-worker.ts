// The `node` target's own thread.
import { parentPort, workerData } from "node:worker_threads";
import { nodeLine } from "./node.js";
import type { TargetOptions } from "./target.js";

// A game's own call may lie under a dozen of the console's.
Error.stackTraceLimit = 40;

const { cartridges }: TargetOptions = workerData;
const line = nodeLine(cartridges);
line.listen(
  (bytes) => parentPort?.postMessage(bytes),
  () => {},
);
parentPort?.on("message", line.write);
