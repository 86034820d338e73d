import type { Board } from "../../hardware/board.js";

/** What the command line knows when it opens a scenario target. */
export interface TargetOptions {
  readonly board: Board;
  /** The packed Tower Defense campaign. */
  readonly content: Uint8Array;
  /** Users' games and resources, beside the built-in ones. A board has those that were installed on it. */
  readonly cartridges?: readonly Uint8Array[];
}
