import type { Image } from "../graphics/art-format.js";

/** An image, or a name for some: a tile's Class in Tiled, or a character of a legend. */
export type Tile = Image | string;

/** A rectangle in screen pixels, from a map's top-left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Bits, as a `Button` is: test one with `&`, and join several with `|`. */
export const enum Side {
  Left = 1,
  Right = 2,
  Top = 4,
  Bottom = 8,
  All = 15,
}

/** Custom properties from Tiled, by name. Only the game knows their types. */
// biome-ignore lint/suspicious/noExplicitAny: a beginner should not need a cast to read one
export type Properties = Record<string, any>;

/** An object that was placed in Tiled, or a character of a text map. It is a `Box`, so a map can move it. */
export interface MapObject extends Box {
  id: number;
  name: string;
  /** Its Class in Tiled, or else its tile's. */
  type: string;
  /** The name of its layer. */
  layer: string;
  properties: Properties;
  /** Of a tile object. */
  image?: Image;
  flipX?: boolean;
  flipY?: boolean;
  /** In degrees, clockwise. */
  rotation?: number;
  /** Of a polygon or a line, from the map's corner. */
  points?: { x: number; y: number }[];
  /** Of a text object. */
  text?: string;
}
