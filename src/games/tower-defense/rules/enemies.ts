import type { EnemyKind } from "../campaign.js";
import type { Board } from "./board.js";
import { ENEMIES, percentOf, Rule, Scale } from "./figures.js";
import { Change } from "./journal.js";
import { Slot, Squad, type Unit } from "./squad.js";
import { Turn } from "./turns.js";

/** Bits. */
export const enum Status {
  Frozen = 1,
  Poisoned = 2,
  Hasted = 4,
}

/** Progress is finer than place, so that a slow walker's stride does not round away. */
const enum Progress {
  FineShift = 8,
  TileShift = Scale.TileShift + FineShift,
}

/** Bits. With neither, it is to the right. */
const enum Heading {
  Vertical = 1,
  Back = 2,
}

/** The side that walks the path and takes statuses. */
export class Enemies extends Squad {
  /** Along the path, from the spawn. */
  readonly progress = new Int32Array(Rule.MaxEnemies);
  /** Its speed and attack rate under its statuses, in percent. */
  readonly pace = new Uint8Array(Rule.MaxEnemies);
  /** The earliest of its timers: until then its turn is only a step and, perhaps, an attack. */
  readonly dueAt = new Int32Array(Rule.MaxEnemies);
  readonly statuses = new Uint8Array(Rule.MaxEnemies);
  /** When it next heals, hastes or talks. */
  readonly powerAt = new Int32Array(Rule.MaxEnemies);
  /** When the poison next bites, how hard, and how often. */
  readonly poisonAt = new Int32Array(Rule.MaxEnemies);
  readonly poisonDamage = new Uint16Array(Rule.MaxEnemies);
  readonly poisonPeriod = new Uint16Array(Rule.MaxEnemies);
  readonly #strides = new Uint16Array(Rule.MaxEnemies);
  /** The leg that it is on: the progress at its end, a `Heading`, and where that would have started from. */
  readonly #legEnds = new Int32Array(Rule.MaxEnemies);
  readonly #headings = new Uint8Array(Rule.MaxEnemies);
  readonly #origins = new Int32Array(Rule.MaxEnemies);
  #pathX!: Int16Array;
  #pathY!: Int16Array;
  readonly #frozenUntil = new Int32Array(Rule.MaxEnemies);
  readonly #hastedUntil = new Int32Array(Rule.MaxEnemies);
  #speedPercent = 100;

  constructor() {
    super(ENEMIES, Rule.MaxEnemies);
  }

  /** Comes before the first `spawn` of each battle. */
  march(board: Board): void {
    this.#speedPercent = 100;
    this.#pathX = board.pathX;
    this.#pathY = board.pathY;
  }

  spawn(kind: EnemyKind, firstPowerMs: number): Unit {
    const enemy = this.add(kind, this.#pathX[0], this.#pathY[0]);
    this.progress[enemy] = this.#legEnds[enemy] = 0;
    this.reload[enemy] = ENEMIES[kind].period * 100;
    this.statuses[enemy] = 0;
    this.powerAt[enemy] = this.now + firstPowerMs;
    this.#setPace(enemy);
    this.schedule(enemy);
    return enemy;
  }

  /** One turn's step. Returns false at the base. */
  walk(enemy: Unit): boolean {
    const progress = this.progress[enemy] + this.#strides[enemy];
    this.progress[enemy] = progress;
    if (progress >= this.#legEnds[enemy]) return this.#beginLeg(enemy, progress);
    const along = progress >> Progress.FineShift;
    const heading = this.#headings[enemy];
    const place = this.#origins[enemy] + (heading & Heading.Back ? -along : along);
    if (heading & Heading.Vertical) this.y[enemy] = place;
    else this.x[enemy] = place;
    return true;
  }

  freeze(enemy: Unit): void {
    this.#frozenUntil[enemy] = this.now + Rule.FrozenMs;
    this.#gain(enemy, Status.Frozen);
  }

  haste(enemy: Unit, ms: number): void {
    this.#hastedUntil[enemy] = this.now + ms;
    this.#gain(enemy, Status.Hasted);
  }

  poison(enemy: Unit, damage: number, period: number): void {
    this.poisonAt[enemy] = this.now + period;
    this.poisonDamage[enemy] = damage;
    this.poisonPeriod[enemy] = period;
    this.#gain(enemy, Status.Poisoned);
  }

  /** Drops the poisoned from the first `count` found, and returns how many are left. */
  keepUnpoisoned(count: number): number {
    const found = this.found;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      if ((this.statuses[found[at]] & Status.Poisoned) === 0) found[kept++] = found[at];
    }
    return kept;
  }

  setSpeedPercent(percent: number): void {
    this.#speedPercent = percent;
    for (let enemy = 0; enemy < this.end; enemy++) if (this.kinds[enemy] !== Slot.None) this.#setPace(enemy);
  }

  /** Ends the statuses that have run out, and sets `dueAt` from the timers that are left. */
  schedule(enemy: Unit): void {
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
    this.dueAt[enemy] = due;
    if (statuses === before) return;
    this.statuses[enemy] = statuses;
    this.#setPace(enemy);
  }

  /** A leg is half a tile, from a centre to an edge or back. Within one, an enemy neither turns nor changes tile. */
  #beginLeg(enemy: Unit, progress: number): boolean {
    const step = progress >> Progress.TileShift;
    if (step + 1 >= this.#pathX.length) return false;
    const stepStart = step << Scale.TileShift;
    const along = (progress >> Progress.FineShift) - stepStart;
    const fromX = this.#pathX[step];
    const fromY = this.#pathY[step];
    const across = (this.#pathX[step + 1] - fromX) >> Scale.TileShift;
    const down = (this.#pathY[step + 1] - fromY) >> Scale.TileShift;
    const sign = across + down;
    // An edge belongs to the tile on its right or below it.
    const edge = Scale.Tile / 2 + (sign < 0 ? 1 : 0);
    this.#legEnds[enemy] = (stepStart + (along < edge ? edge : Scale.Tile)) << Progress.FineShift;
    this.#headings[enemy] = (down === 0 ? 0 : Heading.Vertical) | (sign < 0 ? Heading.Back : 0);
    this.#origins[enemy] = (down === 0 ? fromX : fromY) - sign * stepStart;
    this.move(enemy, fromX + across * along, fromY + down * along);
    return true;
  }

  #gain(enemy: Unit, status: Status): void {
    if (this.statuses[enemy] & status) return;
    this.statuses[enemy] |= status;
    this.#setPace(enemy);
    this.schedule(enemy);
  }

  #setPace(enemy: Unit): void {
    const statuses = this.statuses[enemy];
    let pace = statuses & Status.Hasted ? Rule.HastedPercent : 100;
    if (statuses & Status.Frozen) pace = percentOf(pace, Rule.FrozenPercent);
    const stride = ((ENEMIES[this.kinds[enemy]].speed << Progress.FineShift) / Turn.PerSecond) | 0;
    this.pace[enemy] = pace;
    this.#strides[enemy] = percentOf(percentOf(stride, pace), this.#speedPercent);
    this.journal.note(enemy, Change.Look);
  }
}
