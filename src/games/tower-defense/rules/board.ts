import { type Level, Tile } from "../campaign.js";
import { Scale } from "./figures.js";

/** Tile indexes are below 1,024, so a rank and an index sort as one number. */
const INDEX_BITS = 10;

/** A level's map, in the forms that the rules ask about. A tile is an index, row by row. */
export class Board {
  /** The centres of the path's tiles, from the spawn to the base. */
  readonly pathX: Int16Array;
  readonly pathY: Int16Array;
  /** The construction tiles, in the order that the path passes them. */
  readonly sites: Uint16Array;
  readonly spawn: number;
  readonly base: number;
  readonly columns: number;
  readonly tiles: Uint8Array;

  constructor(level: Level) {
    this.spawn = level.path[0];
    this.base = level.path[level.path.length - 1];
    this.columns = level.columns;
    this.tiles = level.tiles;
    this.pathX = new Int16Array(level.path).map((tile) => this.centreX(tile));
    this.pathY = new Int16Array(level.path).map((tile) => this.centreY(tile));
    this.sites = sitesInPathOrder(level);
  }

  rowOf(tile: number): number {
    return (tile / this.columns) | 0;
  }

  centreX(tile: number): number {
    return (tile % this.columns) * Scale.Tile + Scale.Tile / 2;
  }

  centreY(tile: number): number {
    return this.rowOf(tile) * Scale.Tile + Scale.Tile / 2;
  }

  tileAt(x: number, y: number): number {
    return (y >> Scale.TileShift) * this.columns + (x >> Scale.TileShift);
  }
}

/** Floods outward from the whole path at once, so each tile takes the rank of the nearest step, or the earliest. */
function sitesInPathOrder({ tiles, columns, path }: Level): Uint16Array {
  const ranks = new Uint16Array(tiles.length);
  const queue = new Uint16Array(tiles.length);
  let queued = 0;
  const reach = (tile: number, rank: number) => {
    if (ranks[tile] !== 0) return;
    ranks[tile] = rank;
    queue[queued++] = tile;
  };
  for (let step = 0; step < path.length; step++) reach(path[step], step + 1);
  for (let next = 0; next < queued; next++) {
    const tile = queue[next];
    if (tile % columns > 0) reach(tile - 1, ranks[tile]);
    if (tile % columns < columns - 1) reach(tile + 1, ranks[tile]);
    if (tile >= columns) reach(tile - columns, ranks[tile]);
    if (tile + columns < tiles.length) reach(tile + columns, ranks[tile]);
  }

  let count = 0;
  for (let tile = 0; tile < tiles.length; tile++)
    if (tiles[tile] === Tile.Construction) queue[count++] = tile;
  const keys = new Int32Array(queue.subarray(0, count)).map((tile) => (ranks[tile] << INDEX_BITS) | tile);
  return new Uint16Array(keys.sort().map((key) => key & ((1 << INDEX_BITS) - 1)));
}
