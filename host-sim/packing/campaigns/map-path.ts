import { Tile } from "../../../src/games/tower-defense/campaign/campaign.js";

/** The way from the spawn to the base, or why there is not just one and the tile to look at. */
export type Survey =
  | { readonly path: number[] }
  | { readonly flaw: "no path" | "several paths" | "loop" | "loop and no path"; readonly tile: number };

/**
 * Searches breadth first from the spawn. The road is valid when it makes a tree that holds the base, so dead
 * ends are allowed, and so is road that the spawn does not reach. Each edge outside the tree closes a loop.
 */
export function surveyRoad(tiles: readonly Tile[], columns: number): Survey {
  const spawn = tiles.indexOf(Tile.Spawn);
  const base = tiles.indexOf(Tile.Base);
  const cameFrom = new Map<number, number | undefined>([[spawn, undefined]]);
  const closingEdges: [number, number][] = [];
  // Iterating a Map also visits what is added meanwhile, which makes it the queue.
  for (const [tile, previous] of cameFrom) {
    for (const next of roadAround(tiles, columns, tile)) {
      if (!cameFrom.has(next)) cameFrom.set(next, tile);
      else if (next !== previous) closingEdges.push([tile, next]);
    }
  }
  const wayTo = (tile?: number): number[] => (tile === undefined ? [] : [...wayTo(cameFrom.get(tile)), tile]);

  if (!cameFrom.has(base)) {
    if (closingEdges.length > 0) return { flaw: "loop and no path", tile: closingEdges[0][1] };
    return { flaw: "no path", tile: [...cameFrom.keys()][cameFrom.size - 1] };
  }
  const path = wayTo(base);
  // A loop whose two sides leave the path at different steps is another way to the base.
  const stepsShared = (tile: number) => wayTo(tile).findLastIndex((step, index) => step === path[index]);
  for (const edge of closingEdges) {
    const [one, other] = edge.map(stepsShared);
    if (one !== other) return { flaw: "several paths", tile: path[Math.min(one, other)] };
  }
  return closingEdges.length > 0 ? { flaw: "loop", tile: closingEdges[0][1] } : { path };
}

/** Some may lie above or below the map. */
export function tilesAround(tile: number, columns: number): number[] {
  const around = [tile - columns, tile + columns];
  if (tile % columns > 0) around.push(tile - 1);
  if (tile % columns < columns - 1) around.push(tile + 1);
  return around;
}

function roadAround(tiles: readonly Tile[], columns: number, tile: number): number[] {
  return tilesAround(tile, columns).filter((next) =>
    [Tile.Road, Tile.Spawn, Tile.Base].includes(tiles[next]),
  );
}
