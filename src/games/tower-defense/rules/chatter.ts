import { EnemyKind } from "../campaign.js";
import type { Enemies } from "./enemies.js";
import { Slot, type Unit } from "./squad.js";

export const enum Speech {
  /** The characters that a bubble holds. */
  Columns = 18,
  FirstMs = 1000,
  PeriodMs = 10000,
  BubbleMs = 2600,
  /** A crowd of minions would otherwise never stop. */
  RestMs = 7000,
}

/** Those who talk. Each kind has one voice, and so one bubble. */
export const TALKERS: readonly EnemyKind[] = Object.freeze([
  EnemyKind.Minion,
  EnemyKind.MerchantKing,
  EnemyKind.Termiernator,
]);

// biome-ignore format: a voice to a line or two
const LINES = Object.freeze([
  Object.freeze(["Are we there yet?", "I smell cake!", "Left, right, left!", "Who has the map?", "My feet hurt.",
    "Nice towers!", "Wait for me!", "Is this a picnic?", "I forgot my hat.", "Mum, look at me!"]),
  Object.freeze(["Don't shoot! Sale!", "Mind the crown!", "Bargains, ho!", "Hurt me, pay more!"]),
  Object.freeze(["BEEP. BOOP. BOOM.", "TOWERS ARE SNACKS", "I NEED NO NAP", "HUG MODE: OFF", "OIL BREAK LATER"]),
]);

/** Who is saying what. A voice is an index of `TALKERS`. */
export class Chatter {
  readonly #speakers = new Int8Array(TALKERS.length).fill(Slot.None);
  readonly #serials = new Int32Array(TALKERS.length);
  readonly #spokeAt = new Int32Array(TALKERS.length).fill(-Speech.RestMs);
  readonly #linesSaid = new Uint16Array(TALKERS.length);
  readonly #enemies: Enemies;

  constructor(enemies: Enemies) {
    this.#enemies = enemies;
  }

  /** Gives one of the `TALKERS` its kind's next line, unless one of them has just spoken. */
  talk(enemy: Unit): void {
    const enemies = this.#enemies;
    const voice = TALKERS.indexOf(enemies.kinds[enemy]);
    if (enemies.now - this.#spokeAt[voice] < Speech.RestMs) return;
    this.#speakers[voice] = enemy;
    this.#serials[voice] = enemies.serials[enemy];
    this.#spokeAt[voice] = enemies.now;
    this.#linesSaid[voice]++;
  }

  /** `Slot.None` while the voice is silent. */
  speaker(voice: number): Unit {
    const enemies = this.#enemies;
    if (enemies.now - this.#spokeAt[voice] >= Speech.BubbleMs) return Slot.None;
    const enemy = this.#speakers[voice];
    return enemies.kinds[enemy] !== Slot.None && enemies.serials[enemy] === this.#serials[voice]
      ? enemy
      : Slot.None;
  }

  line(voice: number): string {
    return LINES[voice][(this.#linesSaid[voice] - 1) % LINES[voice].length];
  }
}
