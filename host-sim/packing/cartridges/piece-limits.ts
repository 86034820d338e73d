/** When code is cut up, in bytes of the parser's memory and stack as parser-cost.ts estimates them. */
export interface PieceLimits {
  /** What a piece should stay under. Smaller pieces would leave more stubs than they save. */
  readonly aim: number;
  /** With less than this, the smallest board has room for a piece beside much bytecode. */
  readonly long: number;
  /** A cut that saves less is not worth its stub or its call. */
  readonly leastSaving: number;
  /** The stack that a function's own code may take. Its piece's wrapping takes the rest. */
  readonly deep: number;
  /** How often what was moved out of a function may be split again. */
  readonly rounds: number;
}

export const BOARD_LIMITS: PieceLimits = {
  aim: 14_000,
  long: 26_000,
  leastSaving: 800,
  deep: 6000,
  rounds: 40,
};
