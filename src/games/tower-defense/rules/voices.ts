import { type Member, NONE } from "../../../index.js";
import { Voice } from "../data/figures.js";
import type { Enemies } from "./enemies.js";

export const enum Speech {
  /** The characters that a bubble holds. */
  Columns = 18,
  FirstMs = 1000,
  PeriodMs = 10000,
  BubbleMs = 2600,
  /** A crowd of minions would otherwise never stop. */
  RestMs = 7000,
}

/** Who is saying what. */
export class Voices {
  /** When the latest bubble ends. */
  silentAt = 0;
  readonly #speakers = new Uint8Array(Voice.Count);
  readonly #serials = new Int32Array(Voice.Count);
  readonly #spokeAt = new Int32Array(Voice.Count);
  readonly #linesSaid = new Uint16Array(Voice.Count);

  constructor(private readonly enemies: Enemies) {}

  /** Begins a battle. */
  clear(): void {
    this.#spokeAt.fill(-Speech.RestMs);
    this.#linesSaid.fill(0);
    this.silentAt = 0;
  }

  /** Gives an enemy its voice's next line, unless that voice has just spoken. */
  talk(voice: Voice, enemy: Member): void {
    const enemies = this.enemies;
    if (enemies.now - this.#spokeAt[voice] < Speech.RestMs) return;
    this.#speakers[voice] = enemy;
    this.#serials[voice] = enemies.serials[enemy];
    this.#spokeAt[voice] = enemies.now;
    this.#linesSaid[voice]++;
    this.silentAt = enemies.now + Speech.BubbleMs;
  }

  /** `NONE` while the voice is silent. */
  speaker(voice: Voice): Member {
    const enemies = this.enemies;
    if (enemies.now - this.#spokeAt[voice] >= Speech.BubbleMs) return NONE;
    return enemies.serials[this.#speakers[voice]] === this.#serials[voice] ? this.#speakers[voice] : NONE;
  }

  /** The voice's latest, of one language's lines. */
  line(voice: Voice, speech: readonly (readonly string[])[]): string {
    return speech[voice][(this.#linesSaid[voice] - 1) % speech[voice].length];
  }
}
