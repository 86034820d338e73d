import type { ChildProcess } from "node:child_process";
import type { GuestProcess } from "./guest-process.js";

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
