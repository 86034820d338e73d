import { type Figures, percentOf, Scale } from "./figures.js";
import { Change, Journal } from "./journal.js";

/** A slot in a `Squad`. It is used again after its unit has gone. */
export type Unit = number;

/** The grid fits the largest map. Its rows are padded to 32 tiles, so a shift finds a cell. */
const enum Grid {
  Side = 24,
  RowShift = 5,
}

export const enum Slot {
  /** In place of a unit, or of the kind of an empty slot. */
  None = -1,
}

/**
 * The units of one side. Each field is a typed array by slot: an object for each would take most of the heap.
 *
 * A grid finds units by place. Each tile heads a list of those on it, and each row has a bit for each tile with
 * any, so a search costs a step for each row that it spans and each unit that it meets, however many there are.
 */
export class Squad {
  readonly kinds: Int8Array;
  readonly x: Int16Array;
  readonly y: Int16Array;
  readonly hp: Int32Array;
  /** The rules add to it and never read it; whoever follows the units empties it. */
  readonly journal: Journal;
  /** Until its next attack, in milliseconds times its rate in percent. */
  readonly reload: Int32Array;
  /** The battle's time. */
  now = 0;
  /** No slot from here on has been used. */
  end = 0;
  readonly figures: readonly Figures[];
  count = 0;
  /** What `gather` found, and, by slot, the square of each one's distance. */
  readonly found: Int8Array;
  readonly distances: Int32Array;
  /** Older units have lower serial numbers. */
  readonly serials: Int32Array;
  /** By kind, with the side's bonuses. */
  readonly #fullHps: Int32Array;
  readonly #attacks: Int32Array;
  readonly #ranges: Int32Array;
  readonly #occupied = new Int32Array(Grid.Side);
  readonly #firstOnTile = new Int8Array(Grid.Side << Grid.RowShift).fill(Slot.None);
  readonly #nextOnTile: Int8Array;
  #nextSerial = 0;

  constructor(figures: readonly Figures[], capacity: number) {
    this.figures = figures;
    this.kinds = new Int8Array(capacity).fill(Slot.None);
    this.x = new Int16Array(capacity);
    this.y = new Int16Array(capacity);
    this.hp = new Int32Array(capacity);
    this.journal = new Journal(capacity);
    this.reload = new Int32Array(capacity);
    this.found = new Int8Array(capacity);
    this.distances = new Int32Array(capacity);
    this.serials = new Int32Array(capacity);
    this.#nextOnTile = new Int8Array(capacity);
    this.#fullHps = new Int32Array(figures.length);
    this.#attacks = new Int32Array(figures.length);
    this.#ranges = new Int32Array(figures.length);
    this.setPercents(100, 100, 100);
  }

  /** Makes it as new, for another battle. */
  clear(): void {
    for (let unit = 0; unit < this.end; unit++) if (this.kinds[unit] !== Slot.None) this.remove(unit);
    this.now = this.end = 0;
    this.setPercents(100, 100, 100);
  }

  get full(): boolean {
    return this.count === this.kinds.length;
  }

  /** The squad must not be `full`. */
  add(kind: number, x: number, y: number): Unit {
    const unit = this.kinds.indexOf(Slot.None);
    if (unit === this.end) this.end++;
    this.count++;
    this.kinds[unit] = kind;
    this.hp[unit] = this.fullHp(kind);
    this.reload[unit] = 0;
    this.serials[unit] = this.#nextSerial++;
    this.journal.note(unit, Change.Look);
    this.#enter(unit, x, y);
    return unit;
  }

  remove(unit: Unit): void {
    this.#leave(unit);
    this.count--;
    this.kinds[unit] = Slot.None;
    this.journal.note(unit, Change.Look);
  }

  /** A move within one tile may write `x` and `y` instead. */
  move(unit: Unit, x: number, y: number): void {
    this.#leave(unit);
    this.#enter(unit, x, y);
  }

  heal(unit: Unit, hp: number): void {
    const missing = this.fullHp(this.kinds[unit]) - this.hp[unit];
    if (missing === 0) return;
    this.hp[unit] += Math.min(hp, missing);
    this.journal.note(unit, Change.Hp);
  }

