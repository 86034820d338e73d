import type { Level } from "../../../src/games/tower-defense/campaign/campaign.js";
import { damageOf, type Figures, Power, Rule, Scale } from "../../../src/games/tower-defense/data/figures.js";
import { sum } from "../../sum.js";
import type { Strategy } from "./bot.js";

interface WaveEnemy {
  readonly figures: Figures;
  /** Between it and the one before, in the units of `Scale`. */
  readonly gap: number;
}

/** How many hits one of a power is worth. */
const REPEATS: Partial<Record<Power, number>> = { [Power.Poison]: 4, [Power.Freeze]: 2.5 };

/**
 * Opens with cheap towers, then saves up for the one that would do most to this wave and the next, as someone who
 * has lost the level once would know them. The fewer tiles are left, the less it minds the price. It fires no Railgun.
 */
export const sensible: Strategy = ({ state, level, freeSites }) => {
  const { towers } = level.units;
  const roomy = freeSites > 8;
  const standing = state.towers;
  const armed = towers.filter(({ power, attack }) => power !== Power.OnDemand && attack > 0);
  const upTo = (coins: number) => armed.filter((tower) => tower.coins <= coins);
  const opening =
    standing.length < (roomy ? 3 : 2) ? [upTo(Rule.StartingCoins / 2), upTo(Rule.StartingCoins)] : [];
  const choice = opening.find(({ length }) => length > 0) ?? armed;

  const coming = [state.wave - 1, state.wave]
    .filter((wave) => wave < level.waveCount)
    .flatMap((wave) => enemiesOf(level, wave));
  const worths = choice.map((tower) => {
    const owned = standing.filter(({ kind }) => kind === tower.name).length;
    return harm(tower, coming) / Math.max(1, tower.coins) ** (roomy ? 0.8 : 0.3) / (1 + owned / 4);
  });
  return choice.length > 0 ? towers.indexOf(choice[worths.indexOf(Math.max(...worths))]) : undefined;
};

function enemiesOf(level: Level, waveIndex: number): WaveEnemy[] {
  const wave = level.wave(waveIndex);
  return Array.from({ length: wave.size }, (_, index) => {
    const figures = level.units.enemies[wave.kind(index)];
    const gapMs = index === 0 ? Infinity : wave.timeMs(index) - wave.timeMs(index - 1);
    return { figures, gap: Math.max(0.5 * Scale.Tile, (gapMs / 1000) * figures.speed) };
  });
}

/** A guess at a tower's damage a second, with each enemy weighed by its HP. */
function harm(tower: Figures, enemies: readonly WaveEnemy[]): number {
  const repeats = REPEATS[tower.power] ?? 1;
  const total = sum(enemies, ({ figures, gap }) => {
    const damage = Math.min(figures.hp, repeats * damageOf(tower.attack, tower.element, figures.element));
    // Giants outlive their escort, and so end up alone.
    const victims = figures.hp > 200 * Scale.Hp ? 1 : Math.max(1, (1.5 * tower.splash) / gap);
    return figures.hp * damage * victims;
  });
  return total / tower.period;
}
