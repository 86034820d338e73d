import { LIMITS } from "../../../src/games/tower-defense/campaign/campaign.js";
import type { Source } from "./content-source.js";
import { EmptyGameException, EmptyLevelException, eachMistakeOnce, type Fault } from "./faults.js";
import type { Format } from "./file-index.js";
import { FileIndex } from "./file-index.js";
import { parseMap, type TileMap } from "./map-file.js";
import type { Roster } from "./roster.js";
import type { TextFile } from "./text-file.js";
import { readUnitsFile, type UnitsFile } from "./units-file.js";
import { type Arrival, parseWave } from "./wave-file.js";

export interface ParsedLevel {
  readonly name: string;
  readonly map: TileMap;
  readonly waves: readonly (readonly Arrival[])[];
}

export interface ParsedCampaign {
  readonly name: string;
  readonly levels: readonly ParsedLevel[];
  readonly units: Roster;
}

/** The four indexes of a content folder. Opening a campaign reads only the files that it uses. */
export class ContentFolder {
  readonly games: FileIndex<ParsedCampaign>;
  readonly levels: FileIndex<ParsedLevel>;
  readonly maps: FileIndex<TileMap>;
  readonly waves: FileIndex<Arrival[]>;
  #units: UnitsFile | undefined;

  constructor(private readonly source: Source) {
    const index = <Value>(noun: string, extension: string, parse: Format<Value>["parse"]) =>
      new FileIndex(source, { noun, extension, parse });
    this.games = index("game", ".g", (file, name) => this.#parseGame(file, name));
    this.levels = index("level", ".lvl", (file, name) => this.#parseLevel(file, name));
    this.maps = index("map", ".mtp", parseMap);
    this.waves = index("wave", ".wve", (file) => parseWave(file, this.units));
  }

  get indexes(): FileIndex<unknown>[] {
    return [this.games, this.levels, this.maps, this.waves];
  }

  get units(): UnitsFile {
    this.#units ??= readUnitsFile(this.source);
    return this.#units;
  }

  /** Those of units.json, of the files opened so far, and of a `file` that was parsed by itself. */
  faults(file?: TextFile): Fault[] {
    const ofFiles = this.indexes.flatMap((index) => index.faults);
    return [...this.units.faults, ...eachMistakeOnce([...(file?.faults ?? []), ...ofFiles])];
  }

  /** Undefined while units.json has faults. */
  campaignOf(name: string, levels: readonly ParsedLevel[]): ParsedCampaign | undefined {
    const { roster, faults } = this.units;
    return roster && faults.length === 0 ? { name, levels, units: roster } : undefined;
  }

  #parseGame(file: TextFile, name: string): ParsedCampaign | undefined {
    if (file.lines.length === 0) {
      return file.report(EmptyGameException, "the game has no level; write the name of one on each line");
    }
    if (!file.allows(file.lines, LIMITS.levels, "levels", "split the game in two")) return undefined;
    const levels = file.lines.map((line) => this.levels.follow(file, line));
    return levels.every((level) => level !== undefined) ? this.campaignOf(name, levels) : undefined;
  }

  #parseLevel(file: TextFile, name: string): ParsedLevel | undefined {
    const [mapLine, ...waveLines] = file.lines;
    const advice = "name a map on the first line, then a wave on each line";
    if (!mapLine) return file.report(EmptyLevelException, `the level is empty; ${advice}`);
    const map = this.maps.follow(file, mapLine);
    if (waveLines.length === 0) return file.report(EmptyLevelException, `the level has no wave; ${advice}`);
    if (!file.allows(waveLines, LIMITS.waves, "waves", "split the level in two")) return undefined;
    const waves = waveLines.map((line) => this.waves.follow(file, line));
    return map && waves.every((wave) => wave !== undefined) ? { name, map, waves } : undefined;
  }
}
