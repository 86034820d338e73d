import { Actors, type ActorsOptions, type Member } from "../../../index.js";
import { type Figures, percentOf } from "../data/figures.js";

/**
 * Each unit takes a turn 25 times a second. Turns are dealt out over ten short ticks, by the unit's slot, so
 * every frame does about the same work and moves at most half of the sprites.
 */
export const enum Turn {
  TickMs = 4,
  Ticks = 10,
  Ms = TickMs * Ticks,
  PerSecond = 1000 / Ms,
  /** A unit that is ready and sees no target looks again after this long. */
  IdleMs = 4 * Ms,
}

/** The units of one side. */
export class Squad extends Actors {
  readonly figures: readonly Figures[];
  readonly hp: Int32Array;
  readonly elements: Uint8Array;
  /** A splash or a random aim meets units in this order: by their tiles, row by row. */
  readonly order: Int32Array;
  /** By kind, with the side's bonuses. */
  readonly fullHps: Int32Array;
  readonly attacks: Int32Array;
  readonly ranges: Int32Array;

  constructor(figures: readonly Figures[], options: ActorsOptions) {
    super({ ...options, turnMs: Turn.Ms, shifts: Turn.Ticks });
    this.figures = figures;
    this.hp = new Int32Array(options.max);
    this.elements = new Uint8Array(options.max);
    this.order = new Int32Array(options.max);
    this.fullHps = new Int32Array(figures.length);
    this.attacks = new Int32Array(figures.length);
    this.ranges = new Int32Array(figures.length);
  }

  override clear(): void {
    super.clear();
    this.setPercents(100, 100, 100);
  }

  /** The squad must have room. */
  addUnit(kind: number, x: number, y: number): Member {
    const unit = this.add(x, y);
    this.kinds[unit] = kind;
    this.hp[unit] = this.fullHps[kind];
    this.elements[unit] = this.figures[kind].element;
    return unit;
  }

  heal(unit: Member, hp: number): void {
    this.hp[unit] = Math.min(this.hp[unit] + hp, this.fullHps[this.kinds[unit]]);
  }

  /** Scales the figures of every kind, for the units that stand and those to come. */
  setPercents(hp: number, attack: number, range: number): void {
    for (let kind = 0; kind < this.figures.length; kind++) {
      const figures = this.figures[kind];
      this.fullHps[kind] = percentOf(figures.hp, hp);
      this.attacks[kind] = percentOf(figures.attack, attack);
      this.ranges[kind] = percentOf(figures.range, range);
    }
  }
}
