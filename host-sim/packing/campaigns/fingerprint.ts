// Saves hold these numbers. They are taken over text, so that a new layout of the pack need not change them.

import { crc32 } from "../../../src/bytes/crc32.js";
import { ENEMIES } from "../../../src/games/tower-defense/data/figures.js";
import { bare } from "../../wording.js";
import type { ParsedCampaign, ParsedLevel } from "./content-folder.js";
import { onceEach } from "./once-each.js";
import type { Arrival } from "./wave-file.js";

export interface Fingerprints {
  readonly whole: number;
  /** By level: of the levels before it. */
  readonly trails: readonly number[];
}

export function fingerprintsOf({ levels, units }: ParsedCampaign): Fingerprints {
  // An added enemy's number changes when another is added above it.
  const marks = units.enemies.map(({ name }, kind) => (kind < ENEMIES.length ? kind : bare(name)));
  const waveText = onceEach((wave: readonly Arrival[]) =>
    wave.map(({ timeMs, kind }) => `${timeMs}:${marks[kind]}`).join(),
  );
  const levelText = ({ map, waves }: ParsedLevel) =>
    [map.columns, map.tiles.join(""), ...waves.map(waveText)].join(" ");
  const texts = levels.map(levelText);
  const sums = texts.map(checksumOf);
  const changes = [...units.towers, ...units.enemies]
    .filter(({ rebalanced }) => rebalanced)
    .map(({ name, like, values }) => `${bare(name)} ${like} ${values}`);
  return {
    whole: checksumOf([...texts, ...changes.sort()].join("\n")),
    trails: sums.map((_, level) => checksumOf(sums.slice(0, level).join())),
  };
}

function checksumOf(text: string): number {
  return crc32(Buffer.from(text));
}
