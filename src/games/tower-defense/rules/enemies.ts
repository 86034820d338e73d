import { type Member, NEVER, type Path } from "../../../index.js";
import type { Level } from "../campaign/campaign.js";
import { type Figures, percentOf, Rule, Scale } from "../data/figures.js";
import { Squad, Turn } from "./squad.js";

/** Bits. */
export const enum Status {
  Frozen = 1,
  Poisoned = 2,
  Hasted = 4,
}

/** `Actors` count progress in 256ths of a unit. */
const PROGRESS_SHIFT = 8;
/** Of an enemy's `order`, the bits below its tile. */
const LEG_BITS = 21;

/** The side that walks the path and takes statuses. An enemy's alarm is the earliest of its timers. */
export class Enemies extends Squad {
  readonly statuses = new Uint8Array(Rule.MaxEnemies);
  /** When it next heals, hastes or talks. */
  readonly powerAt = new Int32Array(Rule.MaxEnemies);
  /** When the poison next hurts, how hard, and how often. The period is 0 without poison. */
  readonly poisonAt = new Int32Array(Rule.MaxEnemies);
  readonly poisonDamage = new Int32Array(Rule.MaxEnemies);
  readonly poisonPeriod = new Int32Array(Rule.MaxEnemies);
  readonly images = new Uint8Array(Rule.MaxEnemies);
  declare path: Path;
  readonly #frozenUntil = new Int32Array(Rule.MaxEnemies);
  readonly #hastedUntil = new Int32Array(Rule.MaxEnemies);
  #level!: Level;
  #legsBegun = 0;
  #speedPercent = 100;

  constructor(figures: readonly Figures[], path: Path) {
    super(figures, { max: Rule.MaxEnemies, path });
  }

  /** Begins a battle. */
  begin(level: Level): void {
    this.clear();
    this.path = level.route;
    this.#level = level;
    this.#legsBegun = 0;
    this.#speedPercent = 100;
  }

  spawn(kind: number, firstPowerMs = NEVER): Member {
    const enemy = this.addUnit(kind, this.path.points[0], this.path.points[1]);
    this.images[enemy] = this.figures[kind].image;
    this.waits[enemy] = this.figures[kind].period * 100;
    this.statuses[enemy] = this.poisonPeriod[enemy] = 0;
    this.alarms[enemy] = this.powerAt[enemy] = this.now + firstPowerMs;
    this.setPace(enemy);
    this.beginLeg(enemy);
    // Its first step begins the leg again.
    this.goals[enemy] = 0;
    return enemy;
  }

  /**
   * A leg is half a tile, from a centre to an edge or back. Of the enemies on one tile, a splash meets first the one
   * that last began a leg. Returns false at the base.
   */
  beginLeg(enemy: Member): boolean {
    const along = this.progress[enemy] >> PROGRESS_SHIFT;
    if (along >= this.path.length) return false;
    const tiles = this.#level.path;
    const step = along >> Scale.TileShift;
    const centre = step << Scale.TileShift;
    // An edge belongs to the tile on its right or below it.
    const edge = centre + Scale.Tile / 2 + (tiles[step + 1] < tiles[step] ? 1 : 0);
    this.goals[enemy] = along < edge ? edge : centre + Scale.Tile;
    this.#legsBegun = (this.#legsBegun + 1) % (1 << LEG_BITS);
    this.order[enemy] = (tiles[along < edge ? step : step + 1] << LEG_BITS) - this.#legsBegun;
    return true;
  }

  /** Takes back the step into the base, so that it is last seen on the road. */
  halt(enemy: Member): void {
    const along = (this.progress[enemy] - this.strides[enemy]) >> PROGRESS_SHIFT;
    this.x[enemy] = this.path.xAt(along);
    this.y[enemy] = this.path.yAt(along);
  }

  freeze(enemy: Member): void {
    this.#frozenUntil[enemy] = this.now + Rule.FrozenMs;
    this.gain(enemy, Status.Frozen);
  }

  haste(enemy: Member, ms: number): void {
    this.#hastedUntil[enemy] = this.now + ms;
    this.gain(enemy, Status.Hasted);
  }

  poison(enemy: Member, damage: number, period: number): void {
    this.poisonAt[enemy] = this.now + period;
    this.poisonDamage[enemy] = damage;
    this.poisonPeriod[enemy] = period;
    this.gain(enemy, Status.Poisoned);
  }

  setSpeedPercent(percent: number): void {
    if (percent === this.#speedPercent) return;
    this.#speedPercent = percent;
    this.forEach((enemy) => {
      this.setPace(enemy);
    });
  }

  /** Ends the statuses that have run out, and sets the alarm from the timers that are left. */
  schedule(enemy: Member): void {
    const before = this.statuses[enemy];
    let statuses = before;
    let due = this.powerAt[enemy];
    if (statuses & Status.Poisoned && this.poisonAt[enemy] < due) due = this.poisonAt[enemy];
    if (statuses & Status.Frozen) {
      const until = this.#frozenUntil[enemy];
      if (until <= this.now) statuses ^= Status.Frozen;
      else if (until < due) due = until;
    }
    if (statuses & Status.Hasted) {
      const until = this.#hastedUntil[enemy];
      if (until <= this.now) statuses ^= Status.Hasted;
      else if (until < due) due = until;
    }
    this.alarms[enemy] = due;
    if (statuses === before) return;
    this.statuses[enemy] = statuses;
    this.setPace(enemy);
  }

  private gain(enemy: Member, status: Status): void {
    if (this.statuses[enemy] & status) return;
    this.statuses[enemy] |= status;
    this.setPace(enemy);
    this.schedule(enemy);
  }

  private setPace(enemy: Member): void {
    const statuses = this.statuses[enemy];
    let pace = statuses & Status.Hasted ? Rule.HastedPercent : 100;
    if (statuses & Status.Frozen) pace = percentOf(pace, Rule.FrozenPercent);
    const stride = ((this.figures[this.kinds[enemy]].speed << PROGRESS_SHIFT) / Turn.PerSecond) | 0;
    this.paces[enemy] = pace;
    this.strides[enemy] = percentOf(percentOf(stride, pace), this.#speedPercent);
  }
}
