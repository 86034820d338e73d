import { type Member, NEVER } from "../../../index.js";
import { type Figures, Power, Rule, Scale, Voice } from "../data/figures.js";
import type { BattleListener } from "./combat.js";
import type { Enemies } from "./enemies.js";
import { Turn } from "./squad.js";
import { Speech, type Voices } from "./voices.js";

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
export function firstPowerMs({ power, voice }: Figures): number {
  if (power === Power.Heal) return Rule.HealPeriod;
  if (power === Power.Haste) return 0;
  return voice === Voice.None ? NEVER : Speech.FirstMs;
}

/** Does what an enemy does by the clock: heal, haste or talk. Returns the milliseconds until it does so again. */
export function usePower(enemies: Enemies, enemy: Member, voices: Voices, listener: BattleListener): number {
  const { power, voice } = enemies.figures[enemies.kinds[enemy]];
  if (power !== Power.Heal && power !== Power.Haste) {
    voices.talk(voice, enemy);
    return Speech.PeriodMs;
  }
  const { x, y, found } = enemies;
  let count = enemies.within(x[enemy], y[enemy], Rule.PowerRadius);
  if (power === Power.Heal) {
    while (count-- > 0) enemies.heal(found[count], Rule.HealHp);
    listener.healed(enemies, enemy);
    return Rule.HealPeriod;
  }
  while (count-- > 0) if (found[count] !== enemy) enemies.haste(found[count], Aura.LastsMs);
  for (count = enemies.within(x[enemy], y[enemy], Aura.SharedRadius); count-- > 0; ) {
    if (found[count] === enemy || enemies.figures[enemies.kinds[found[count]]].power !== Power.Haste)
      continue;
    enemies.powerAt[found[count]] = enemies.now + Aura.StandByMs;
    enemies.haste(enemy, Aura.LastsMs);
  }
  return Aura.PeriodMs;
}
