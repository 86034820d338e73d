// What the game needs to know of a map, and could not work out within a frame.

import { Tile } from "../../../src/games/tower-defense/campaign/campaign.js";
import { Scale } from "../../../src/games/tower-defense/data/figures.js";
import type { TileMap } from "./map-file.js";
import { tilesAround } from "./map-path.js";

/** Floods outward from the whole path at once, so each tile takes the rank of the nearest step, or the earliest. */
export function sitesInPathOrder({ tiles, columns, path }: TileMap): number[] {
  const ranks = new Map(path.map((tile, step) => [tile, step]));
  for (const [tile, rank] of ranks) {
    for (const next of tilesAround(tile, columns))
      if (next in tiles && !ranks.has(next)) ranks.set(next, rank);
  }
  const sites = [...ranks].filter(([tile]) => tiles[tile] === Tile.Construction);
  return sites
    .sort(([one, rank], [other, otherRank]) => rank - otherRank || one - other)
    .map(([tile]) => tile);
}

/** The x and y of the middle of the spawn, each bend and the base. */
export function cornersOf({ columns, path }: TileMap): number[] {
  return path
    .filter((tile, step) => tile - path[step - 1] !== path[step + 1] - tile)
    .flatMap((tile) => [tile % columns, Math.floor(tile / columns)].map((at) => (at + 0.5) * Scale.Tile));
}
