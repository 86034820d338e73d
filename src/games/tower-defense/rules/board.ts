import type { Level } from "../campaign/campaign.js";
import { Scale } from "../data/figures.js";

/** A level's map, in the forms that the rules ask about. A tile is an index, row by row. */
export class Board {
  readonly columns: number;
  readonly path: Level["path"];
  readonly sites: Level["sites"];
  readonly base: number;

  constructor({ columns, path, sites }: Level) {
    this.columns = columns;
    this.path = path;
    this.sites = sites;
    this.base = path[path.length - 1];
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
