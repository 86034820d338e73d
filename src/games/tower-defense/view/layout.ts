import { ART_SCALE, type Camera } from "../../../index.js";
import { type Cast, LARGE_CAST, SMALL_CAST, TILE_SETS, type TileSet } from "../art/atlas.js";
import { type Level, Tile } from "../campaign/campaign.js";
import { Scale } from "../data/figures.js";

/** The square that the board is centred in. */
export const enum Arena {
  Top = 28,
  Side = 424,
  Bottom = Top + Side,
}

/** The largest tiles that fit a map, and the way between the rules' places and the screen's. */
export class BoardLayout implements Camera {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
  /** A tile's side in art pixels. */
  readonly tileSide: number;
  readonly width: number;
  readonly height: number;
  readonly tileSet: TileSet;
  readonly cast: Cast;
  readonly #tiles: Uint8Array;
  #tileImages: Uint8Array | undefined;

  constructor({ rows, columns, tiles }: Level) {
    let size = 0;
    while (TILE_SETS[size].side * ART_SCALE * Math.max(rows, columns) > Arena.Side) size++;
    this.tileSet = TILE_SETS[size];
    this.tileSide = this.tileSet.side;
    this.cast = this.tileSide >= LARGE_CAST.side ? LARGE_CAST : SMALL_CAST;
    this.scale = (this.tileSide * ART_SCALE) / Scale.Tile;
    this.#tiles = tiles;
    this.width = columns * this.tileSide * ART_SCALE;
    this.height = rows * this.tileSide * ART_SCALE;
    this.left = ((Arena.Side - this.width) >> 1) & ~1;
    this.top = Arena.Top + (((Arena.Side - this.height) >> 1) & ~1);
  }

  /** They are made at the first call, which on a large map takes half a frame. */
  tileImages(): Uint8Array {
    if (this.#tileImages) return this.#tileImages;
    const images = new Uint8Array(this.#tiles);
    for (let at = images.length, first = this.tileSet.tiles; at-- > 0; )
      images[at] = images[at] > Tile.Base ? first : first + images[at];
    this.#tileImages = images;
    return images;
  }

  /** Always even, as `screenY` is: on the pixel grid of the art. */
  screenX(x: number): number {
    return this.left + ((x * this.tileSide) >> Scale.TileShift) * ART_SCALE;
  }

  screenY(y: number): number {
    return this.top + ((y * this.tileSide) >> Scale.TileShift) * ART_SCALE;
  }

  artPixels(length: number): number {
    return (length * this.tileSide) >> Scale.TileShift;
  }

  holds(screenX: number, screenY: number): boolean {
    const x = screenX - this.left;
    const y = screenY - this.top;
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  boardX(screenX: number): number {
    return ((screenX - this.left) / this.scale) | 0;
  }

  boardY(screenY: number): number {
    return ((screenY - this.top) / this.scale) | 0;
  }
}

/** From the middle of an image of `side` art pixels to its corner, in screen pixels. */
export function halfOf(side: number): number {
  return (side >> 1) * ART_SCALE;
}
