import type { Image } from "../graphics/art.js";
import type { Scene } from "../graphics/scene.js";
import { Columns } from "./columns.js";
import { wholeOption } from "./given.js";
import { kernels } from "./kernels.js";
import { type GroupLook, Sprites } from "./sprites.js";
import { MAX_MEMBERS, type Member, NONE } from "./twins/member.js";

export interface GroupOptions {
  /** The most members that it holds at once. */
  readonly max: number;
  /** Each member's box, for overlaps and edges: one side, or a width and a height. The default is 16. */
  readonly size?: number | readonly [width: number, height: number];
}

const enum Longest {
  /** Its square fits 31 bits. A longer range counts as this. */
  Range = 46_340,
  /** Two of them fit 15 bits. */
  Side = 0x3fff,
}

/**
 * Many things of one sort, such as coins or towers. A member is a number, and each of its facts is in a typed array
 * at that index: an object for each would take most of a board's heap, and C could not loop over them.
 */
export class Group {
  // XS finds a property by walking a list, so the most used come first.
  /** Each member's centre, in whole units from −32,768 to 32,767. */
  readonly x: Int16Array;
  readonly y: Int16Array;
  /** From 0 to 255, for the game to use. A member's sprite is that many images after the group's first. */
  readonly kinds: Uint8Array;
  /** Counts up from 1 in the order that members were added. It is 0 for an empty slot. */
  readonly serials: Int32Array;
  count = 0;
  /** What `within` last found. */
  readonly found: Int16Array;
  readonly max: number;
  readonly width: number;
  readonly height: number;
  /** No earlier slot is empty. */
  #firstFree = 0;
  #lastSerial = 0;

  constructor({ max, size = 16 }: GroupOptions) {
    this.max = wholeOption("max", max, 1, MAX_MEMBERS);
    this.width = wholeOption("size", typeof size === "object" ? size[0] : size, 0, Longest.Side);
    this.height = wholeOption("size", typeof size === "object" ? size[1] : size, 0, Longest.Side);
    const columns = new Columns(max, 4 + 3 * 2 + 1);
    this.serials = columns.next(Int32Array);
    this.x = columns.next(Int16Array);
    this.y = columns.next(Int16Array);
    this.found = columns.next(Int16Array);
    this.kinds = columns.next(Uint8Array);
  }

  /** Takes the first empty slot. A full group adds nothing, and returns `NONE`. */
  add(x: number, y: number): Member {
    if (this.count === this.max) return NONE;
    const member = this.serials.indexOf(0, this.#firstFree);
    this.#firstFree = member + 1;
    this.count++;
    this.serials[member] = ++this.#lastSerial;
    this.x[member] = x;
    this.y[member] = y;
    this.kinds[member] = 0;
    return member;
  }

  has(member: Member): boolean {
    return member >= 0 && this.serials[member] > 0;
  }

  /** Its place and kind can still be read, until the slot is used again. */
  remove(member: Member): void {
    if (!this.has(member)) return;
    this.serials[member] = 0;
    this.vacated(1, member);
  }

  clear(): void {
    this.serials.fill(0);
    this.vacated(this.count, 0);
  }

  /** In the order of their slots. `visit` may add and remove members. */
  forEach(visit: (member: Member) => void): void {
    const serials = this.serials;
    for (let member = 0, slots = serials.length; member < slots; member++)
      if (serials[member] !== 0) visit(member);
  }

  /** The member nearest a point, or `NONE` if there is none in range. In all queries, the oldest wins a tie. */
  nearest(x: number, y: number, range: number = Longest.Range): Member {
    const limit = squared(range);
    return kernels.findBest(this.serials, this.x, this.y, x | 0, y | 0, limit, -1, undefined, undefined);
  }

  /** The member in range with the most in `values`. Those that have anything but 0 in `unless` are passed over. */
  most(values: Int32Array, x = 0, y = 0, range: number = Longest.Range, unless?: Int32Array): Member {
    return kernels.findBest(this.serials, this.x, this.y, x | 0, y | 0, squared(range), 1, values, unless);
  }

  least(values: Int32Array, x = 0, y = 0, range: number = Longest.Range, unless?: Int32Array): Member {
    return kernels.findBest(this.serials, this.x, this.y, x | 0, y | 0, squared(range), -1, values, unless);
  }

  /** Lists the members in range in `found`, by slot or by their values in `order`. Returns how many they are. */
  within(x: number, y: number, range: number, order?: Int32Array): number {
    return kernels.findWithin(this.serials, this.x, this.y, x | 0, y | 0, squared(range), this.found, order);
  }

  /** The members in range, as a new list. `within` does the same and leaves no garbage. */
  near(x: number, y: number, range: number): Int16Array {
    return this.found.slice(0, this.within(x, y, range));
  }

  /** A member whose box overlaps a box around a point, or the point itself, or `NONE`. */
  touching(x: number, y: number, width = 0, height = width): Member {
    const widths = (this.width + width) | 0;
    return kernels.findTouch(this.serials, this.x, this.y, x | 0, y | 0, widths, (this.height + height) | 0);
  }

  /** Calls `meet` for each member and each of `others` whose boxes overlap. One that it removes meets no more. */
  overlaps(others: Group, meet: (member: Member, other: Member) => void): void {
    const widths = this.width + others.width;
    const heights = this.height + others.height;
    const itself = others === this ? 1 : 0;
    const { serials, x, y } = this;
    for (let pair = NONE; ; ) {
      // biome-ignore format: a group to a line
      pair = kernels.findOverlap(
        serials, x, y,
        others.serials, others.x, others.y,
        widths, heights, itself, pair + 1,
      );
      if (pair === NONE) return;
      meet((pair / MAX_MEMBERS) | 0, pair % MAX_MEMBERS);
    }
  }

  /** Gives each slot a sprite, which follows its member until the scene is cleared. Call it when laying out. */
  show(scene: Scene, image: Image, look: GroupLook = {}): Sprites {
    const sprites = new Sprites(scene, this, image, look);
    scene.bind(sprites);
    return sprites;
  }

  /** Books slots whose serials have been set to 0. None of them is before `first`. */
  protected vacated(count: number, first: Member): void {
    this.count -= count;
    if (first < this.#firstFree) this.#firstFree = first;
  }
}

/** Nothing is within a negative range. */
function squared(range: number): number {
  if (range > Longest.Range) return Longest.Range * Longest.Range;
  return range >= 0 ? (range * range) | 0 : -1;
}
