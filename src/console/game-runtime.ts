import type { Random } from "./random.js";

/**
 * How often a game's loops may turn in one call from the console. A frame affords about 2,000. A plain loop takes a
 * board a few seconds for this many, and with more its watchdog would come first.
 */
export const MAX_TURNS = 300_000;
export const MAX_LOG_LENGTH = 200;

const FRACTION_STEPS = 2 ** 30;

/** What stands behind `Math.random`, `console.log` and the guard in each loop of a game. */
export class GameRuntime {
  /** Packing starts each loop's body with `if (--runtime.turnsLeft < 0) runtime.overrun();`. */
  turnsLeft = MAX_TURNS;
  /** The game's packed art, from which packed code reads its maps. */
  readonly art: Uint8Array;
  readonly #random: Random;
  readonly #log: ((line: string) => void) | undefined;

  constructor(art: Uint8Array, random: Random, log?: (line: string) => void) {
    this.art = art;
    this.#random = random;
    this.#log = log;
  }

  overrun(): never {
    throw new RangeError(`this loop does not end: loops turned ${MAX_TURNS} times without a frame`);
  }

  random(): number {
    return this.#random.below(FRACTION_STEPS) / FRACTION_STEPS;
  }

  log(...values: unknown[]): void {
    // Worded even with no reader, so that a value's getters run on every target alike.
    const line = values.map(describe).join(" ");
    this.#log?.(line.length > MAX_LOG_LENGTH ? `${line.slice(0, MAX_LOG_LENGTH - 1)}…` : line);
  }
}

function describe(value: unknown): string {
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    const listed = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
    return JSON.stringify(listed ? Array.from(value as Iterable<unknown>) : value);
  } catch {
    return "[an object that holds itself]";
  }
}
