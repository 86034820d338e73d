import { Path } from "../../../index.js";
import { Scale } from "../data/figures.js";
import { clamp, PackBytes, textOf } from "./pack-bytes.js";
import { readUnits, type Units } from "./units.js";

export const enum Tile {
  Wall,
  Road,
  Construction,
  Spawn,
  Base,
}

/** The most that a pack holds. */
export const LIMITS = Object.freeze({ mapSide: 24, waveSize: 500, waves: 64, levels: 64, nameLength: 20 });

/** Of the pack that host-sim/packing/campaigns makes. docs/formats.md gives its layout. */
export const enum Pack {
  /** "QTD" */
  Signature = 0x44_54_51,
  Version = 1,
  /** The bytes of the annex before its table of levels, and of each row of that. */
  AnnexHead = 16,
  AnnexRow = 20,
}

/** Reads a pack in place, so that on a board it stays in flash. No bytes make it throw. Indexes count from 0. */
export class Campaign {
  readonly #pack: PackBytes;
  readonly #annex: number;
  #units: Units | undefined;
  #unitReader: Generator<undefined, Units> | undefined;
  #level: Level | undefined;
  #levelIndex = -1;
  readonly name: string;
  /** In ASCII, as the first release's saves have it. */
  readonly plainName: string;
  /** 32 bits that change with the maps, the waves, their order and the units' figures, but not with names or typing. */
  readonly fingerprint: number;
  /** 0 for bytes that are no pack. */
  readonly levelCount: number;

  constructor(bytes: Uint8Array) {
    const pack = new PackBytes(bytes);
    const levels = pack.number(8, 1);
    const name = 10 + 4 * levels;
    this.#pack = pack;
    this.#annex = pack.number(bytes.length - 4, 4);
    const valid =
      pack.number(0, 3) === Pack.Signature && bytes[3] === Pack.Version && levels <= LIMITS.levels;
    this.levelCount = valid && this.#rowOf(levels) + 4 === bytes.length ? levels : 0;
    this.fingerprint = pack.number(4, 4);
    this.plainName = textOf(bytes.subarray(name, name + Math.min(bytes[name - 1], LIMITS.nameLength)));
    this.name = this.levelCount > 0 ? textOf(pack.list(pack.number(this.#annex, 4), LIMITS.nameLength)) : "";
  }

  /** As `fingerprint`, but of the maps and waves that come before a level. */
  trailTo(level: number): number {
    return this.#pack.number(this.#rowOf(level), 4);
  }

  /** Does a frame's share of what `level` has to do, so that calling it for some frames first leaves nothing. */
  readAhead(index: number): void {
    if (this.#units) this.level(index);
    else this.readSomeUnits();
  }

  /** The latest is kept. */
  level(index: number): Level {
    if (this.#level && index === this.#levelIndex) return this.#level;
    while (!this.#units) this.readSomeUnits();
    this.#levelIndex = index;
    this.#level = new Level(this.#pack, this.#pack.number(9 + 4 * index, 4), this.#rowOf(index), this.#units);
    return this.#level;
  }

  private readSomeUnits(): void {
    this.#unitReader ??= readUnits(this.#pack, this.#annex + 4);
    this.#units = this.#unitReader.next().value;
    if (this.#units) this.#unitReader = undefined;
  }

  #rowOf(level: number): number {
    return this.#annex + Pack.AnnexHead + level * Pack.AnnexRow;
  }
}

/** A map and its waves. A tile is an index, row by row. */
export class Level {
  /** Each `Tile`, row by row. In a damaged pack, any byte. */
  readonly tiles: Uint8Array;
  /** Indexes into `tiles`, from the spawn to the base, both included. */
  readonly path: Uint16Array;
  /** Through the spawn, each bend and the base, in the units of `Scale`. */
  readonly route: Path;
  /** The construction tiles, in the order that the path passes them. */
  readonly sites: Uint16Array;
  readonly rows: number;
  readonly columns: number;
  readonly waveCount: number;
  readonly name: string;
  readonly #kindMasks: number;

  constructor(
    private readonly pack: PackBytes,
    private readonly start: number,
    annexRow: number,
    readonly units: Units,
  ) {
    const map = pack.number(start, 4);
    this.#kindMasks = pack.number(annexRow + 16, 4);
    this.waveCount = clamp(pack.number(start + 4, 1), 1, LIMITS.waves);
    this.rows = clamp(pack.number(map, 1), 1, LIMITS.mapSide);
    this.columns = clamp(pack.number(map + 1, 1), 1, LIMITS.mapSide);
    const area = this.rows * this.columns;
    this.tiles = pack.copy(map + 4, area);
    this.path = pack.numbers(map + 4 + area, clamp(pack.number(map + 2, 2), 2, area + 1));
    this.name = textOf(pack.list(pack.number(annexRow + 4, 4), LIMITS.nameLength));
    this.sites = pack.list(pack.number(annexRow + 8, 4), area);
    const corners = pack.number(annexRow + 12, 4);
    this.route = new Path(pack.numbers(corners + 2, 2 * clamp(pack.number(corners, 2) >> 1, 2, area + 1)));
  }

  get base(): number {
    return this.path[this.path.length - 1];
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

  /** A bit for each kind of enemy in a wave. */
  kindsIn(wave: number): number {
    return this.pack.number(this.#kindMasks + 4 * wave, 4);
  }

  wave(index: number): Wave {
    return new Wave(this.pack, this.pack.number(this.start + 5 + 4 * index, 4), this.units.enemies.length);
  }
}

/** One enemy or more, sorted by time. Those of equal time keep the order of their file. */
export class Wave {
  readonly size: number;

  constructor(
    private readonly pack: PackBytes,
    private readonly start: number,
    private readonly kinds: number,
  ) {
    this.size = clamp(pack.number(start, 2), 1, LIMITS.waveSize);
  }

  /** From the start of the wave. */
  timeMs(index: number): number {
    return this.pack.number(this.start + 2 + 4 * index, 3);
  }

  /** An index of `Units.enemies`. */
  kind(index: number): number {
    return (this.pack.bytes[this.start + 5 + 4 * index] | 0) % this.kinds;
  }
}
