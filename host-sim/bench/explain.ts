// What a user's game costs a board, in a beginner's words.
import type { Board } from "../../hardware/boards/board.js";
import { openCartridge } from "../../src/cartridge/cartridge.js";
import { heapBytes } from "../engines/xs/board-memory.js";
import { BUILT_IN_NAMES } from "../scenarios/format/parse.js";
import { readScenario } from "../scenarios/run/scenario-files.js";
import { gameCalls } from "../targets/stack.js";
import { UserError } from "../user-error.js";
import { visible, visibleLines } from "../wording.js";
import { frameCosts, panelMs, sum } from "./frame-costs.js";
import { Column } from "./guest/bench-plan.js";
import { FRAME_COMPUTRONS, PANEL_MS } from "./limits.js";
import { blindPlan, measuringOnly } from "./plan.js";
import { type FunctionCost, play, type Recording, type Workload } from "./play.js";
import { newcomer } from "./players.js";

const NAMED_FUNCTIONS = 4;
/** A collection takes part of a frame, so one every few seconds can be seen. */
const SECONDS_BETWEEN_COLLECTIONS = 2;
const TIGHT_HEAP = 0.85;

const figure = (value: number) => Math.round(value).toLocaleString("en");
const kiB = (bytes: number) => figure(bytes / 1024);

/** For `check`. The game runs on XS alone, so its scenarios' expectations are left to `run`. */
export async function explainCosts(
  cartridge: Uint8Array,
  board: Board,
  scenarioPaths: readonly string[],
): Promise<{ lines: string[]; stopped?: string }> {
  const { name } = openCartridge(cartridge);
  const scenarios = await Promise.all(
    scenarioPaths.map((path) => readScenario(path, [...BUILT_IN_NAMES, name])),
  );
  const plans = scenarios.filter(({ faults }) => faults.length === 0).map(({ steps }) => blindPlan(steps));
  const steps = [newcomer(name), ...plans].flatMap((plan) => [{ kind: "power-cycle" } as const, ...plan]);
  const workload: Workload = {
    subject: "console",
    steps,
    cartridges: [cartridge],
  };
  try {
    const recording = await play(workload, { board });
    const { computrons, peakHeapBytes } = frameCosts(recording);
    const share = figure((100 * computrons.p99) / FRAME_COMPUTRONS);
    const summary = `A busy frame takes ${share}% of the work that a board is estimated to afford, and the game with the console ${kiB(peakHeapBytes)} of ${kiB(heapBytes(board.xsMemoryKiB))} KiB of memory.`;
    return { lines: [summary, ...(await advice(workload, recording, board))] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { lines: [], stopped: explainStop(error.message, board) };
  }
}

/** XS's reason for ending a run, with what to do about it. */
export function explainStop(reason: string, board: Board): string {
  const [first, ...calls] = visibleLines(reason).split("\n");
  const stack = gameCalls(calls);
  const where = stack.length > 0 ? `\nIt happened\n${stack.join("\n")}` : "";
  if (/heap is full/.test(first)) {
    return `The game runs out of memory: a board has ${kiB(heapBytes(board.xsMemoryKiB))} KiB for it and the console. Look for a list that only grows. Keep many things of one sort in a Group, and many numbers in a typed array such as Int16Array.${where}`;
  }
  if (/stack is full/.test(first))
    return `The game's functions call each other too deeply for a board. Use a loop in place of recursion.${where}`;
  return first.replace("Uncaught exception on XS", "The game stopped") + where;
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
    const dearest = ranked(await profileOf(measuringOnly(workload.steps, slowMs)), "computrons");
    lines.push(
      `It will stutter on a board: ${figure((100 * slowMs.length) / costs.frames)} frames in 100 do too much, the busy ones ${(costs.computrons.p99 / FRAME_COMPUTRONS).toFixed(1)} times what fits in 1/60 s. In those, the work is in ${dearest}. Lay the scene out only when \`fresh\`, and let a Group move, draw and compare many things for you.`,
    );
  }
  if (costs.collections > 1 && costs.collections * SECONDS_BETWEEN_COLLECTIONS > costs.frames / 60) {
    lines.push(
      `It makes much garbage, ${figure(costs.allocatedBytes.mean)} bytes a frame, and a board pauses to clear that away. It comes from ${ranked(await profileOf(), "allocatedBytes")}. Make objects, arrays and texts once, and use them again.`,
    );
  }
  if (costs.peakHeapBytes > TIGHT_HEAP * heapBytes(board.xsMemoryKiB))
    lines.push(
      "Memory is nearly full. Keep many things of one sort in a Group, and many numbers in a typed array.",
    );
  if (board.display.kind !== "vga" && panelMs(costs.panelBytes.p99) > PANEL_MS) {
    lines.push(
      `Too much of the picture changes at once: a busy frame takes ${panelMs(costs.panelBytes.p99)} ms to reach a panel, where ${PANEL_MS} ms is the most for smooth play. Keep the background still, and move fewer or smaller things.`,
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
