import { ANY_RANGE, type Figures, Power, Scale, TOWERS, type TowerKind } from "../data/figures.js";
import type { Battle } from "../rules/battle.js";
import { WORDS, type Words } from "../text/words.js";

export const CARD_LINES = 6;

/** To a tenth, where there is room for one. */
function decimal(words: Words, value: number, unit: number): string {
  if (value >= 100 * unit) return `${Math.round(value / unit)}`;
  const tenths = Math.round((value * 10) / unit);
  return tenths % 10 === 0 ? `${tenths / 10}` : `${(tenths / 10) | 0}${words.decimalMark}${tenths % 10}`;
}

type Raised = Pick<Figures, "hp" | "attack" | "range">;

/** `pace` is the attack rate, in percent. */
function card(words: Words, kind: TowerKind, figures: Figures, raised: Raised = figures, pace = 100) {
  const { hp, attack, range } = raised;
  const { period, splash, element, power } = figures;
  return [
    words.towers[kind],
    splash === 0 && TOWERS[kind].splash > 0 ? "" : words.traits[kind],
    words.elements[element],
    `${`${words.hp} ${Math.ceil(hp / Scale.Hp)}`.padEnd(6)} ${words.attack} ${decimal(words, attack, Scale.Hp)}`,
    power === Power.OnDemand ? words.onDemand : words.every(decimal(words, period, 10 * pace)),
    range >= ANY_RANGE ? words.anyRange : `${words.range} ${decimal(words, range, Scale.Tile)}`,
  ];
}

const LANGUAGES = Object.freeze(Object.values(WORDS));

/** These lie in flash, so browsing the shop makes no garbage until a bonus or a campaign changes the figures. */
const PLAIN_CARDS = Object.freeze(
  LANGUAGES.map((words) =>
    Object.freeze(TOWERS.map((figures, kind) => Object.freeze(card(words, kind, figures)))),
  ),
);

/** The lines that describe a kind of tower, with the player's bonuses. */
export function cardOf(words: Words, kind: TowerKind, { towers, combat }: Battle): readonly string[] {
  const figures = towers.figures[kind];
  const hp = towers.fullHps[kind];
  const attack = towers.attacks[kind];
  const range = towers.ranges[kind];
  const plain =
    hp === figures.hp && attack === figures.attack && range === figures.range && combat.towerPace === 100;
  if (plain && figures === TOWERS[kind]) return PLAIN_CARDS[LANGUAGES.indexOf(words)][kind];
  return card(words, kind, figures, { hp, attack, range }, combat.towerPace);
}
