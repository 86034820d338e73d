import { wholeOption } from "../engine/given.js";
import { NONE } from "../engine/twins/member.js";
import { ART_SCALE, type Image, MAX_IMAGES } from "../graphics/art-format.js";
import { encodeLayer } from "../graphics/encode-layer.js";
import { TileLayer } from "../graphics/tile-layer.js";
import type { MapLayer, MapSource } from "./map-source.js";
import type { MapObject, Properties } from "./types.js";

/** By character: its image, or `NONE` for an empty cell. A space and a full stop are empty unless it says otherwise. */
export type Legend = Readonly<Record<string, Image>>;

const BLANKS = " .";

/** A map of one layer, with a character of `text` for each cell, or else of `size` empty ones. */
export class TextMap implements MapSource {
  readonly layers: readonly MapLayer[];
  readonly walls: MapLayer[] = [];
  sides = new Uint8Array(0);
  readonly #text: string;
  readonly #legend: Legend;

  constructor(text: string, legend: Legend, cellWidth: number, cellHeight: number, size?: [number, number]) {
    this.#text = text;
    this.#legend = legend;
    const lines = linesOf(text);
    const [columns, rows] = size ?? [Math.max(0, ...lines.map((line) => [...line].length)), lines.length];
    const cells = size ? undefined : cellsOf(lines, columns, legend);
    const stored = encodeLayer({
      columns,
      rows,
      cells,
      cellWidth: artPixels(cellWidth),
      cellHeight: artPixels(cellHeight),
    });
    this.layers = [{ cells: new TileLayer(stored), sides: 0, name: "" }];
  }

  names(): [string, Image[]][] {
    return Object.entries(this.#legend).map(([character, image]) => [character, [image]]);
  }

  properties(): Properties {
    return {};
  }

  /** The cells at which the text has the character `label`. */
  objects(label?: string): MapObject[] {
    if (!label) return [];
    const width = this.layers[0].cells.cellWidth * ART_SCALE;
    const height = this.layers[0].cells.cellHeight * ART_SCALE;
    const found: MapObject[] = [];
    linesOf(this.#text).forEach((line, row) => {
      for (let at = line.indexOf(label); at >= 0; at = line.indexOf(label, at + 1)) {
        const x = [...line.slice(0, at)].length * width;
        found.push({
          x,
          y: row * height,
          width,
          height,
          id: found.length + 1,
          name: label,
          type: label,
          layer: "",
          properties: {},
        });
      }
    });
    return found;
  }
}

/** A template string starts with a line feed, and ends with one and its indent. Those are no rows. */
function linesOf(text: string): string[] {
  if (typeof text !== "string") throw new TypeError("a map's text is one string, with a line for each row");
  const lines = text.split("\n");
  if (lines[0] === "") lines.shift();
  if (lines.at(-1)?.trim() === "") lines.pop();
  return lines;
}

function cellsOf(lines: readonly string[], columns: number, legend: Legend): Uint16Array {
  const cellOf = new Map(Array.from(BLANKS, (blank) => [blank, 0]));
  for (const [character, image] of Object.entries(legend))
    cellOf.set(character, wholeOption(`the image of "${character}"`, image, NONE, MAX_IMAGES - 1) + 1);
  const cells = new Uint16Array(columns * lines.length);
  lines.forEach((line, row) => {
    const values = Array.from(line, (character, column) => {
      const cell = cellOf.get(character);
      if (cell !== undefined) return cell;
      throw new RangeError(
        `the legend has no ${JSON.stringify(character)}, which is in line ${row + 1}, column ${column + 1}`,
      );
    });
    cells.set(values, row * columns);
  });
  return cells;
}

function artPixels(screenPixels: number): number {
  if (screenPixels % ART_SCALE === 0)
    return wholeOption("a cell's size", screenPixels, ART_SCALE, 255 * ART_SCALE) / ART_SCALE;
  throw new RangeError(
    `a cell's size is an even number of screen pixels, such as the width of its image, not ${screenPixels}`,
  );
}
