import type { Level, Wave } from "../campaign/campaign.js";

/** Which wave is on, and who comes next. */
export class Waves {
  /** When the next enemy is due, or Infinity once the whole wave has appeared. */
  nextAt = 0;
  /** Counts from 0. */
  index = -1;
  /** How many of this wave have appeared, and how many it has. */
  appeared = 0;
  size = 0;
  readonly count: number;
  #wave!: Wave;
  #beganAt = 0;

  constructor(private readonly level: Level) {
    this.count = level.waveCount;
    this.beginNext(0);
  }

  beginNext(now: number): void {
    this.#wave = this.level.wave(++this.index);
    this.#beganAt = now;
    this.size = this.#wave.size;
    this.appeared = 0;
    this.schedule();
  }

  /** The enemy that is due. */
  take(): number {
    const kind = this.#wave.kind(this.appeared++);
    this.schedule();
    return kind;
  }

  /** A bit for each kind of enemy in the next wave. There are none in the last. */
  kindsOfNext(): number {
    return this.index + 1 === this.count ? 0 : this.level.kindsIn(this.index + 1);
  }

  private schedule(): void {
    this.nextAt = this.appeared < this.size ? this.#beganAt + this.#wave.timeMs(this.appeared) : Infinity;
  }
}
