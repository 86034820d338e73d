// Where things are on the screen, in screen pixels: for drawing them, and for knowing what a click hit.

import { ART_SCALE } from "../../../graphics/art.js";
import type { Level } from "../campaign.js";
import { Scale } from "../rules/figures.js";
import { type Cast, LARGE_CAST, SMALL_CAST, TILE_SETS, type TileSet } from "./art/atlas.js";

/** The square that the board is centred in. */
export const enum Arena {
  Top = 28,
  Side = 424,
  Bottom = Top + Side,
}

export const enum Panel {
  Left = 428,
  Width = 212,
  TextLeft = Left + 10,
  Columns = 16,
  LineHeight = 20,
  PlayerTop = Arena.Top,
  ShopTop = 86,
  FiguresTop = 226,
  MarketTop = 350,
}

export const enum Shop {
  Left = Panel.Left,
  Columns = 3,
  SlotWidth = 70,
  SlotHeight = 38,
  CancelTop = Panel.ShopTop + 3 * SlotHeight,
}

export const enum Hint {
  Left = 8,
  Top = 458,
  Columns = 52,
}

export const enum MenuList {
  Left = 56,
  Width = 528,
  Top = 166,
  LineHeight = 24,
}

/** The cell that holds `at`, of `count` cells from `start`, or −1. */
function cellAt(at: number, start: number, size: number, count: number): number {
  return at >= start && at < start + size * count ? ((at - start) / size) | 0 : -1;
}

/** A `TowerKind`, or −1. */
export function shopSlotAt(x: number, y: number): number {
  const column = cellAt(x, Shop.Left, Shop.SlotWidth, Shop.Columns);
  const row = cellAt(y, Panel.ShopTop, Shop.SlotHeight, Shop.Columns);
  return column < 0 || row < 0 ? -1 : row * Shop.Columns + column;
}

/** An offer, or −1. They are listed under a heading. */
export function offerAt(x: number, y: number): number {
  return x < Panel.Left ? -1 : cellAt(y, Panel.MarketTop + Panel.LineHeight, Panel.LineHeight, 4);
}

/** A line of the saves screen's list, or −1. */
export function menuItemAt(x: number, y: number): number {
  return cellAt(x, MenuList.Left, MenuList.Width, 1) < 0
    ? -1
    : cellAt(y, MenuList.Top, MenuList.LineHeight, 10);
}

/** The largest tiles that fit a map, and the way between the rules' places and the screen's. */
export class BoardLayout {
  readonly left: number;
  readonly top: number;
  /** A tile's side in art pixels. */
  readonly tileSide: number;
  readonly width: number;
  readonly height: number;
  readonly tileSet: TileSet;
  readonly cast: Cast;

  constructor({ rows, columns }: Level) {
    const fits = ({ side }: TileSet) => side * ART_SCALE * Math.max(rows, columns) <= Arena.Side;
    this.tileSet = TILE_SETS.filter(fits)[0];
    this.tileSide = this.tileSet.side;
    this.cast = this.tileSide >= LARGE_CAST.side ? LARGE_CAST : SMALL_CAST;
    this.width = columns * this.tileSide * ART_SCALE;
    this.height = rows * this.tileSide * ART_SCALE;
    this.left = ((Arena.Side - this.width) >> 1) & ~1;
    this.top = Arena.Top + (((Arena.Side - this.height) >> 1) & ~1);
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
    return (((screenX - this.left) * Scale.Tile) / (this.tileSide * ART_SCALE)) | 0;
  }

  boardY(screenY: number): number {
    return (((screenY - this.top) * Scale.Tile) / (this.tileSide * ART_SCALE)) | 0;
  }
}

/** From the middle of an image of `side` art pixels to its corner, in screen pixels. */
export function halfOf(side: number): number {
  return (side >> 1) * ART_SCALE;
}
