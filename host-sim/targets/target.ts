import type { Board } from "../../hardware/boards/board.js";

/** What the command line knows when it opens a scenario target. */
export interface TargetOptions {
  readonly board: Board;
  /** The built-in games' resources, and users' games and resources. A board has its own. */
  readonly cartridges?: readonly Uint8Array[];
  /** For `qemu`: the folder that `flash --build-only` made. */
  readonly image?: string;
}
