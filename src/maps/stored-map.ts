// A map as the packer leaves it in a game's art. It is made of records, which name each other by where they start in
// the art's data. A record is four bytes of length, lowest first, and then a layer's bytes or ASCII JSON.
// A record is parsed when it is asked for, so that a map's objects and properties take no heap until then.
import { asciiText } from "../bytes/ascii.js";
import { numberAt } from "../bytes/little-endian.js";
import { artData, type Image } from "../graphics/art-format.js";
import { TileLayer } from "../graphics/tile-layer.js";
import type { MapLayer, MapSource } from "./map-source.js";
import type { MapObject, Properties } from "./types.js";

export const RECORD_LENGTH_BYTES = 4;

/** A map's first record. Each number is where another starts. */
export interface MapHead {
  readonly layers: readonly LayerHead[];
  /** Bytes: see `MapSource.sides`. */
  readonly sides: number;
  /** `[name, images][]` */
  readonly names: number;
  readonly properties: number;
  /** `[image, start of its properties][]` */
  readonly tiles: number;
  /** `[label, start of the list of its objects' starts][]`, where the label "" has them all. */
  readonly objects: number;
}

export interface LayerHead {
  readonly name: string;
  readonly cells: number;
  readonly properties: number;
  /** In pixels of art. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly visible: boolean;
  readonly sides: number;
  readonly mayBlock: boolean;
}

export class StoredMap implements MapSource {
  readonly layers: readonly MapLayer[];
  readonly walls: MapLayer[];
  sides: Uint8Array;
  readonly #data: Uint8Array;
  readonly #start: number;

  constructor(art: Uint8Array, start: number) {
    this.#data = artData(art);
    this.#start = start;
    const { layers, sides } = this.#head;
    this.sides = this.#record(sides);
    this.layers = layers.map(({ name, cells, offsetX, offsetY, visible, sides }) => ({
      cells: Object.assign(new TileLayer(this.#record(cells)), { offsetX, offsetY, visible }),
      sides,
      name,
    }));
    this.walls = this.layers.filter((_, at) => layers[at].mayBlock);
  }

  names(): [string, Image[]][] {
    return this.#parsed(this.#head.names);
  }

  properties(owner?: MapLayer | Image): Properties {
    const head = this.#head;
    if (owner === undefined) return this.#parsed(head.properties);
    const start =
      typeof owner === "number"
        ? this.#lookUp(head.tiles, owner)
        : head.layers[this.layers.indexOf(owner)].properties;
    return start === undefined ? {} : this.#parsed(start);
  }

  objects(label = ""): MapObject[] {
    const list = this.#lookUp(this.#head.objects, label);
    return list === undefined ? [] : this.#parsed<number[]>(list).map((start) => this.#parsed(start));
  }

  get #head(): MapHead {
    return this.#parsed(this.#start);
  }

  #lookUp(pairs: number, key: string | number): number | undefined {
    return this.#parsed<[unknown, number][]>(pairs).find((pair) => pair[0] === key)?.[1];
  }

  #parsed<Value>(start: number): Value {
    return JSON.parse(asciiText(this.#record(start)));
  }

  #record(start: number): Uint8Array {
    const body = start + RECORD_LENGTH_BYTES;
    return this.#data.subarray(body, body + numberAt(this.#data, start, RECORD_LENGTH_BYTES));
  }
}