  /** Scales the figures of every kind, for the units that stand and those to come. */
  setPercents(hp: number, attack: number, range: number): void {
    for (let kind = 0; kind < this.figures.length; kind++) {
      const figures = this.figures[kind];
      this.#fullHps[kind] = percentOf(figures.hp, hp);
      this.#attacks[kind] = percentOf(figures.attack, attack);
      this.#ranges[kind] = percentOf(figures.range, range);
    }
  }

  fullHp(kind: number): number {
    return this.#fullHps[kind];
  }

  attackOf(kind: number): number {
    return this.#attacks[kind];
  }

  rangeOf(kind: number): number {
    return this.#ranges[kind];
  }

  /** A unit on the tile that holds this point, or `Slot.None`. */
  at(x: number, y: number): Unit {
    return this.#firstOnTile[cellOf(x, y)];
  }

  /** Puts the units at most `radius` from a point in `found`, and returns how many they are. */
  gather(centreX: number, centreY: number, radius: number): number {
    const occupied = this.#occupied;
    const firstOnTile = this.#firstOnTile;
    const nextOnTile = this.#nextOnTile;
    const x = this.x;
    const y = this.y;
    const found = this.found;
    const distances = this.distances;

    const left = centreX > radius ? (centreX - radius) >> Scale.TileShift : 0;
    const right = (centreX + radius) >> Scale.TileShift;
    const columns = (right < Grid.Side ? (2 << right) - 1 : -1) & (-1 << left);
    const bottom = (centreY + radius) >> Scale.TileShift;
    const lastRow = bottom < Grid.Side ? bottom : Grid.Side - 1;
    const limit = radius * radius;
    let count = 0;
    // On XS, a declaration within a loop costs at each pass.
    let across: number;
    let down: number;
    let distance: number;
    for (let row = centreY > radius ? (centreY - radius) >> Scale.TileShift : 0; row <= lastRow; row++) {
      for (let tiles = occupied[row] & columns; tiles !== 0; tiles &= tiles - 1) {
        // `tiles & -tiles` is the lowest bit that is set.
        for (
          let unit = firstOnTile[(row << Grid.RowShift) + 31 - Math.clz32(tiles & -tiles)];
          unit >= 0;
          unit = nextOnTile[unit]
        ) {
          across = x[unit] - centreX;
          down = y[unit] - centreY;
          distance = across * across + down * down;
          if (distance > limit) continue;
          distances[unit] = distance;
          found[count++] = unit;
        }
      }
    }
    return count;
  }

  /** Of the first `count` found, the one with the greatest of `keys` times `sign`. A tie goes to the oldest. */
  best(count: number, keys: Int32Array, sign: 1 | -1): Unit {
    if (count === 0) return Slot.None;
    const found = this.found;
    let best = found[0];
    let bestScore = keys[best] * sign;
    for (let at = 1, score = 0; at < count; at++) {
      score = keys[found[at]] * sign;
      if (score < bestScore || (score === bestScore && this.serials[found[at]] > this.serials[best]))
        continue;
      best = found[at];
      bestScore = score;
    }
    return best;
  }

  /** Searches close by first, so a long range costs little in a crowd. */
  nearest(x: number, y: number, range: number): Unit {
    for (let radius = (Scale.Tile * 3) / 2; radius < range; radius *= 2) {
      const count = this.gather(x, y, radius);
      if (count > 0) return this.best(count, this.distances, -1);
    }
    return this.best(this.gather(x, y, range), this.distances, -1);
  }

  #enter(unit: Unit, x: number, y: number): void {
    const cell = cellOf(x, y);
    this.x[unit] = x;
    this.y[unit] = y;
    this.#nextOnTile[unit] = this.#firstOnTile[cell];
    this.#firstOnTile[cell] = unit;
    this.#occupied[y >> Scale.TileShift] |= 1 << (x >> Scale.TileShift);
  }

  #leave(unit: Unit): void {
    const next = this.#nextOnTile;
    const cell = cellOf(this.x[unit], this.y[unit]);
    let before = this.#firstOnTile[cell];
    if (before === unit) {
      this.#firstOnTile[cell] = next[unit];
      if (next[unit] < 0) this.#occupied[cell >> Grid.RowShift] &= ~(1 << (this.x[unit] >> Scale.TileShift));
      return;
    }
    while (next[before] !== unit) before = next[before];
    next[before] = next[unit];
  }
}

function cellOf(x: number, y: number): number {
  return ((y >> Scale.TileShift) << Grid.RowShift) | (x >> Scale.TileShift);
}
