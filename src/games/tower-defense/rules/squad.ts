import { type Figures, percentOf, Scale } from "./figures.js";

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

export const enum Change {
  Place = 1,
  /** Its HP or statuses, or who is in the slot. */
  Condition = 2,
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
  /** `Change` bits. The rules set them and never read them; whoever follows the units clears them. */
  readonly changes: Uint8Array;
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
  hpPercent = 100;
  attackPercent = 100;
  rangePercent = 100;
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
    this.changes = new Uint8Array(capacity);
    this.reload = new Int32Array(capacity);
    this.found = new Int8Array(capacity);
    this.distances = new Int32Array(capacity);
    this.serials = new Int32Array(capacity);
    this.#nextOnTile = new Int8Array(capacity);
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
    this.changes[unit] |= Change.Condition;
    this.#enter(unit, x, y);
    return unit;
  }

  remove(unit: Unit): void {
    this.#leave(unit);
    this.count--;
    this.kinds[unit] = Slot.None;
    this.changes[unit] |= Change.Condition;
  }

  /** A move within one tile may write `x` and `y` instead. */
  moveToTile(unit: Unit, x: number, y: number): void {
    this.#leave(unit);
    this.#enter(unit, x, y);
  }

  heal(unit: Unit, hp: number): void {
    const missing = this.fullHp(this.kinds[unit]) - this.hp[unit];
    if (missing === 0) return;
    this.hp[unit] += Math.min(hp, missing);
    this.changes[unit] |= Change.Condition;
  }

  fullHp(kind: number): number {
    return percentOf(this.figures[kind].hp, this.hpPercent);
  }

  attackOf(kind: number): number {
    return percentOf(this.figures[kind].attack, this.attackPercent);
  }

  rangeOf(kind: number): number {
    return percentOf(this.figures[kind].range, this.rangePercent);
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
    for (let row = centreY > radius ? (centreY - radius) >> Scale.TileShift : 0; row <= lastRow; row++) {
      for (let tiles = occupied[row] & columns, column = left; tiles !== 0; column++) {
        if ((tiles & (1 << column)) === 0) continue;
        tiles ^= 1 << column;
        for (let unit = firstOnTile[(row << Grid.RowShift) | column]; unit >= 0; unit = nextOnTile[unit]) {
          const across = x[unit] - centreX;
          const down = y[unit] - centreY;
          const distance = across * across + down * down;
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
    for (let at = 1; at < count; at++) {
      const unit = found[at];
      const score = keys[unit] * sign;
      if (score < bestScore || (score === bestScore && this.serials[unit] > this.serials[best])) continue;
      best = unit;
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
    this.changes[unit] |= Change.Place;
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
