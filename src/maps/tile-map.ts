import { wholeOption } from "../engine/given.js";
import { NONE } from "../engine/twins/member.js";
import { ART_SCALE, Cell, type Image, MAX_IMAGES } from "../graphics/art-format.js";
import type { Layered, TileLayer } from "../graphics/tile-layer.js";
import { findTile, moveBox, Place } from "./boxes.js";
import { Fixed } from "./fixed.js";
import type { MapLayer, MapSource } from "./map-source.js";
import { StoredMap } from "./stored-map.js";
import { type Legend, TextMap } from "./text-map.js";
import { type Box, type MapObject, type Properties, Side, type Tile } from "./types.js";

const EVERYWHERE: Box = Object.freeze({
  x: -Fixed.Far / 2,
  y: -Fixed.Far / 2,
  width: Fixed.Far,
  height: Fixed.Far,
});

/** A grid of tiles, in one layer or several, for `scene.map`. Places are in screen pixels from its top-left corner. */
export class TileMap implements Layered {
  // XS finds a property by walking a list, so the most used come first.
  readonly #layers: readonly MapLayer[];
  readonly #walls: readonly MapLayer[];
  readonly #source: MapSource;
  /** The images of each tile that has been looked for. */
  #images: Map<Tile, Int16Array> | undefined;
  #views: TileMap[] | undefined;
  #properties: Properties | undefined;
  /** What `scene.map` draws. */
  readonly layers: readonly TileLayer[];
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly width: number;
  readonly height: number;

  private constructor(source: MapSource, layers = source.layers) {
    const { columns, rows, cellWidth, cellHeight } = layers[0].cells;
    this.#source = source;
    this.#layers = layers;
    this.#walls = layers === source.layers ? source.walls : layers;
    this.layers = layers.map(({ cells }) => cells);
    this.columns = columns;
    this.rows = rows;
    this.cellWidth = cellWidth * ART_SCALE;
    this.cellHeight = cellHeight * ART_SCALE;
    this.width = columns * this.cellWidth;
    this.height = rows * this.cellHeight;
  }

  /** A map with a cell for each character of `text`, as in `TileMap.fromText(text, { "#": wall }, 32)`. */
  static fromText(text: string, legend: Legend, cellWidth: number, cellHeight = cellWidth): TileMap {
    return new TileMap(new TextMap(text, legend, cellWidth, cellHeight));
  }

  /** A map of empty cells, for `set` to fill. */
  static empty(columns: number, rows: number, cellWidth: number, cellHeight = cellWidth): TileMap {
    return new TileMap(new TextMap("", {}, cellWidth, cellHeight, { columns, rows }));
  }

  /** @internal What the import of a Tiled map calls. Cartridges have this name in their code. */
  static stored(art: Uint8Array, start: number): TileMap {
    return new TileMap(new StoredMap(art, start));
  }

  /** Those given in Tiled to the map, or to the layer. */
  get properties(): Properties {
    this.#properties ??= this.#source.properties(this.#isWhole ? undefined : this.#layers[0]);
    return this.#properties;
  }

  /** A hidden layer is not drawn, but its solid tiles still block. */
  get visible(): boolean {
    return this.layers.some(({ visible }) => visible);
  }

  set visible(visible: boolean) {
    for (const layer of this.layers) layer.visible = visible;
  }

  /** One tile layer, by its name in Tiled, as a map of its own. A change to either shows in both. */
  layer(name: string): TileMap {
    const { layers } = this.#source;
    let at = 0;
    while (at < layers.length && layers[at].name !== name) at++;
    if (at === layers.length)
      throw unknownName(
        "tile layer",
        name,
        layers.map((layer) => layer.name),
      );
    this.#views ??= [];
    this.#views[at] ??= new TileMap(this.#source, [layers[at]]);
    return this.#views[at];
  }

