import { ArtBuilder, type Image } from "../../../index.js";
import { Rule } from "../data/figures.js";
import { drawings, outlined, type Rows, square } from "./drawing.js";
import { ENEMY_SHEETS } from "./enemies.js";
import { LANDMARK_SHEETS, TOWER_SHEETS } from "./towers.js";

/** The first image of each run, at one of the two sizes that units come in. Sizes are in art pixels. */
export interface Cast {
  readonly side: number;
  readonly barWidth: number;
  readonly barHeight: number;
  readonly towers: Image;
  /** The towers again, with the mark of Regeneration. */
  readonly regeneratingTowers: Image;
  /** By kind, with blanks that a campaign's own art fills. */
  readonly enemies: Image;
  readonly cave: Image;
  readonly castle: Image;
}

export interface TileSet {
  /** In art pixels. */
  readonly side: number;
  /** By `Tile`. */
  readonly tiles: Image;
  readonly cursor: Image;
}

/** Every effect is drawn in the middle of a square of this many art pixels. */
export const EFFECT_SIDE = 9;

const builder = new ArtBuilder();

function tileSet(side: number): TileSet {
  const last = side - 1;
  const course = side < 16 ? side : side / 2;
  const fromEdge = (at: number) => Math.min(at, last - at);
  const framed = (frame: string, fill: string) =>
    square(side, (x, y) => (fromEdge(x) === 0 || fromEdge(y) === 0 ? frame : fill));
  const wall = square(side, (x, y) => (y % course === 0 || x === (y < course ? 0 : side / 2) ? "K" : "N"));
  const road = square(side, (x, y) => (side >= 16 && x >> 1 === 1 && y === side - 3 ? "I" : "S"));
  const site = square(side, (x, y) => {
    if (x === last || y === last) return "N";
    return (x === 1 || x === last - 2) && (y === 1 || y === last - 2) && side >= 12 ? "S" : "B";
  });
  const cursor = square(side + 2, (x, y) => {
    const across = Math.min(x, side + 1 - x);
    const down = Math.min(y, side + 1 - y);
    return Math.min(across, down) < 2 && Math.max(across, down) <= side / 4 + 1 ? "*" : ".";
  });
  const tiles = builder.addAll([wall, road, site, framed("M", "R"), framed("F", "G")]);
  return Object.freeze({ side, tiles, cursor: builder.add(cursor) });
}

/** Largest first. */
export const TILE_SETS: readonly TileSet[] = Object.freeze([24, 20, 18, 16, 12, 10, 8].map(tileSet));

function cast(size: number, barWidth: number, barHeight: number, mark: string): Cast {
  const imagesOf = (sheets: readonly string[]) => sheets.map((sheet) => outlined(drawings(sheet)[size]));
  const towers = imagesOf(TOWER_SHEETS);
  const markRows = mark.split(" ");
  const marked = (rows: Rows) =>
    rows.map((row, y) => {
      const overlay = markRows[y - rows.length + markRows.length] ?? "";
      return overlay + row.slice(overlay.length);
    });
  const cave = builder.addAll(imagesOf(LANDMARK_SHEETS));
  return Object.freeze({
    side: towers[0].length,
    barWidth,
    barHeight,
    towers: builder.addAll(towers),
    regeneratingTowers: builder.addAll(towers.map(marked)),
    enemies: builder.addAll([...imagesOf(ENEMY_SHEETS), ...new Array(Rule.MaxAddedEnemies).fill(["."])]),
    cave,
    castle: cave + 1,
  });
}

export const LARGE_CAST = cast(0, 12, 2, "KKKKK KKGKK KGGGK KKGKK KKKKK");
export const SMALL_CAST = cast(1, 7, 1, "KGK GGG KGK");

/** Frozen, Poisoned and Hasted. */
const STATUS_MARKS = `
  WNWNW .KGK. .KYYK
  NWWWN KGGGK KYYK.
  WWIWW GKGKG KYYYK
  NWWWN GGGGG .KYK.
  WNWNW KGKGK KYK..`;

/** By the bits of `Status`, less one: the marks of those statuses, in a row. */
export const STATUS_IMAGES = builder.addAll(
  [1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const marks = drawings(STATUS_MARKS).filter((_, bit) => bits & (1 << bit));
    return marks[0].map((_, y) => marks.map((mark) => mark[y]).join(""));
  }),
);

/** Counts from `EFFECT_IMAGES`. */
export const enum EffectImage {
  /** A tower's shot and an enemy's differ in shape as well as colour. */
  Ball,
  Spike,
  Spark,
  Cross,
  Coin,
  /** Three frames. */
  Puff,
}

export const EFFECT_IMAGES = builder.addAll(
  drawings(`
  ......... ......... ......... ......... ......... ......... ...WWW... .W..W..W.
  ......... ......... ......... ......... ......... ....*.... .WWWWWWW. ...*.*...
  ...KKK... ..K...K.. ....*.... ....*.... ...bbb... ..*WWW*.. .WW***WW. .*.....*.
  ..K***K.. ...*K*... ...***... ....*.... ..bYYYb.. ..WWWWW.. WW**.**WW .........
  ..K*W*K.. ...K*K... ..**W**.. ..*****.. ..bYWYb.. .*WWWWW*. WW*...*WW W*.....*W
  ..K***K.. ...*K*... ...***... ....*.... ..bYYYb.. ..WWWWW.. WW**.**WW .........
  ...KKK... ..K...K.. ....*.... ....*.... ...bbb... ..*WWW*.. .WW***WW. .*.....*.
  ......... ......... ......... ......... ......... ....*.... .WWWWWWW. ...*.*...
  ......... ......... ......... ......... ......... ......... ...WWW... .W..W..W.`),
);

/** By `Bonus`. */
export const BONUS_IMAGES = builder.addAll(
  drawings(`
  .....** ..****. ..***.. .**.**. ..***.* ..***..
  ....*** .****.. .*...*. ******* .*...** ..***..
  *..***. ****... *.....* ******* .*.*.** *******
  .****.. ******. *..*..* ******* .*.**.* *******
  ..**... ..***.. *.....* .*****. .*....* *******
  .*.**.. .***... .*...*. ..***.. ******* ..***..
  *....*. .*..... ..***.. ...*... ....... ..***..`),
);

/** What points from a speech bubble to the speaker: down, then up. */
export const BUBBLE_TAILS = builder.addAll([
  ["WWWWW", ".WWW.", "..W.."],
  ["..W..", ".WWW.", "WWWWW"],
]);

export const RANGE_DOT = builder.add(["**", "**"]);

export const ART = builder.build();
