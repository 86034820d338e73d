// Writes the records that src/maps/stored-map.ts reads.
import { asciiJson } from "../../../src/bytes/ascii.js";
import { Cell, type Image } from "../../../src/graphics/art-format.js";
import type { ImageSource } from "../../../src/graphics/encode-art.js";
import { encodeLayer } from "../../../src/graphics/encode-layer.js";
import { type LayerHead, type MapHead, RECORD_LENGTH_BYTES } from "../../../src/maps/stored-map.js";
import type { LayerData, MapData } from "./read-map.js";
import { solidSidesOf } from "./solid.js";
import type { Tile } from "./tile-sets.js";
import { Gid } from "./tiled-format.js";

/** The data of a game's art, for all its maps. Equal records are stored once. */
export class Records {
  length = 0;
  readonly #starts = new Map<string, number>();
  readonly #parts: Uint8Array[] = [];

  /** Returns where the record starts. */
  add(body: Uint8Array): number {
    const key = Buffer.from(body).toString("latin1");
    if (!this.#starts.has(key)) {
      const length = Buffer.alloc(RECORD_LENGTH_BYTES);
      length.writeUInt32LE(body.length);
      this.#starts.set(key, this.length);
      this.#parts.push(length, body);
      this.length += length.length + body.length;
    }
    return this.#starts.get(key) as number;
  }

  addJson(value: unknown): number {
    return this.add(Buffer.from(asciiJson(value)));
  }

  bytes(): Uint8Array {
    return Buffer.concat(this.#parts);
  }
}

/** A map's tiles that are in the art, by global number. */
export type PackedTiles = ReadonlyMap<number, Tile & { readonly image: Image }>;

/** Returns where the map's first record starts. `images` are all of the art's. */
export function writeMap(
  map: MapData,
  tiles: PackedTiles,
  images: readonly ImageSource[],
  records: Records,
): number {
  const sides = new Uint8Array(Math.max(0, ...[...tiles.values()].map(({ image }) => image + 2)));
  for (const { image, properties } of tiles.values()) sides[image + 1] |= solidSidesOf(properties);

  const writeLayer = ({ cells: gids, properties, ...layer }: LayerData): LayerHead => {
    const cells = Uint16Array.from(gids, (gid) => cellOf(gid, tiles));
    const layerSides = solidSidesOf(properties);
    return {
      ...layer,
      cells: records.add(encodeLayer({ ...map, cells }, images)),
      properties: records.addJson(properties),
      sides: layerSides,
      mayBlock: layerSides !== 0 || cells.some((cell) => sides[cell & Cell.Image] > 0),
    };
  };
  const names = [...map.tileSets.gidsByType].map(([type, gids]) => [
    type,
    gids.flatMap((gid) => tiles.get(gid)?.image ?? []),
  ]);
  const described = [...tiles.values()].filter(({ properties }) => Object.keys(properties).length > 0);
  const head: MapHead = {
    layers: map.layers.map(writeLayer),
    sides: records.add(sides.subarray(0, sides.findLastIndex((side) => side !== 0) + 1)),
    names: records.addJson(names),
    properties: records.addJson(map.properties),
    tiles: records.addJson(described.map(({ image, properties }) => [image, records.addJson(properties)])),
    objects: writeObjects(map, tiles, records),
  };
  return records.addJson(head);
}

function cellOf(gid: number, tiles: PackedTiles): number {
  const tile = tiles.get(gid & Gid.Number);
  const flips =
    (gid & Gid.FlipX && Cell.FlipX) |
    (gid & Gid.FlipY && Cell.FlipY) |
    (gid & Gid.FlipDiagonal && Cell.Diagonal);
  return tile ? (tile.image + 1) | flips : 0;
}

function writeObjects({ objects }: MapData, tiles: PackedTiles, records: Records): number {
  const startsByLabel = new Map<string, number[]>();
  for (const { gid = 0, ...object } of objects) {
    const start = records.addJson({ ...object, image: tiles.get(gid)?.image });
    for (const label of new Set(["", object.type, object.name, object.layer]))
      startsByLabel.set(label, [...(startsByLabel.get(label) ?? []), start]);
  }
  return records.addJson([...startsByLabel].map(([label, starts]) => [label, records.addJson(starts)]));
}
