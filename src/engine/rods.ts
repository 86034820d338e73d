import { wholeOption } from "./given.js";
import { kernels } from "./kernels.js";
import { Contact } from "./twins/format.js";
import { MAX_MEMBERS, type Member, NONE } from "./twins/member.js";

/** `gapX` and `gapY` lead from the point `alongOne` on the one's line to the point `alongOther` on the other's. */
export type Meeting = (
  one: Member,
  other: Member,
  alongOne: number,
  alongOther: number,
  gapX: number,
  gapY: number,
) => void;

/**
 * Round or long things that turn, such as balls, planks or skittles, for which a box is too coarse. Each is all that
 * lies within its radius of a line through its centre.
 */
export class Rods {
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** The line's direction, as a vector 1,024 long. */
  readonly axisX: Int16Array;
  readonly axisY: Int16Array;
  /** Half the line's length: 0 for a ball. */
  readonly reach: Int16Array;
  /** A rod whose radius is 0 meets nothing. */
  readonly radius: Int16Array;
  readonly #contact = new Int32Array(Contact.Count);

  constructor(count: number) {
    wholeOption("the count", count, 1, MAX_MEMBERS);
    this.x = new Int32Array(count);
    this.y = new Int32Array(count);
    this.axisX = new Int16Array(count);
    this.axisY = new Int16Array(count);
    this.reach = new Int16Array(count);
    this.radius = new Int16Array(count);
  }

  /** Calls `meet` once for each two that touch. */
  contacts(meet: Meeting): void {
    const { x, y, axisX, axisY, reach, radius } = this;
    const contact = this.#contact;
    for (let pair = NONE; ; ) {
      pair = kernels.findContact(x, y, axisX, axisY, reach, radius, contact, pair + 1);
      if (pair === NONE) return;
      // biome-ignore format: the pair, then where they touch
      meet(
        (pair / MAX_MEMBERS) | 0, pair % MAX_MEMBERS,
        contact[Contact.AlongOne], contact[Contact.AlongOther], contact[Contact.GapX], contact[Contact.GapY],
      );
    }
  }
}
