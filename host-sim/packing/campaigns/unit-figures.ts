import { ENEMY_RANGES, TOWER_RANGES } from "../../../src/games/tower-defense/campaign/units.js";
import { Aim, ANY_RANGE, Element, Scale } from "../../../src/games/tower-defense/data/figures.js";
import { bare, listed, quoted } from "../../wording.js";
import { InvalidFigureException } from "./faults.js";
import type { JsonFile, Property } from "./json-file.js";
import type { Ranges, UnitKind } from "./roster.js";
import { decimalOf } from "./text-file.js";

/** How authors write a figure. */
interface Notation {
  /** What is counted, and how many of a pack's units make one. Without it, the figure is whole. */
  readonly measure?: readonly [name: string, size: number];
  readonly words?: Readonly<Record<string, number>>;
  readonly onlyWords?: boolean;
}

const TILES = ["tiles", Scale.Tile] as const;

const NOTATIONS: Readonly<Record<string, Notation>> = {
  period: { measure: ["seconds", 1000] },
  range: { measure: TILES, words: { any: ANY_RANGE } },
  splash: { measure: TILES },
  speed: { measure: ["tiles a second", Scale.Tile] },
  element: {
    words: {
      water: Element.Water,
      fire: Element.Fire,
      earth: Element.Earth,
      air: Element.Air,
      none: Element.None,
    },
    onlyWords: true,
  },
  target: {
    words: {
      none: Aim.Nobody,
      nearest: Aim.Nearest,
      "most HP": Aim.MostHp,
      "least HP": Aim.LeastHp,
      random: Aim.Random,
    },
    onlyWords: true,
  },
};

/** By the names that authors use, in a pack's order. */
export const TOWER_FIGURES = renamed(TOWER_RANGES, { coins: "cost" });
export const ENEMY_FIGURES = renamed(ENEMY_RANGES, { coins: "reward", aim: "target" });

function renamed(ranges: Ranges, names: Readonly<Record<string, string>>): Ranges {
  return Object.fromEntries(Object.entries(ranges).map(([field, range]) => [names[field] ?? field, range]));
}

/** The cost of a splash grows with its area. These are the course's widest and quickest, in square tiles a second. */
const MAX_SPLASH_RATE = new Map([
  [TOWER_FIGURES, 2],
  [ENEMY_FIGURES, 2.25],
]);

export function figureOf({ values }: UnitKind, ranges: Ranges, figure: string): number {
  return values[Object.keys(ranges).indexOf(figure)];
}

export function checkSplash(file: JsonFile, { name, key }: Property, unit: UnitKind, ranges: Ranges): void {
  const tiles = figureOf(unit, ranges, "splash") / Scale.Tile;
  const leastMs = (1000 * tiles ** 2) / (MAX_SPLASH_RATE.get(ranges) ?? 1);
  const periodMs = figureOf(unit, ranges, "period");
  if (periodMs === 0 || periodMs >= leastMs) return;
  const message = `${quoted(name)} would slow a board down; a "splash" of ${Number(tiles.toFixed(2))} needs a "period" of ${Math.ceil(leastMs / 10) / 100} or more`;
  file.reportAt(key, message, InvalidFigureException);
}

/** `base`, with the figures that `fields` give in place of its own. */
export function withFigures(
  file: JsonFile,
  fields: Map<string, Property>,
  ranges: Ranges,
  base: UnitKind,
): UnitKind {
  const values = Object.keys(ranges).map((figure, at) => {
    const given = fields.get(figure);
    return (given && readFigure(file, figure, given, ranges[figure], base.values[at])) ?? base.values[at];
  });
  return { ...base, values, rebalanced: base.rebalanced || `${values}` !== `${base.values}` };
}

function readFigure(
  file: JsonFile,
  figure: string,
  { value: node }: Property,
  { least, most }: Ranges[string],
  inherited: number,
): number | undefined {
  const { measure, words = {}, onlyWords } = NOTATIONS[figure] ?? {};
  const text = node.type === "string" || node.type === "number" ? String(node.value).trim() : "";
  const word = Object.keys(words).find((known) => bare(known) === bare(text));
  if (word) return words[word];

  const size = measure?.[1] ?? 1;
  const typed = decimalOf(text) * size;
  // Distances are cut, as the game's own table cuts them, so that writing out a built-in figure changes nothing.
  const value = size === Scale.Tile ? Math.trunc(typed) : measure ? Math.round(typed) : typed;
  const fits = Number.isInteger(value) && typed >= least && typed <= most;
  if (!onlyWords && (fits || typed === inherited)) return value;

  const [from, to] = [least, most].map((limit) => Number((limit / size).toFixed(2)));
  const numbers = onlyWords ? [] : [`${measure?.[0] ?? "a whole number"} from ${from} to ${to}`];
  const choices = [...numbers, ...Object.keys(words).map((known) => `"${known}"`)];
  const given =
    text && node.type === "number" ? text : node.children ? `an ${node.type}` : quoted(node.value);
  const takes = listed(choices, "disjunction");
  return file.reportAt(node, `"${figure}" takes ${takes}, not ${given}`, InvalidFigureException);
}
