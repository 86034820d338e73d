// The twin of hardware/engine/motion.c.

import { needArrays, needIntegers, needShorts, needWhole } from "../../bytes/argument-checks.js";
import { Edge, Limit, Stage } from "./format.js";
import { MAX_MEMBERS, NONE, slotsOf } from "./member.js";
import { coordinateAt } from "./polyline.js";

/** Speeds are by the second and time is in milliseconds, so places are exact in thousandths. */
const FINE = 1000;

/** Moves a group along one axis, between `low` and `high`. Returns how many members left it. */
export function glide(
  serials: Int32Array,
  places: Int16Array,
  thousandths: Int16Array,
  speeds: Int16Array,
  ms: number,
  edge: Edge,
  low: number,
  high: number,
): number {
  const slots = slotsOf(serials, places, thousandths, speeds);
  needWhole(0, Limit.AdvanceMs, ms);
  needWhole(Edge.Remove, Edge.Stop, edge);
  needShorts(low, high);
  const span = Math.max(1, (high - low) * FINE);
  const inside = (place: number) => Math.max(0, Math.min(span, place));
  let removed = 0;
  for (let member = 0; member < slots; member++) {
    if (serials[member] === 0) continue;
    const speed = speeds[member];
    const start = (places[member] - low) * FINE + thousandths[member];
    let place = start + speed * ms;
    if (edge === Edge.Stop) {
      place = inside(inside(start) + speed * ms);
    } else if (edge === Edge.Wrap) {
      place = ((place % span) + span) % span;
    } else if (edge === Edge.Bounce) {
      // There and back is one lap, which a member runs forward however often it bounces.
      const lap =
        ((speed < 0 ? 2 * span - inside(start) : inside(start)) + Math.abs(speed) * ms) % (2 * span);
      place = lap < span ? lap : 2 * span - lap;
      speeds[member] = lap < span ? Math.abs(speed) : -Math.abs(speed);
    } else if ((speed < 0 && place < 0) || (speed > 0 && place > span)) {
      serials[member] = 0;
      removed++;
      continue;
    }
    const whole = Math.floor(place / FINE);
    places[member] = low + whole;
    thousandths[member] = place - whole * FINE;
  }
  return removed;
}

/**
 * Takes the turns of every `shifts`-th member, from a `Stage` of one of them on. It stops at the first stage that
 * needs the game's code, and returns it. Without `distances`, nobody walks.
 */
export function takeTurns(
  serials: Int32Array,
  x: Int16Array,
  y: Int16Array,
  from: number,
  shifts: number,
  now: number,
  turnMs: number,
  alarms: Int32Array,
  waits: Int32Array,
  paces: Uint8Array,
  distances: Int32Array | undefined,
  points: Int16Array,
  progress: Int32Array,
  strides: Int32Array,
  goals: Int32Array,
): number {
  const slots = slotsOf(serials, x, y);
  needWhole(0, MAX_MEMBERS << Stage.Shift, from);
  needWhole(1, MAX_MEMBERS, shifts);
  needIntegers(now);
  needWhole(0, 0x7fff, turnMs);
  needArrays("Int32Array", slots, alarms, waits);
  needArrays("Uint8Array", slots, paces);
  if (distances !== undefined) {
    needArrays("Int32Array", 1, distances);
    needArrays("Int16Array", 2 * distances.length, points);
    needArrays("Int32Array", slots, progress, strides, goals);
  }
  let stage = from & Stage.Mask;
  for (let member = from >> Stage.Shift; member < slots; member += shifts, stage = Stage.Alarm) {
    if (serials[member] === 0) continue;
    const turn = member << Stage.Shift;
    if (stage === Stage.Alarm && now >= alarms[member]) return turn | Stage.Alarm;
    if (stage <= Stage.Walk && distances) {
      progress[member] += strides[member];
      const distance = progress[member] >> Limit.ProgressShift;
      x[member] = coordinateAt(points, distances, distance, 0);
      y[member] = coordinateAt(points, distances, distance, 1);
      if (distance >= goals[member]) return turn | Stage.Walk;
    }
    if (stage <= Stage.Wait) {
      waits[member] = Math.max(0, waits[member]) - turnMs * paces[member];
      if (waits[member] <= 0) return turn | Stage.Wait;
    }
  }
  return NONE;
}
