// What a user's game costs a board, in a beginner's words.
import type { Board } from "../../hardware/boards/board.js";
import { visible } from "../wording.js";
import { type FrameCosts, frameCosts, panelMs, sum } from "./frame-costs.js";
import { Column } from "./guest/bench-plan.js";
import { FRAME_COMPUTRONS, PANEL_MS } from "./limits.js";
import { measuringOnly } from "./plan.js";
import { type FunctionCost, play, type Recording, type Workload } from "./play.js";

const FULL_RATE = 60;
const NAMED_FUNCTIONS = 4;
/** A collection takes part of a frame, so one every few seconds can be seen. */
const SECONDS_BETWEEN_COLLECTIONS = 2;

const figure = (value: number) => Math.round(value).toLocaleString("en");

/** For `check`: what share of a frame the game takes, and advice. */
export async function explainCosts(
  workload: Workload,
  board: Board,
): Promise<{ lines: string[]; stutters: boolean }> {
  const recording = await play(workload, { board });
  const costs = frameCosts(recording);
  return {
    lines: [speedLine(costs, board), ...(await advice(workload, recording, board))],
    stutters: framesPerSecond(costs, board) < FULL_RATE,
  };
}

export function speedLine(costs: FrameCosts, board: Board): string {
  const share = figure((100 * costs.computrons.p99) / FRAME_COMPUTRONS);
  const rate = framesPerSecond(costs, board);
  const panel = hasPanel(board)
    ? `, and ${panelMs(costs.panelBytes.p99).toFixed(1)} ms to reach a panel`
    : "";
  return `A busy frame takes ${share}% of the work that a board is estimated to afford${panel}. Expect ${rate} frames a second${rate < FULL_RATE ? " at such times" : ""}.`;
}

/** In the busy frames, by whichever is slower: the script, or the wire to the panel. */
export function framesPerSecond({ computrons, panelBytes }: FrameCosts, board: Board): number {
  const byPanel = hasPanel(board) ? 1000 / panelMs(panelBytes.p99) : FULL_RATE;
  return Math.max(
    1,
    Math.floor(Math.min(FULL_RATE, byPanel, (FULL_RATE * FRAME_COMPUTRONS) / computrons.p99)),
  );
}

function hasPanel({ display }: Board): boolean {
  return display.kind !== "vga";
}

/** A paragraph for each budget that is missed. */
export async function advice(workload: Workload, recording: Recording, board: Board): Promise<string[]> {
  const costs = frameCosts(recording);
  const lines: string[] = [];
  const profileOf = async (steps = workload.steps) =>
    (await play({ ...workload, steps }, { board, profile: true })).profile;

  if (costs.computrons.p99 > FRAME_COMPUTRONS) {
    const work = recording.column(Column.Computrons);
    const slowMs = recording.column(Column.TimeMs).filter((_, frame) => work[frame] > FRAME_COMPUTRONS);
    const slowest = ranked(await profileOf(measuringOnly(workload.steps, slowMs)), "computrons");
    lines.push(
      `It will stutter on a board: ${figure((100 * slowMs.length) / costs.frames)} frames in 100 do too much, the busy ones ${(costs.computrons.p99 / FRAME_COMPUTRONS).toFixed(1)} times what fits in 1/60 s. In those, the work is in ${slowest}. Lay the scene out only when \`fresh\`, and let a Group move, draw and compare many things for you.`,
    );
  }
  if (costs.collections > 1 && costs.collections * SECONDS_BETWEEN_COLLECTIONS > costs.frames / FULL_RATE) {
    lines.push(
      `It makes much garbage, ${figure(costs.allocatedBytes.mean)} bytes a frame, and a board pauses to clear that away. It comes from ${ranked(await profileOf(), "allocatedBytes")}. Make objects, arrays and texts once, and use them again.`,
    );
  }
  const wireMs = hasPanel(board) ? panelMs(costs.panelBytes.p99) : 0;
  if (wireMs > PANEL_MS) {
    const outcome =
      wireMs > 1000 / FULL_RATE
        ? `so a panel shows about ${Math.floor(1000 / wireMs)} pictures a second, though the game keeps its speed`
        : `where ${PANEL_MS} ms leaves room to spare`;
    lines.push(
      `Much of the picture changes at once: a busy frame takes ${wireMs.toFixed(1)} ms to reach a panel, ${outcome}. Only pixels that change are sent. So if the game scrolls, give the sky and the ground wide areas of one colour, and keep a detailed backdrop still or leave it out. If not, move fewer or smaller things.`,
    );
  }
  return lines;
}

function ranked(profile: readonly FunctionCost[], cost: "computrons" | "allocatedBytes"): string {
  const total = sum(profile.map((each) => each[cost]));
  return profile
    .toSorted((one, other) => other[cost] - one[cost])
    .slice(0, NAMED_FUNCTIONS)
    .filter((each) => each[cost] * 20 >= total)
    .map((each) => `${visible(each.name)} (${figure((100 * each[cost]) / total)}%)`)
    .join(", ");
}
