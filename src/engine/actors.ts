import { Columns } from "./columns.js";
import { passedMs, wholeOption } from "./given.js";
import { Group, type GroupOptions } from "./group.js";
import { kernels } from "./kernels.js";
import type { Path } from "./path.js";
import { Limit, Stage } from "./twins/format.js";
import { type Member, NONE } from "./twins/member.js";

/** A time that no game reaches, in milliseconds: 12 days. It leaves room to add to it in 32 bits. */
export const NEVER = 1 << 30;

const NO_WALKERS = new Int32Array(0);

export interface ActorsOptions extends GroupOptions {
  /** What the members walk along. Without one, they stand where they are put. */
  readonly path?: Path;
  /** The time from one of a member's turns to its next. The default is 10. */
  readonly turnMs?: number;
  /**
   * Deals the turns out over this many ticks, by slot, so that each frame has its share of a slow turn's work.
   * It divides `turnMs`. The default is 1.
   */
  readonly shifts?: number;
}

/**
 * A group whose members act by the clock, such as turrets, or creeps on a path. At its turn a member minds its
 * alarm, takes a step, and counts down its wait. C does that, and calls the game only when something is due.
 */
export class Actors extends Group {
  /** The group's clock, in milliseconds. */
  now = 0;
  /** When each member's `onAlarm` is due, or `NEVER`. */
  readonly alarms: Int32Array;
  /** Until each member's `onReady`, in hundredths of a millisecond. */
  readonly waits: Int32Array;
  /** How fast each member's wait runs down, in percent. */
  readonly paces: Uint8Array;
  /** How far along the path each member is, and what it adds at each turn, in 256ths of a unit. */
  readonly progress: Int32Array;
  readonly strides: Int32Array;
  /** The distance along the path from which each member's `onArrive` is due. At first it is the path's end. */
  readonly goals: Int32Array;
  /** A group that was given a path may be given another. */
  path: Path | undefined;
  /** Returns the milliseconds until the member is ready again. */
  onReady: ((member: Member) => number) | undefined;
  /** It is called at each turn until the member is removed or has a further goal. Without it, it is removed. */
  onArrive: ((member: Member) => void) | undefined;
  onAlarm: ((member: Member) => void) | undefined;
  readonly #turnMs: number;
  readonly #shifts: number;
  readonly #tickMs: number;
  #spareMs = 0;

  constructor(options: ActorsOptions) {
    super(options);
    const { max, path, turnMs = 10, shifts = 1 } = options;
    this.#turnMs = wholeOption("turnMs", turnMs, 1, 1000);
    this.#shifts = wholeOption("shifts", shifts, 1, turnMs);
    if (turnMs % shifts !== 0) throw new RangeError(`shifts must divide turnMs, and ${shifts} does not`);
    this.#tickMs = (turnMs / shifts) | 0;
    this.path = path;
    const columns = new Columns(max, (path ? 5 : 2) * 4 + 1);
    this.alarms = columns.next(Int32Array);
    this.waits = columns.next(Int32Array);
    this.progress = path ? columns.next(Int32Array) : NO_WALKERS;
    this.strides = path ? columns.next(Int32Array) : NO_WALKERS;
    this.goals = path ? columns.next(Int32Array) : NO_WALKERS;
    this.paces = columns.next(Uint8Array);
  }

  /** The member is ready at its first turn. */
  override add(x: number, y: number): Member {
    const member = super.add(x, y);
    if (member === NONE) return NONE;
    this.alarms[member] = NEVER;
    this.waits[member] = 0;
    this.paces[member] = 100;
    if (this.path) {
      this.progress[member] = this.strides[member] = 0;
      this.goals[member] = this.path.length;
    }
    return member;
  }

  /** Adds a member at the start of the path. */
  send(speed: number): Member {
    if (!this.path) throw new TypeError("send needs a path: give one to new Actors");
    const member = this.add(this.path.points[0], this.path.points[1]);
    if (member !== NONE) this.setSpeed(member, speed);
    return member;
  }

  /** In units a second. */
  setSpeed(member: Member, speed: number): void {
    this.strides[member] = (speed * (this.#turnMs << Limit.ProgressShift)) / 1000;
  }

  /** Also sets the clock back to 0. */
  override clear(): void {
    super.clear();
    this.now = this.#spareMs = 0;
  }

  advance(ms: number): void {
    for (this.#spareMs += passedMs(ms); this.#spareMs >= this.#tickMs; ) {
      this.#spareMs -= this.#tickMs;
      this.tick(this.now + this.#tickMs);
    }
  }

  /** Takes the turns of the tick that ends at `now`. It serves a game that runs several groups by one clock. */
  tick(now: number): void {
    this.now = now;
    const shifts = this.#shifts;
    for (let at = ((now / this.#tickMs + shifts - 1) % shifts) << Stage.Shift, member = 0; ; at++) {
      const path = this.path;
      // biome-ignore format: the group, the clock, its timers and its walk
      at = kernels.takeTurns(
        this.serials, this.x, this.y,
        at, shifts, now | 0, this.#turnMs,
        this.alarms, this.waits, this.paces,
        path?.distances, path?.points as Int16Array, this.progress, this.strides, this.goals,
      );
      if (at < 0) return;
      member = at >> Stage.Shift;
      if ((at & Stage.Mask) === Stage.Wait) {
        const ms = this.onReady?.(member) ?? NEVER;
        // Adding keeps what was left of the turn, so a period need not be a whole number of turns.
        this.waits[member] += Math.min(ms * 100, NEVER);
      } else if ((at & Stage.Mask) === Stage.Alarm) {
        this.alarms[member] = NEVER;
        this.onAlarm?.(member);
      } else if (this.onArrive) this.onArrive(member);
      else this.remove(member);
    }
  }
}
