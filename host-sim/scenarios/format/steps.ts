import type { Condition, Input } from "../../../src/link/messages.js";
import { sum } from "../../sum.js";

/** What one line of a scenario says. */
export type Command =
  | Input
  | { readonly kind: "wait"; readonly ms: number }
  | ({ readonly kind: "expect" } & Condition)
  | ({ readonly kind: "until"; readonly ms: number } & Condition)
  | { readonly kind: "state" }
  | { readonly kind: "expect-frame"; readonly checksum: string }
  | { readonly kind: "screenshot"; readonly file: string };

/** `line` counts from 1. An expectation within a `repeat` knows its `turn`: "3", or "3.2" within two. */
export type Step = Command & { readonly line: number; readonly turn?: string };

/** A line that is badly written, or whose expectation failed. */
export interface Fault {
  readonly line: number;
  readonly message: string;
}

export const MAX_SCENARIO_BYTES = 16 * 1024 * 1024;
export const MAX_GAME_MS = 24 * 60 * 60 * 1000;
/** How many lines all of a file's `repeat`s may add to it. */
export const MAX_REPEATED_LINES = 1_000_000;

/** The most game time that the commands can take. */
export function longestMs(commands: readonly Command[]): number {
  return sum(commands, (command) => ("ms" in command ? command.ms : 0));
}
