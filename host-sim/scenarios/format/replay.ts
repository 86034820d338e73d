import { fieldAt, meets } from "../../../src/link/fields.js";
import type { Condition, Input } from "../../../src/link/messages.js";
import { type Timed, Wait } from "../../../src/link/wait.js";
import { fieldMismatch, frameMismatch } from "./mismatch.js";
import type { Fault, Step } from "./steps.js";

/** What a replay drives. Most of it is a `Machine`'s. */
export interface ReplayTarget extends Timed {
  apply(input: Input): void;
  /** The checksum of the 640×480 picture as it would be drawn now, after `Console.settle`. */
  frameChecksum(): string;
}

/** Plays a scenario a little at a time, so that it can be watched. `state` and `screenshot` lines keep nothing. */
export class Replay {
  /** The line that failed. The replay stays there. */
  failure: Fault | undefined;
  timeMs = 0;
  #next = 0;
  #wait: Wait | undefined;

  constructor(
    private readonly steps: readonly Step[],
    private readonly target: ReplayTarget,
  ) {}

  /** The step that is under way or has failed; undefined once all have passed. */
  get step(): Step | undefined {
    return this.steps[this.#next];
  }

  get finished(): boolean {
    return this.failure !== undefined || this.step === undefined;
  }

  /** Runs lines until they need more than `ms` of game time, one fails, or all are done. */
  advance(ms: number): void {
    const endMs = this.timeMs + ms;
    for (let step = this.step; step && !this.failure && this.#run(step, endMs); step = this.step) {
      this.#next++;
      this.#wait = undefined;
    }
  }

  /** Returns whether the step has passed. */
  #run(step: Step, endMs: number): boolean {
    switch (step.kind) {
      case "wait":
        return this.#play(endMs, step.ms);
      case "until":
        return this.#play(endMs, step.ms, step) && this.#expect(step);
      case "expect":
        return this.#expect(step);
      case "expect-frame": {
        const actual = this.target.frameChecksum();
        return actual === step.checksum || this.#fail(step, frameMismatch(step, actual, this.timeMs));
      }
      // As on a target, a look brings a loadable game up to the millisecond.
      case "state":
        this.target.state();
        return true;
      case "screenshot":
        this.target.frameChecksum();
        return true;
      default:
        this.target.apply(step);
        return true;
    }
  }

  /** Returns whether the wait is over. */
  #play(endMs: number, limitMs: number, until?: Condition): boolean {
    this.#wait ??= new Wait(this.target, limitMs, until);
    this.timeMs += this.#wait.play(endMs - this.timeMs);
    return this.#wait.over;
  }

  #expect(step: Step & Condition): boolean {
    const actual = fieldAt(this.target.state(step.path), step.path);
    return meets(actual, step) || this.#fail(step, fieldMismatch(step, actual, this.timeMs));
  }

  #fail({ line }: Step, message: string): false {
    this.failure = { line, message };
    return false;
  }
}
