import { wholeOption } from "../engine/given.js";
import { NONE } from "../engine/twins/member.js";
import { ART_SCALE, type Image, MAX_IMAGES } from "../graphics/art-format.js";
import { encodeLayer, type LayerSource } from "../graphics/encode-layer.js";
import { LayerPart } from "../graphics/layer-format.js";
import { TileLayer } from "../graphics/tile-layer.js";
import type { MapLayer, MapSource } from "./map-source.js";
import type { MapObject, Properties } from "./types.js";

/** By character: its image, or `NONE` for an empty cell. A space and a full stop are empty unless it says otherwise. */
export type Legend = Readonly<Record<string, Image>>;

/** A map of one layer, with a character of `text` for each cell, or else of `size` empty ones. */
export class TextMap implements MapSource {
  readonly layers: readonly MapLayer[];
  readonly walls: MapLayer[] = [];
  sides = new Uint8Array(0);
  readonly #text: string;
  readonly #legend: Legend;

  constructor(
    text: string,
    legend: Legend,
    cellWidth: number,
    cellHeight: number,
    size?: Pick<LayerSource, "columns" | "rows">,
  ) {
    this.#text = text;
    this.#legend = legend;
    const cellSize = { cellWidth: artPixels(cellWidth), cellHeight: artPixels(cellHeight) };
    const stored = size ? encodeLayer({ ...size, ...cellSize }) : encodeText(text, legend, cellSize);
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
    eachLine(this.#text, (line, row) => {
      for (let at = line.indexOf(label); at >= 0; at = line.indexOf(label, at + 1)) {
        const x = [...line.slice(0, at)].length * width;
        const y = row * height;
        const id = found.length + 1;
        found.push({ x, y, width, height, id, name: label, type: label, layer: "", properties: {} });
      }
    });
    return found;
  }
}

/**
 * Visits the rows one at a time, since a large map's would fill a board's heap, and returns their count.
 * A template string starts with a line feed, and ends with one and its indent. Those are no rows.
 */
function eachLine(text: string, visit: (line: string, row: number) => void): number {
  if (typeof text !== "string") throw new TypeError("a map's text is one string, with a line for each row");
  for (let row = 0, start = text.startsWith("\n") ? 1 : 0; ; row++) {
    const end = text.indexOf("\n", start);
    const line = end < 0 ? text.slice(start) : text.slice(start, end);
    if (end < 0 && line.trim() === "") return row;
    visit(line, row);
    if (end < 0) return row + 1;
    start = end + 1;
  }
}

/** It encodes a byte for each character and then corrects the layer's table, as two would not fit a board's heap. */
function encodeText(
  text: string,
  legend: Legend,
  cellSize: Pick<LayerSource, "cellWidth" | "cellHeight">,
): Uint8Array {
  const entries = Object.entries({ " ": NONE, ".": NONE, ...legend });
  if (entries.length > 255) throw new RangeError("a legend may have 253 characters");
  const cells = entries.map(
    ([character, image]) => wholeOption(`the image of "${character}"`, image, NONE, MAX_IMAGES - 1) + 1,
  );
  const characters = entries.map(([character]) => character);
  const stored = encodeLayer({ ...cellSize, ...numbered(text, characters) });
  const view = new DataView(stored.buffer);
  for (let place = 0; place < view.getUint16(LayerPart.TableLength, true); place++) {
    const at = LayerPart.Table + 2 * place;
    view.setUint16(at, cells[stored[at] - 1] ?? 0, true);
  }
  return stored;
}

/** Each cell is its character's place among `characters`, from 1, or 0 after the end of a short line. */
function numbered(
  text: string,
  characters: readonly string[],
): Pick<LayerSource, "columns" | "rows" | "cells"> {
  let columns = 0;
  const rows = eachLine(text, (line) => {
    let length = 0;
    for (const _ of line) length++;
    columns = Math.max(columns, length);
  });
  const cells = new Uint8Array(columns * rows);
  eachLine(text, (line, row) => {
    let column = 0;
    for (const character of line) {
      const number = characters.indexOf(character) + 1;
      cells[row * columns + column++] = number;
      if (number === 0)
        throw new RangeError(
          `the legend has no ${JSON.stringify(character)}, which is in line ${row + 1}, column ${column}`,
        );
    }
  });
  return { columns, rows, cells };
}

function artPixels(screenPixels: number): number {
  if (screenPixels % ART_SCALE === 0)
    return wholeOption("a cell's size", screenPixels, ART_SCALE, 255 * ART_SCALE) / ART_SCALE;
  throw new RangeError(
    `a cell's size is an even number of screen pixels, such as the width of its image, not ${screenPixels}`,
  );
}
