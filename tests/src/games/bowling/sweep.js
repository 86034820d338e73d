import { Delivery } from "#src/games/bowling/delivery.js";
import { FULL_RACK, Hook, hookDrift, Length, pinsOf } from "#src/games/bowling/lane.js";
import { Sweep } from "#src/games/bowling/match.js";

export const HOOKS = [Hook.Left, Hook.Straight, Hook.Right];

/** Every place that the ball can leave from with chance off: one for each millisecond of level 1. */
export const RELEASES = Array.from(
  { length: (2 * Sweep.Edge) / Sweep.Speed + 1 },
  (_, ms) => ms * Sweep.Speed - Sweep.Edge,
);

/** Plays one ball out. `afterStep` sees the delivery at each step. */
export function bowl(x, hook, rack = FULL_RACK, afterStep = undefined) {
  const delivery = new Delivery();
  delivery.setPins(rack);
  delivery.release(x, hook);
  while (delivery.step()) afterStep?.(delivery);
  return delivery;
}

const sweeps = new Map();

/** What each release does to a full rack. `release` and `entry`, the ball's line at the head pin, are in inches. */
export function sweep(hook) {
  if (!sweeps.has(hook)) {
    sweeps.set(
      hook,
      RELEASES.map((x) => {
        const { standing, steps } = bowl(x, hook);
        const pins = 10 - pinsOf(standing).length;
        return {
          release: x / Length.Inch,
          entry: (x + hook * hookDrift(0)) / Length.Inch,
          standing,
          pins,
          steps,
        };
      }),
    );
  }
  return sweeps.get(hook);
}

export const isStrike = (outcome) => outcome.pins === 10;

/** The part of the throws that enter from `least` to `most` inches of which `holds` is true. */
export function share(hook, least, most, holds) {
  const outcomes = sweep(hook).filter(({ entry }) => entry >= least && entry <= most);
  return outcomes.filter(holds).length / outcomes.length;
}

/** The longest run of releases that all strike, in milliseconds at level 1. */
export function strikeWindowMs(hook) {
  const marks = sweep(hook).map((outcome) => (isStrike(outcome) ? "X" : " "));
  return Math.max(
    ...marks
      .join("")
      .split(" ")
      .map((run) => run.length),
  );
}
