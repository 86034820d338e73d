import { fieldAt, sameJson } from "../../src/link/fields.js";
import { type Condition, type Input, UNTIL_STEP_MS } from "../../src/link/messages.js";
import { fieldMismatch, frameMismatch } from "./format.js";
import type { Fault, Step } from "./steps.js";

/** What a replay drives. Most of it is a `Machine`'s. */
export interface ReplayTarget {
  apply(input: Input): void;
  advance(ms: number): void;
  state(): object;
  /** The checksum of the 640×480 picture as it would be drawn now. */
  frameChecksum(): string;
}

/** Plays a scenario a little at a time, so that it can be watched. `state` and `screenshot` lines do nothing. */
export class Replay {
  /** The line that failed. The replay stays there. */
  failure: Fault | undefined;
  timeMs = 0;
  #next = 0;
  /** Time spent within the current `wait` or `until`. */
  #stepMs = 0;
  readonly #steps: readonly Step[];
  readonly #target: ReplayTarget;

  constructor(steps: readonly Step[], target: ReplayTarget) {
    this.#steps = steps;
    this.#target = target;
  }

  /** The step that is under way or has failed; undefined once all have passed. */
  get step(): Step | undefined {
    return this.#steps[this.#next];
  }

  get finished(): boolean {
    return this.failure !== undefined || this.step === undefined;
  }

  /** Runs lines until they need more than `ms` of game time, one fails, or all are done. */
  advance(ms: number): void {
    const endMs = this.timeMs + ms;
    for (let step = this.step; step && !this.failure && this.#run(step, endMs); step = this.step) {
      this.#next++;
      this.#stepMs = 0;
    }
  }

  /** Returns whether the step has passed. */
  #run(step: Step, endMs: number): boolean {
    switch (step.kind) {
      case "wait":
        this.#pass(step.ms - this.#stepMs, endMs);
        return this.#stepMs === step.ms;
      case "until":
        while (this.#stepMs < step.ms) {
          const sinceCheckMs = this.#stepMs % UNTIL_STEP_MS;
          if (sinceCheckMs === 0 && sameJson(this.#field(step), step.value)) return true;
          if (this.timeMs === endMs) return false;
          this.#pass(Math.min(UNTIL_STEP_MS - sinceCheckMs, step.ms - this.#stepMs), endMs);
        }
        return this.#expect(step);
      case "expect":
        return this.#expect(step);
      case "expect-frame": {
        const actual = this.#target.frameChecksum();
        return (
          actual === step.checksum || this.#fail(step, frameMismatch(step.checksum, actual, this.timeMs))
        );
      }
      case "state":
      case "screenshot":
        return true;
      default:
        this.#target.apply(step);
        return true;
    }
  }

  #pass(wantedMs: number, endMs: number): void {
    const ms = Math.min(wantedMs, endMs - this.timeMs);
    if (ms > 0) this.#target.advance(ms);
    this.timeMs += ms;
    this.#stepMs += ms;
  }

  #field({ path }: Condition): unknown {
    return fieldAt(this.#target.state(), path);
  }

  #expect(step: Step & Condition): boolean {
    const actual = this.#field(step);
    return sameJson(actual, step.value) || this.#fail(step, fieldMismatch(step, actual, this.timeMs));
  }

  #fail({ line }: Step, message: string): false {
    this.failure = { line, message };
    return false;
  }
}
