import { ENEMY_RANGES, TOWER_RANGES } from "../../../src/games/tower-defense/campaign/units.js";
import { ENEMIES, type Figures, TOWERS } from "../../../src/games/tower-defense/data/figures.js";

/** One kind of tower or enemy, as a campaign has it. */
export interface UnitKind {
  readonly name: string;
  /** The built-in kind whose powers it has. */
  readonly like: number;
  /** Its figures, in the order and units of its side's ranges. */
  readonly values: readonly number[];
  /** It is added, or has a figure changed. */
  readonly rebalanced: boolean;
  /** Its own, as rows of an image's letters. */
  readonly picture?: readonly string[];
}

/** A campaign's units, by kind. */
export interface Roster {
  readonly towers: readonly UnitKind[];
  readonly enemies: readonly UnitKind[];
}

export type Ranges = Readonly<Record<string, { least: number; most: number; step: number }>>;

export const BUILT_IN_ROSTER: Roster = {
  towers: kindsOf(TOWERS, TOWER_RANGES),
  enemies: kindsOf(ENEMIES, ENEMY_RANGES),
};

function kindsOf(table: readonly Figures[], ranges: Ranges): UnitKind[] {
  return table.map((figures, like) => ({
    name: figures.name,
    like,
    values: Object.entries(ranges).map(([field, { step }]) => figures[field as "hp"] / step),
    rebalanced: false,
  }));
}
