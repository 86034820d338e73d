import type { Board } from "../../hardware/boards/board.js";
import { countInstructions } from "./callgrind.js";
import { type Spread, spreadOf } from "./frame-costs.js";
import { Column } from "./guest/bench-plan.js";
import { play, type Workload } from "./play.js";

/** Callgrind's flags for what counts. */
const COUNTED = {
  // Less the stand-in for a display, which compares each pixel that it is sent.
  renderer: ["--toggle-collect=qcRendererShow", "--toggle-collect=receive_rows"],
  // Measuring the live heap forces a collection, which no board makes.
  wholeFrame: ["--toggle-collect=get_live_bytes", "--collect-atstart=yes"],
};

/** Machine instructions a frame: the C renderer's, or all, with XS's interpreter and the engine's C. */
export async function frameInstructions(
  part: keyof typeof COUNTED,
  workload: Workload,
  board: Board,
): Promise<Spread> {
  const { result, parts } = await countInstructions(COUNTED[part], (under) =>
    play(workload, { board, under }),
  );
  return spreadOf(result.column(Column.Mark).map((mark) => parts[mark]));
}
