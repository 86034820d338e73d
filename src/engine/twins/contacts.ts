// The twin of hardware/engine/contacts.c. Swapping or mirroring two rods changes only signs, down to the rounding.

import { needArrays, needWhole } from "../../bytes/argument-checks.js";
import { Contact } from "./format.js";
import { MAX_MEMBERS, NONE, slotsOf } from "./member.js";

const AXIS_LENGTH = 1024;

const floored = (product: number) => Math.floor(product / AXIS_LENGTH);
const within = (value: number, limit: number) => Math.max(-limit, Math.min(value, limit));

/** The first pair from `from` on that touches, as `one * MAX_MEMBERS + other`, or `NONE`. It fills `contact`. */
export function findContact(
  x: Int32Array,
  y: Int32Array,
  axisX: Int16Array,
  axisY: Int16Array,
  reach: Int16Array,
  radius: Int16Array,
  contact: Int32Array,
  from: number,
): number {
  const count = slotsOf(x);
  needArrays("Int32Array", count, y);
  needArrays("Int16Array", count, axisX, axisY, reach, radius);
  needArrays("Int32Array", Contact.Count, contact);
  needWhole(0, MAX_MEMBERS * MAX_MEMBERS, from);
  for (let a = Math.floor(from / MAX_MEMBERS); a < count; a++) {
    for (let b = Math.max(a + 1, from - a * MAX_MEMBERS); b < count; b++) {
      if (radius[a] <= 0 || radius[b] <= 0 || reach[a] < 0 || reach[b] < 0) continue;
      const apartX = x[b] - x[a];
      const apartY = y[b] - y[a];
      const touching = radius[a] + radius[b];
      if (apartX ** 2 + apartY ** 2 >= (touching + reach[a] + reach[b]) ** 2) continue;

      // On each line, the point nearest to the other's centre.
      const towardB = floored(apartX * axisX[a] + apartY * axisY[a]);
      const towardA = floored(-(apartX * axisX[b] + apartY * axisY[b]));
      let alongA = within(towardB, reach[a]);
      let alongB = within(towardA, reach[b]);
      if (reach[a] > 0 && reach[b] > 0) {
        // Two lines meet half way: each point moves half of the way to face the other.
        const alignment = floored(axisX[a] * axisX[b] + axisY[a] * axisY[b]);
        const facingB = towardB + floored(alongB * alignment);
        const facingA = towardA + floored(alongA * alignment);
        alongA = within(Math.floor((alongA + facingB) / 2), reach[a]);
        alongB = within(Math.floor((alongB + facingA) / 2), reach[b]);
      }
      const gapX = apartX + Math.trunc((alongB * axisX[b] - alongA * axisX[a]) / AXIS_LENGTH);
      const gapY = apartY + Math.trunc((alongB * axisY[b] - alongA * axisY[a]) / AXIS_LENGTH);
      if (gapX ** 2 + gapY ** 2 >= touching ** 2) continue;
      contact.set([alongA, alongB, gapX, gapY]);
      return a * MAX_MEMBERS + b;
    }
  }
  return NONE;
}
