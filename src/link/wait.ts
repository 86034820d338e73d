import { fieldAt, meets } from "./fields.js";
import { type Condition, type Replies, UNTIL_STEP_MS } from "./messages.js";

export interface Timed {
  advance(ms: number): void;
  state(path?: string): object;
}

/** A `wait` or an `until` under way. However its time is sliced, it looks at the state at the same moments. */
export class Wait {
  #passedMs = 0;
  #held: boolean;

  constructor(
    private readonly target: Timed,
    private limitMs: number,
    private readonly until?: Condition,
  ) {
    this.#held = this.#holds();
  }

  get over(): boolean {
    return this.#held || this.#passedMs === this.limitMs;
  }

  /** Lets up to `ms` pass, and returns how much did. */
  play(ms: number): number {
    const startMs = this.#passedMs;
    const limitMs = this.limitMs;
    const endMs = Math.min(startMs + ms, limitMs);
    while (!this.#held && this.#passedMs < endMs) {
      const nowMs = this.#passedMs;
      const lookMs = this.until
        ? Math.min(nowMs - (nowMs % UNTIL_STEP_MS) + UNTIL_STEP_MS, limitMs)
        : limitMs;
      this.#passedMs = Math.min(lookMs, endMs);
      this.target.advance(this.#passedMs - nowMs);
      if (this.#passedMs === lookMs) this.#held = this.#holds();
    }
    return this.#passedMs - startMs;
  }

  /** Has it end at the next moment at which an `until` looks, so that another wait can carry on from there. */
  cutShort(): void {
    this.limitMs = Math.min(Math.ceil(this.#passedMs / UNTIL_STEP_MS) * UNTIL_STEP_MS, this.limitMs);
  }

  result(): Replies["wait"] {
    return { ms: this.#passedMs, held: this.#held };
  }

  #holds(): boolean {
    const until = this.until;
    return until !== undefined && meets(fieldAt(this.target.state(until.path), until.path), until);
  }
}
