const LONGEST_PAUSE_MS = 800;
/** After a sign of damage, so that the rest of a broken frame can come first. */
const DAMAGE_PAUSE_MS = 1;

export interface Repeating {
  /** Undefined where nothing is lost, and so nothing is sent twice. */
  readonly firstPauseMs: number | undefined;
  readonly silenceMs: number;
  send(): void;
  giveUp(): void;
}

/** Sends one frame until it is stopped: at doubling pauses, and at once after a sign of damage. */
export class RetryTimer {
  sendings = 0;
  /** How many of the sendings met with damage. */
  damaged = 0;
  #hurrying = false;
  #pauseMs: number;
  #sentAt = 0;
  /** Before the last sending. */
  #earlierMs = 0;
  #timer: NodeJS.Timeout | undefined;
  #immediate: NodeJS.Immediate | undefined;

  constructor(private readonly options: Repeating) {
    this.#pauseMs = this.#firstPauseMs;
  }

  /** A pause never counts for more than its length, so a stall of this process is not blamed on the target. */
  get waitedMs(): number {
    return this.#earlierMs + Math.min(performance.now() - this.#sentAt, this.#pauseMs);
  }

  send(): void {
    this.sendings++;
    this.#sentAt = performance.now();
    this.#repeatAfter(this.#pauseMs);
    this.options.send();
  }

  hurry(): void {
    if (this.#hurrying || this.options.firstPauseMs === undefined) return;
    this.#hurrying = true;
    this.damaged++;
    this.#repeatAfter(DAMAGE_PAUSE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    clearImmediate(this.#immediate);
  }

  get #firstPauseMs(): number {
    const { firstPauseMs, silenceMs } = this.options;
    return firstPauseMs === undefined ? silenceMs : Math.min(firstPauseMs, LONGEST_PAUSE_MS);
  }

  #repeatAfter(ms: number): void {
    this.stop();
    this.#timer = setTimeout(() => {
      // The answer may be waiting to be read.
      this.#immediate = setImmediate(() => this.#repeat());
    }, ms);
  }

  #repeat(): void {
    const { silenceMs, giveUp } = this.options;
    this.#earlierMs = this.#hurrying ? this.waitedMs : this.#earlierMs + this.#pauseMs;
    // Damage shows that the target is not busy, so the pauses start short again.
    const pauseMs = this.#hurrying ? this.#firstPauseMs : Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
    this.#pauseMs = Math.min(pauseMs, silenceMs - this.#earlierMs);
    this.#hurrying = false;
    if (this.#pauseMs < 1) giveUp();
    else this.send();
  }
}
