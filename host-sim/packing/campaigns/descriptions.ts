// What `check` says of the files that are valid.

import { basename } from "node:path";
import { Tile } from "../../../src/games/tower-defense/campaign/campaign.js";
import { ENEMIES } from "../../../src/games/tower-defense/data/figures.js";
import { sum } from "../../sum.js";
import { counted } from "../../wording.js";
import type { ContentFolder, ParsedLevel } from "./content-folder.js";
import type { TileMap } from "./map-file.js";
import type { Roster } from "./roster.js";
import type { Arrival } from "./wave-file.js";

export function describeUnits({ units: { path, roster, faults } }: ContentFolder): string[] {
  if (!path || !roster || faults.length > 0) return [];
  const changed = (kinds: Roster["towers"]) =>
    kinds.filter(({ rebalanced, picture }) => rebalanced || picture).length;
  const enemies = counted(changed(roster.enemies.slice(0, ENEMIES.length)), "enemy", "enemies");
  const added = counted(roster.enemies.length - ENEMIES.length, "enemy", "enemies");
  return [
    `${basename(path)} changes ${counted(changed(roster.towers), "tower")} and ${enemies}, and adds ${added}`,
  ];
}

export function describeMap({ rows, columns, tiles, path }: TileMap): string {
  const sites = counted(tiles.filter((tile) => tile === Tile.Construction).length, "construction tile");
  return `${counted(rows, "row")} of ${counted(columns, "tile")}, a path of ${path.length} tiles, ${sites}`;
}

export function describeWave(wave: readonly Arrival[]): string {
  return `${counted(wave.length, "enemy", "enemies")}, the last at ${wave[wave.length - 1].timeMs / 1000} s`;
}

export function describeLevel({ map, waves }: ParsedLevel): string {
  return `${describeMap(map)}, ${describeWaves(waves)}`;
}

export function describeWaves(waves: ParsedLevel["waves"]): string {
  const enemies = sum(waves, ({ length }) => length);
  return `${counted(waves.length, "wave")}, ${counted(enemies, "enemy", "enemies")}`;
}
