// What a user's game costs a board, in a beginner's words.

import type { Board } from "../../hardware/boards/board.js";
import { sum } from "../sum.js";
import { counted, visible } from "../wording.js";
import { frameCosts } from "./frame-costs.js";
import { expectedFrameRate, FULL_RATE } from "./frame-rate.js";
import { Column } from "./guest/bench-plan.js";
import { FRAME_COMPUTRONS, PANEL_MS } from "./limits.js";
import { measuringOnly } from "./plan.js";
import { type FunctionCost, play, type Recording, type Workload } from "./play.js";

const NAMED_FUNCTIONS = 4;
/** A collection takes part of a frame, so one every few seconds can be seen. */
const SECONDS_BETWEEN_COLLECTIONS = 2;

const figure = (value: number) => Math.round(value).toLocaleString("en");

/** What share of a frame a game takes, then advice. */
export async function explainCosts(
  workload: Workload,
  recording: Recording,
  board: Board,
): Promise<{ lines: string[]; stutters: boolean }> {
  const costs = frameCosts(recording, board.display);
  const share = figure((100 * costs.computrons.p99) / FRAME_COMPUTRONS);
  const rate = expectedFrameRate(recording, board.display);
  const panel =
    board.display.kind === "vga" ? "" : `, and ${costs.panelMs.p99.toFixed(1)} ms to reach a panel`;
  const summary =
    `A busy frame takes ${share}% of the work that a board is estimated to afford${panel}. ` +
    (rate < FULL_RATE
      ? `Expect about ${counted(rate, "picture")} a second on ${board.name}.`
      : `Expect ${FULL_RATE} pictures a second.`);
  return {
    lines: [summary, ...(await advice(workload, recording, board))],
    stutters: rate < FULL_RATE || costs.computrons.p99 > FRAME_COMPUTRONS,
  };
}

/** A paragraph for each budget that is missed. */
async function advice(workload: Workload, recording: Recording, board: Board): Promise<string[]> {
  const costs = frameCosts(recording, board.display);
  const lines: string[] = [];
  const profileOf = async (steps = workload.steps) =>
    (await play({ ...workload, steps }, { board, profile: true })).profile;

  if (costs.computrons.p99 > FRAME_COMPUTRONS) {
    const work = recording.column(Column.Computrons);
    const slowMs = recording.column(Column.TimeMs).filter((_, frame) => work[frame] > FRAME_COMPUTRONS);
    const slowest = ranked(await profileOf(measuringOnly(workload.steps, slowMs)), "computrons");
    lines.push(
      `It will stutter on a board: ${figure((100 * slowMs.length) / costs.frames)} frames in 100 do too much, the busy ones ${(costs.computrons.p99 / FRAME_COMPUTRONS).toFixed(1)} times what fits in 1/60 s. In those, the work is in ${slowest}. Spread such work over several frames, and let a Group move, draw and compare many things for you.`,
    );
  }
  if (costs.collections > 1 && costs.collections * SECONDS_BETWEEN_COLLECTIONS > costs.frames / FULL_RATE) {
    lines.push(
      `It makes much garbage, ${figure(costs.allocatedBytes.mean)} bytes a frame, and a board pauses to clear that away. It comes from ${ranked(await profileOf(), "allocatedBytes")}. Make objects, arrays and texts once, and use them again.`,
    );
  }
  if (costs.panelMs.p99 > PANEL_MS) {
    const wiring =
      "spi" in board.display && board.display.spi === "sdk"
        ? ' In the board\'s file, "spi": "direct" is several times faster for this.'
        : "";
    lines.push(
      `Much of the picture changes at once, and ${PANEL_MS} ms a frame is what a panel always has time for. The game keeps its speed, and shows fewer pictures. Only pixels that change are sent, so scrolling is cheap over flat colours and slow over fine patterns. Give the backdrop large areas of one colour, or draw it before scene.camera so that it stands still.${wiring}`,
    );
  }
  return lines;
}

function ranked(profile: readonly FunctionCost[], cost: "computrons" | "allocatedBytes"): string {
  const total = sum(profile, (each) => each[cost]);
  return profile
    .toSorted((one, other) => other[cost] - one[cost])
    .slice(0, NAMED_FUNCTIONS)
    .filter((each) => each[cost] * 20 >= total)
    .map((each) => `${visible(each.name)} (${figure((100 * each[cost]) / total)}%)`)
    .join(", ");
}
