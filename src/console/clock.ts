/** After a longer stall, such as a flash erase or a hidden tab, the game skips the gap instead of racing through it. */
export const MAX_BACKLOG_MS = 250;

/** Turns a host's millisecond counter, which may wrap at 32 bits or carry a fraction, into whole steps. */
export class Clock {
  #last: number;

  constructor(now: number) {
    this.#last = now | 0;
  }

  /** The milliseconds to play since the last call. */
  elapsed(now: number): number {
    const whole = now | 0;
    const ms = (whole - this.#last) | 0;
    this.#last = whole;
    return ms < 0 || ms > MAX_BACKLOG_MS ? 0 : ms;
  }
}
