// The twin of hardware/engine/queries.c. A slot is empty if its serial is 0; `limit` is the square of a range.

import { needArrays, needIntegers, needShorts, needWhole } from "../../bytes/argument-checks.js";
import { MAX_MEMBERS, type Member, NONE, slotsOf } from "./member.js";

/** The member in range with the greatest key, or the least, or, with no keys, the nearest. The oldest wins a tie. */
export function findBest(
  serials: Int32Array,
  x: Int16Array,
  y: Int16Array,
  centreX: number,
  centreY: number,
  limit: number,
  sign: number,
  keys: Int32Array | undefined,
  unless: Int32Array | undefined,
): Member {
  const slots = slotsOf(serials, x, y);
  needShorts(centreX, centreY);
  needIntegers(limit, sign);
  needArrays("Int32Array", slots, ...[keys, unless].filter((array) => array !== undefined));
  let best = NONE;
  let bestScore = 0;
  for (let member = 0; member < slots; member++) {
    const distance = (x[member] - centreX) ** 2 + (y[member] - centreY) ** 2;
    if (serials[member] === 0 || distance > limit || unless?.[member]) continue;
    const key = keys ? keys[member] : distance;
    const score = sign < 0 ? -key : key;
    if (best === NONE || score > bestScore || (score === bestScore && serials[member] < serials[best])) {
      best = member;
      bestScore = score;
    }
  }
  return best;
}

/** Lists the members in range in `found`, by `order` and then by slot, and returns how many they are. */
export function findWithin(
  serials: Int32Array,
  x: Int16Array,
  y: Int16Array,
  centreX: number,
  centreY: number,
  limit: number,
  found: Int16Array,
  order: Int32Array | undefined,
): number {
  const slots = slotsOf(serials, x, y);
  needShorts(centreX, centreY);
  needIntegers(limit);
  needArrays("Int16Array", slots, found);
  if (order !== undefined) needArrays("Int32Array", slots, order);
  const members: Member[] = [];
  for (let member = 0; member < slots; member++) {
    if (serials[member] !== 0 && (x[member] - centreX) ** 2 + (y[member] - centreY) ** 2 <= limit)
      members.push(member);
  }
  if (order) members.sort((one, other) => order[one] - order[other]);
  found.set(members);
  return members.length;
}

/** The first member whose box overlaps another. `widths` and `heights` are the sums of the two boxes' sides. */
export function findTouch(
  serials: Int32Array,
  x: Int16Array,
  y: Int16Array,
  centreX: number,
  centreY: number,
  widths: number,
  heights: number,
): Member {
  slotsOf(serials, x, y);
  needShorts(centreX, centreY, widths, heights);
  return serials.findIndex(
    (serial, member) =>
      serial !== 0 &&
      2 * Math.abs(x[member] - centreX) < widths &&
      2 * Math.abs(y[member] - centreY) < heights,
  );
}

/**
 * The first pair that overlaps, from `from` on. A pair is `member * MAX_MEMBERS + other`.
 * A group that is tested against `itself` gives each pair once.
 */
export function findOverlap(
  serials: Int32Array,
  x: Int16Array,
  y: Int16Array,
  otherSerials: Int32Array,
  otherX: Int16Array,
  otherY: Int16Array,
  widths: number,
  heights: number,
  itself: number,
  from: number,
): number {
  const slots = slotsOf(serials, x, y);
  const otherSlots = slotsOf(otherSerials, otherX, otherY);
  needShorts(widths, heights, itself);
  needWhole(0, MAX_MEMBERS * MAX_MEMBERS, from);
  for (let member = Math.floor(from / MAX_MEMBERS); member < slots; member++) {
    if (serials[member] === 0) continue;
    const first = Math.max(from - member * MAX_MEMBERS, itself ? member + 1 : 0);
    for (let other = first; other < otherSlots; other++) {
      const across = Math.abs(otherX[other] - x[member]);
      const down = Math.abs(otherY[other] - y[member]);
      if (otherSerials[other] !== 0 && 2 * across < widths && 2 * down < heights)
        return member * MAX_MEMBERS + other;
    }
  }
  return NONE;
}
