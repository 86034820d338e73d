import type { Battle } from "../rules/battle.js";
import { ANY_RANGE, Scale, TOWER_NAMES, TOWERS, type TowerKind } from "../rules/figures.js";

/** By `Element`. */
const ELEMENTS = Object.freeze([
  "Water beats fire",
  "Fire beats earth",
  "Earth beats air",
  "Air beats water",
  "No element",
]);

/** By `TowerKind`: what it does, in a line of the panel. */
const KNACKS = Object.freeze([
  "Hits the leader",
  "Hits from afar",
  "Hits the leader",
  "Splashes wide",
  "Splashes fast",
  "Freezes a group",
  "Poisons for good",
  "A coin each hit",
  "You aim and fire",
]);

export const CARD_LINES = 6;

function card(kind: TowerKind, hp: number, attack: number, pace: number, range: number): readonly string[] {
  const { element, period } = TOWERS[kind];
  return Object.freeze([
    TOWER_NAMES[kind],
    KNACKS[kind],
    ELEMENTS[element],
    `${`HP ${Math.ceil(hp / Scale.Hp)}`.padEnd(7)}Hit ${decimal(attack, Scale.Hp)}`,
    period === 0 ? "At each press" : `Every ${decimal(period, 10 * pace)} s`,
    range >= ANY_RANGE ? "Any range" : `Range ${decimal(range, Scale.Tile)}`,
  ]);
}

/** These lie in flash, so browsing the shop makes no garbage until a bonus changes the figures. */
const PLAIN_CARDS = Object.freeze(
  TOWERS.map(({ hp, attack, range }, kind) => card(kind, hp, attack, 100, range)),
);

/** The lines that describe a kind of tower, with the player's bonuses. */
export function cardOf(kind: TowerKind, { towers, combat }: Battle): readonly string[] {
  const hp = towers.fullHp(kind);
  const attack = towers.attackOf(kind);
  const range = towers.rangeOf(kind);
  const plain = TOWERS[kind];
  if (hp === plain.hp && attack === plain.attack && range === plain.range && combat.towerPace === 100)
    return PLAIN_CARDS[kind];
  return card(kind, hp, attack, combat.towerPace, range);
}

/** `value` ÷ `unit`, to a tenth. */
function decimal(value: number, unit: number): string {
  return `${Math.round((value * 10) / unit) / 10}`;
}
