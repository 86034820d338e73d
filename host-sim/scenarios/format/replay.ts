import { fieldAt, meets } from "../../../src/link/fields.js";
import type { Input } from "../../../src/link/messages.js";
import { type Timed, Wait } from "../../../src/link/wait.js";
import { fieldMismatch, frameMismatch } from "./mismatch.js";
import type { Fault, Step } from "./steps.js";

/** What a replay drives. Most of it is a `Machine`'s. */
export interface ReplayTarget extends Timed {
  readonly timeMs: number;
  apply(input: Input): void;
  /** The checksum of the 640×480 picture as it would be drawn now. */
  frameChecksum(): string;
}

/**
 * Plays a scenario without a link, and returns the line that failed, if any. It yields each step as that starts, and
 * again after each `sliceMs` of it. `state` and `screenshot` lines keep nothing.
 */
export function* replay(
  steps: readonly Step[],
  target: ReplayTarget,
  sliceMs: number,
): Generator<Step, Fault | undefined> {
  for (const step of steps) {
    yield step;
    if (step.kind === "wait" || step.kind === "until") {
      const wait = new Wait(target, step.ms, step.kind === "until" ? step : undefined);
      for (wait.play(sliceMs); !wait.over; wait.play(sliceMs)) yield step;
    }
    if (step.kind === "expect" || step.kind === "until") {
      const actual = fieldAt(target.state(step.path), step.path);
      if (!meets(actual, step))
        return { line: step.line, message: fieldMismatch(step, actual, target.timeMs) };
    } else if (step.kind === "expect-frame" || step.kind === "screenshot") {
      const actual = target.frameChecksum();
      if ("checksum" in step && actual !== step.checksum)
        return { line: step.line, message: frameMismatch(step, actual, target.timeMs) };
    } else if (step.kind === "state") target.state();
    else if (step.kind !== "wait") target.apply(step);
  }
  return undefined;
}
