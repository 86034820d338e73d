import { EnemyKind } from "../campaign.js";
import { type Chatter, Speech, TALKERS } from "./chatter.js";
import type { Enemies } from "./enemies.js";
import { ENEMIES, Power, Rule, Scale } from "./figures.js";
import type { Unit } from "./squad.js";
import { Turn } from "./turns.js";
import type { Witness } from "./witness.js";

/** A Buffer renews haste in pulses, each of which lasts until just after the next. */
const enum Aura {
  PeriodMs = 6 * Turn.Ms,
  /**
   * Buffers this close share one pulse: the others stand by to take it over. So only a few pulses reach any
   * enemy, and a crowd of Buffers does not cost Buffers times enemies.
   */
  SharedRadius = Scale.Tile / 4,
  StandByMs = PeriodMs + Turn.Ms,
  LastsMs = StandByMs + Turn.Ms,
}

/** From an enemy's appearance until it first uses its power. */
export function firstPowerMs(kind: EnemyKind): number {
  const power = ENEMIES[kind].power;
  if (power === Power.Heal) return Rule.HealPeriod;
  if (power === Power.Haste) return 0;
  return TALKERS.includes(kind) ? Speech.FirstMs : Turn.Never;
}

/** What enemies do by the clock: heal, haste and talk. */
export class EnemyPowers {
  readonly #enemies: Enemies;
  readonly #chatter: Chatter;
  readonly #witness: Witness;

  constructor(enemies: Enemies, chatter: Chatter, witness: Witness) {
    this.#enemies = enemies;
    this.#chatter = chatter;
    this.#witness = witness;
  }

  /** Returns the milliseconds until it does so again. */
  use(enemy: Unit): number {
    const power = ENEMIES[this.#enemies.kinds[enemy]].power;
    if (power === Power.Heal) return this.#heal(enemy);
    if (power === Power.Haste) return this.#haste(enemy);
    this.#chatter.talk(enemy);
    return Speech.PeriodMs;
  }

  #heal(healer: Unit): number {
    const enemies = this.#enemies;
    const count = enemies.gather(enemies.x[healer], enemies.y[healer], Rule.PowerRadius);
    for (let at = 0; at < count; at++) enemies.heal(enemies.found[at], Rule.HealHp);
    this.#witness.healed(enemies, healer);
    return Rule.HealPeriod;
  }

  #haste(buffer: Unit): number {
    const enemies = this.#enemies;
    const count = enemies.gather(enemies.x[buffer], enemies.y[buffer], Rule.PowerRadius);
    for (let at = 0; at < count; at++) {
      const other = enemies.found[at];
      if (other === buffer) continue;
      enemies.haste(other, Aura.LastsMs);
      if (enemies.kinds[other] === EnemyKind.Buffer && enemies.distances[other] <= Aura.SharedRadius ** 2) {
        enemies.powerAt[other] = enemies.now + Aura.StandByMs;
        enemies.haste(buffer, Aura.LastsMs);
      }
    }
    return Aura.PeriodMs;
  }
}
