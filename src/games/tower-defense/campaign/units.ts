import { imageCount } from "../../../index.js";
import { ART } from "../art/atlas.js";
import { Aim, ANY_RANGE, Element, ENEMIES, type Figures, Rule, Scale, TOWERS } from "../data/figures.js";
import { type PackBytes, textOf } from "./pack-bytes.js";

/** The figures that a campaign is played with, by kind. */
export interface Units {
  readonly towers: readonly Figures[];
  readonly enemies: readonly Figures[];
  /** In place of the game's, if the campaign has pictures. */
  readonly art?: Uint8Array;
}

export const MAX_UNIT_NAME = 24;

/** A figure's least and greatest value in a pack, and what one of those is in `Figures`. */
const within = (least: number, most: number, step = 1) => Object.freeze({ least, most, step });

/** In a pack's order. docs/campaigns.md gives the reason for each. */
export const ENEMY_RANGES = Object.freeze({
  hp: within(1, 99_999, Scale.Hp),
  attack: within(0, 9999, Scale.Hp),
  period: within(500, 60_000),
  range: within(0, ANY_RANGE),
  splash: within(0, 3 * Scale.Tile),
  element: within(0, Element.None),
  coins: within(-999, 999),
  speed: within((Scale.Tile / 10) | 0, 8 * Scale.Tile),
  aim: within(0, Aim.Random),
});

export const TOWER_RANGES = Object.freeze({
  hp: within(1, 4000, Scale.Hp),
  attack: within(0, 999, Scale.Hp),
  period: within(200, 60_000),
  range: ENEMY_RANGES.range,
  splash: ENEMY_RANGES.splash,
  element: ENEMY_RANGES.element,
  coins: within(0, 999),
});

/** A frame cannot afford to read all 36. */
const KINDS_AT_A_TIME = 8;

/** `start` has the offsets of the changed towers, the changed and added enemies, and the art. It yields to pause. */
export function* readUnits(pack: PackBytes, start: number): Generator<undefined, Units> {
  const artStart = pack.number(start + 8, 4);
  const ownArt = pack.bytes.subarray(artStart + 4, artStart + 4 + pack.number(artStart, 4));
  const art = artStart > 0 && imageCount(ownArt) === imageCount(ART) ? ownArt : undefined;

  /** A kind that is not changed stays in flash. */
  function* readSide(offset: number, builtIn: readonly Figures[], ranges: object, most: number) {
    const table = pack.number(offset, 4);
    if (table === 0) return builtIn;
    const fields = Object.keys(ranges) as "hp"[];
    const limits = Object.values(ranges);
    const side = builtIn.slice();
    for (let kind = 0, count = Math.min(pack.number(table, 1), most); kind < count; kind++) {
      if (kind % KINDS_AT_A_TIME === 0) yield;
      const record = pack.number(table + 1 + 4 * kind, 4);
      if (record === 0 && kind < builtIn.length) continue;
      const values = new Int32Array(pack.copy(record, 12 + 4 * fields.length).buffer);
      const model = builtIn[values[0]] ?? builtIn[0];
      const name = builtIn[kind]?.name ?? textOf(pack.list(values[2], MAX_UNIT_NAME));
      const figures = { ...model, image: art && values[1] ? kind : model.image, name };
      for (let at = 0, limit = limits[0]; limit; limit = limits[++at])
        figures[fields[at]] = Math.max(limit.least, Math.min(values[3 + at], limit.most)) * limit.step;
      side[kind] = figures;
    }
    return side;
  }
  const towers = yield* readSide(start, TOWERS, TOWER_RANGES, TOWERS.length);
  const enemies = yield* readSide(start + 4, ENEMIES, ENEMY_RANGES, ENEMIES.length + Rule.MaxAddedEnemies);
  return { towers, enemies, art };
}
