// Plans for the long runs. Each is seeded, so its figures repeat.

import type { ButtonName } from "../../src/console/buttons.js";
import { Random } from "../../src/console/random.js";
import { GAMES } from "../../src/games/list.js";
import type { Step } from "../scenarios/format/steps.js";
import { sum } from "../sum.js";
import type { PlanStep } from "./guest/bench-plan.js";

const SEED = 7;
const MENU_CHORD_MS = 1100;

export const wait = (ms: number): PlanStep => ({ kind: "wait", ms });
export const measure = (on: boolean): PlanStep => ({ kind: "measure", on });

export function edges(kind: "press" | "release", ...buttons: ButtonName[]): PlanStep[] {
  return buttons.map((button) => ({ kind, button }));
}

export function hold(ms: number, ...buttons: ButtonName[]): PlanStep[] {
  return [...edges("press", ...buttons), wait(ms), ...edges("release", ...buttons)];
}

/** As the lines of a scenario. */
export function scenarioSteps(plan: readonly PlanStep[]): Step[] {
  return plan.flatMap((step) => (step.kind === "measure" ? [] : { ...step, line: 1 }));
}

export function durationOf(steps: readonly PlanStep[]): number {
  return sum(steps, (step) => (step.kind === "wait" ? step.ms : 0));
}

/** Joins a player's moves until they last `ms`. */
function playFor(ms: number, move: (random: Random) => PlanStep[]): PlanStep[] {
  const random = new Random(SEED);
  const steps: PlanStep[] = [];
  for (let played = 0; played < ms; ) {
    const moves = move(random);
    steps.push(...moves);
    played += durationOf(moves);
  }
  return firstPart(steps, ms);
}

/** The steps up to `ms` of game time. */
export function firstPart(steps: readonly PlanStep[], ms: number): PlanStep[] {
  let left = ms;
  return steps.flatMap((step) => {
    if (left <= 0) return [];
    if (step.kind !== "wait") return step;
    left -= step.ms;
    return wait(step.ms + Math.min(left, 0));
  });
}

/** Swings the paddle about, and starts a new game every quarter of a minute or so. */
export function squashPlayer(ms: number): PlanStep[] {
  const swing = (random: Random) => hold(100 + random.below(500), random.below(2) ? "up" : "down");
  return playFor(ms, (random) => [
    ...hold(80, "restart"),
    ...Array.from({ length: 40 }, () => swing(random)).flat(),
  ]);
}

/** Restart alone takes a bowler through set-up, aiming, throwing and the next game. */
export function bowler(ms: number): PlanStep[] {
  const presses = playFor(ms, (random) => [...hold(80, "restart"), wait(400 + random.below(1200))]);
  return [{ kind: "game", name: "bowling" }, ...presses];
}

export const GAME_BUTTONS = ["up", "down", "restart"] as const;

function anyButton(random: Random): PlanStep[] {
  return [...hold(10 + random.below(300), random.pick(GAME_BUTTONS)), wait(random.below(400))];
}

/** Half a minute of any buttons, in a game that nothing is known about. */
export function newcomer(game: string): PlanStep[] {
  return [{ kind: "game", name: game }, wait(100), ...hold(80, "restart"), ...playFor(30_000, anyButton)];
}

/** Any button for any time. Now and then it opens the menu, and more seldom it resets. */
export function monkey(ms: number): PlanStep[] {
  return playFor(ms, (random) => {
    const roll = random.below(500);
    if (roll === 0) return hold(50, "reset");
    if (roll < 6) return hold(MENU_CHORD_MS, "up", "down");
    return anyButton(random);
  });
}

/** Starts the games in turn, and goes far enough into each to have a match or a level in memory. */
export function switcher(switches: number): PlanStep[] {
  const enter = [wait(17), ...hold(17, "restart"), ...hold(17, "restart"), ...hold(17, "restart"), wait(400)];
  return Array.from({ length: switches }, (_, turn): PlanStep[] => [
    { kind: "game", name: GAMES[turn % GAMES.length].name },
    ...enter,
  ]).flat();
}
