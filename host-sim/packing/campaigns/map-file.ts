import { LIMITS, Tile } from "../../../src/games/tower-defense/campaign/campaign.js";
import { counted, quoted } from "../../wording.js";
import {
  InvalidMapPathException,
  MapFormatException,
  MapTooLargeException,
  MultipleEnemySpawnException,
  MultiplePlayerBaseException,
  NoEnemySpawnException,
  NoPlayerBaseException,
} from "./faults.js";
import { surveyRoad } from "./map-path.js";
import type { Phrase, TextFile } from "./text-file.js";

export interface TileMap {
  readonly rows: number;
  readonly columns: number;
  readonly tiles: readonly Tile[];
  readonly path: readonly number[];
}

/** In the order of `Tile`. */
const LETTERS = ["X", "R", "C", "S", "B"];
const LEGEND = "S (spawn), B (base), R (road), C (construction) and X (wall)";

const LANDMARKS = [
  { tile: Tile.Spawn, name: "spawn", None: NoEnemySpawnException, Several: MultipleEnemySpawnException },
  { tile: Tile.Base, name: "base", None: NoPlayerBaseException, Several: MultiplePlayerBaseException },
];

const FLAWS = {
  "no path":
    "no path leads from the spawn to the base: the road ends here; join R tiles by their sides, not corners",
  "several paths":
    "several paths lead from the spawn to the base: they part here; cut all but one with C or X",
  loop: "the road runs in a loop through this tile; cut it with C or X",
  "loop and no path":
    "the road runs in a loop through this tile, and never reaches the base; cut it with C or X, and lead it on to B",
};

/** The grid of a .mtp file. Each check needs the one before it to pass: form, then landmarks, then path. */
export function parseMap(file: TextFile): TileMap | undefined {
  if (file.lines.length === 0)
    return file.report(MapFormatException, `the map is empty; draw it with ${LEGEND}`);
  const rows = file.lines.map(lettersOf);
  checkSize(file, rows);
  if (file.faults.length === 0) checkForm(file, rows);
  if (file.faults.length > 0) return undefined;

  const letters = rows.flat();
  const tiles = letters.map(tileOf);
  checkLandmarks(file, letters);
  if (file.faults.length > 0) return undefined;

  const columns = rows[0].length;
  const survey = surveyRoad(tiles, columns);
  if ("flaw" in survey) return file.report(InvalidMapPathException, FLAWS[survey.flaw], letters[survey.tile]);
  return { rows: rows.length, columns, tiles, path: survey.path };
}

function lettersOf({ text, line, column }: Phrase): Phrase[] {
  return Array.from(text.matchAll(/\S/gu), (match) => ({
    text: match[0],
    line,
    column: column + match.index,
  }));
}

function tileOf({ text }: Phrase): Tile {
  return LETTERS.findIndex((letter) => text === letter || text === letter.toLowerCase());
}

function checkSize(file: TextFile, rows: readonly Phrase[][]): void {
  const tooWide = rows.find((row) => row.length > LIMITS.mapSide);
  const firstOutside = tooWide?.[LIMITS.mapSide] ?? rows[LIMITS.mapSide]?.[0];
  const size = tooWide ? `this row has ${tooWide.length} tiles` : `the map has ${rows.length} rows`;
  const message = `${size}, but the most is ${LIMITS.mapSide}; draw a smaller map`;
  if (firstOutside) file.report(MapTooLargeException, message, firstOutside);
}

function checkForm(file: TextFile, rows: readonly Phrase[][]): void {
  // The commonest width is taken to be the one meant, so that the odd row is blamed, even if it is the first.
  const alike = (row: Phrase[]) => rows.filter((other) => other.length === row.length).length;
  const usual = rows.reduce((best, row) => (alike(row) > alike(best) ? row : best));
  for (const row of rows) {
    for (const letter of row.filter((letter) => tileOf(letter) < 0)) {
      file.report(MapFormatException, `unknown tile ${quoted(letter.text)}; the tiles are ${LEGEND}`, letter);
    }
    if (row.length === usual.length) continue;
    const widths = `this one has ${counted(row.length, "tile")} and line ${usual[0].line} has ${usual.length}`;
    const message = `uneven rows: ${widths}; make every row as long as the others`;
    file.report(MapFormatException, message, row[Math.min(usual.length, row.length - 1)]);
  }
}

function checkLandmarks(file: TextFile, letters: readonly Phrase[]): void {
  for (const { tile, name, None, Several } of LANDMARKS) {
    const found = letters.filter((letter) => tileOf(letter) === tile);
    if (found.length === 0) {
      file.report(None, `the map has no ${name}; put one ${LETTERS[tile]} at an end of the road`);
    } else if (found.length > 1) {
      const positions = found.map(({ line, column }) => `${line}:${column}`).join(", ");
      const message = `the map has ${found.length} ${name}s, at ${positions} (line:column)`;
      file.report(Several, `${message}; keep one ${LETTERS[tile]}`, found[1]);
    }
  }
}