  /** The image in a cell, or `NONE`. Of several layers, it is the top one that has a tile there. */
  get(column: number, row: number): Image {
    checkCell(column, row);
    return (this.#layerAt(column, row).cells.get(column, row) & Cell.Image) - 1;
  }

  /** Changes the tile that `get` gives; `NONE` removes it. An empty cell is filled in the lowest layer. */
  set(column: number, row: number, tile: Tile): void {
    checkCell(column, row);
    this.#write(this.#layerAt(column, row), column, row, this.image(tile) + 1);
  }

  /** Undoes every `set` and `replace`. */
  reset(): void {
    for (const layer of this.layers) layer.reset();
  }

  /** A tile's image, for a sprite or to compare with `get`. */
  image(tile: Tile): Image {
    if (typeof tile !== "string") return wholeOption("a tile's image", tile, NONE, MAX_IMAGES - 1);
    const images = this.#imagesOf(tile);
    if (images.length > 0) return images[0];
    throw new RangeError(
      `the tile "${tile}" was left out, since the map does not use it. Write its name in quotes in your code`,
    );
  }

  /** Those given in Tiled to a tile. */
  propertiesOf(tile: Tile): Properties {
    return this.#source.properties(this.image(tile));
  }

  /** New copies of the objects whose Class, Name or layer is `label`, or of all. In a text map, a character's cells. */
  objects(label?: string): MapObject[] {
    return this.#source.objects(label);
  }

  /** Whether a box overlaps a cell that has this tile, in any layer. */
  touches(box: Readonly<Box>, tile: Tile): boolean {
    return findTile(this.#layers, box, this.#imagesOf(tile), 0) >= 0;
  }

  /** Changes one tile into another, or into `NONE`, under a box or else everywhere. Returns how many there were. */
  replace(tile: Tile, by: Tile, box: Readonly<Box> = EVERYWHERE): number {
    const images = this.#imagesOf(tile);
    const layers = this.#layers;
    let count = 0;
    for (let at = findTile(layers, box, images, 0); at >= 0; at = findTile(layers, box, images, at + 1)) {
      const layer = layers[at >> Place.Shift];
      const column = (at & Place.Cell) % this.columns;
      const row = ((at & Place.Cell) / this.columns) | 0;
      const cell = this.image(by) + 1;
      // The new tile is flipped as the old one was.
      this.#write(layer, column, row, cell && cell | (layer.cells.get(column, row) & ~Cell.Image));
      count++;
    }
    return count;
  }

  /**
   * Makes a tile stop `move`, or with no tile all of this map's or this layer's.
   * With `Side.Top` alone it is a ledge that can be jumped through, and with 0 it is not solid.
   */
  setSolid(tile?: Tile, sides: Side | 0 = Side.All): void {
    wholeOption("sides", sides, 0, Side.All);
    const source = this.#source;
    for (const layer of tile === undefined ? this.#layers : source.layers) {
      if (tile === undefined) layer.sides = sides;
      this.#addWall(layer);
    }
    if (tile === undefined) return;
    const images = this.#imagesOf(tile);
    // The old table may lie in flash.
    const table = new Uint8Array(Math.max(source.sides.length, ...Array.from(images, (image) => image + 2)));
    table.set(source.sides);
    for (const image of images) table[image + 1] = sides;
    source.sides = table;
  }

  /** Whether a place is in a tile that is solid on any side. */
  solidAt(x: number, y: number): boolean {
    const walls = this.#walls;
    for (let at = walls.length; at-- > 0; ) {
      const { cells, sides } = walls[at];
      const column = (x - cells.offsetX * ART_SCALE) / this.cellWidth;
      const row = (y - cells.offsetY * ART_SCALE) / this.cellHeight;
      if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) continue;
      if (!(column + row >= 0)) throw new RangeError(`solidAt takes a place, not ${x}, ${y}`);
      const cell = cells.get(column | 0, row | 0);
      if (cell > 0 && (sides | this.#source.sides[cell & Cell.Image]) !== 0) return true;
    }
    return false;
  }

  /**
   * Moves a box across and then down, as far as solid tiles let it, at any speed.
   * Returns the sides of the box that touched one: `Side.Bottom` when it lands.
   */
  move(box: Box, dx: number, dy: number): Side {
    return moveBox(this.#walls, this.#source.sides, box, dx, dy);
  }

  get #isWhole(): boolean {
    return this.#layers === this.#source.layers;
  }

  /** The top layer with a tile in a cell, or else the lowest. Hidden ones are passed over. */
  #layerAt(column: number, row: number): MapLayer {
    const layers = this.#layers;
    let lowest = layers[0];
    for (let at = layers.length - 1; at >= 0; at--) {
      const { cells } = layers[at];
      if (!cells.visible) continue;
      lowest = layers[at];
      if (at > 0 && cells.get(column, row) > 0) break;
    }
    return lowest;
  }

  #write(layer: MapLayer, column: number, row: number, cell: number): void {
    layer.cells.set(column, row, cell);
    if (this.#source.sides[cell & Cell.Image] > 0) this.#addWall(layer);
  }

  #addWall(layer: MapLayer): void {
    const { walls } = this.#source;
    if (!walls.includes(layer)) walls.push(layer);
  }

  #imagesOf(tile: Tile): Int16Array {
    let images = this.#images?.get(tile);
    if (images) return images;
    if (typeof tile === "string") {
      const names = this.#source.names();
      const named = names.find(([name]) => name === tile);
      if (!named)
        throw unknownName(
          "tile",
          tile,
          names.map(([name]) => name),
        );
      images = Int16Array.from(named[1]);
    } else {
      images = Int16Array.of(this.image(tile));
    }
    this.#images ??= new Map();
    this.#images.set(tile, images);
    return images;
  }
}

function checkCell(column: number, row: number): void {
  if (column !== (column | 0) || row !== (row | 0))
    throw new RangeError(
      `a column and a row are whole numbers, not ${column} and ${row}. Use Math.floor(x / level.cellWidth)`,
    );
}

function unknownName(kind: string, name: string, known: readonly string[]): RangeError {
  const names = known
    .filter((each) => each !== "")
    .slice(0, 12)
    .map((each) => `"${each}"`);
  return new RangeError(
    `this map has no ${kind} called "${name}". It has ${names.join(", ") || "none with a name"}`,
  );
}
