import type { Image } from "../graphics/art-format.js";
import type { TileLayer } from "../graphics/tile-layer.js";
import type { MapObject, Properties } from "./types.js";

export interface MapLayer {
  readonly name: string;
  readonly cells: TileLayer;
  /** The `Side`s on which every one of its tiles is solid. */
  sides: number;
}

/** What a map is made from: a file of Tiled's, a text, or a size. */
export interface MapSource {
  /** The lowest first. There is at least one, and all have one size. */
  readonly layers: readonly MapLayer[];
  /** The layers that may hold a solid tile. A moving box is spared the others. */
  readonly walls: MapLayer[];
  /** The `Side`s on which a tile is solid, by its `Cell.Image` bits. */
  sides: Uint8Array;
  /** Each name that a tile may go by, with its images. */
  names(): [string, Image[]][];
  /** Of the map, or else of one of its layers or of a tile. */
  properties(owner?: MapLayer | Image): Properties;
  objects(label?: string): MapObject[];
}
