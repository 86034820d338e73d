import type { Board } from "../../hardware/boards/board.js";
import { openCartridge } from "../../src/cartridge/cartridge.js";
import { explainCosts } from "../bench/explain.js";
import { play, type Workload } from "../bench/play.js";
import { DEFAULT_BOARD } from "../boards/load-board.js";
import { missingButtons } from "../boards/missing-buttons.js";
import { heapBytes } from "../engines/xs/board-memory.js";
import { fits } from "../engines/xs/fits.js";
import { loadResource, type Resource } from "../packing/campaigns/resource.js";
import { isCartridgeFile } from "../packing/folder/game-folder.js";
import type { PackedGame } from "../packing/games/pack-game.js";
import { BUILT_IN_NAMES } from "../scenarios/format/parse.js";
import type { Step } from "../scenarios/format/steps.js";
import { readScenario, scenariosIn } from "../scenarios/run/scenario-files.js";
import { visible, visibleLines } from "../wording.js";
import type { GameReport } from "./game-report.js";
import { type Trial, trial } from "./trial.js";

const TIGHT_HEAP = 0.9;

let builtInResource: Resource | undefined;

/** Says which of `boards` a game fits. To fit none is a fault. */
export async function tryBoards(
  { path, bytes }: Omit<PackedGame, "name">,
  boards: readonly Board[],
): Promise<GameReport> {
  const cartridge = openCartridge(bytes);
  const reasons = new Map<Board, string>();
  for (const board of boards) {
    const reason = await fits(cartridge, board, "there are");
    if (reason) reasons.set(board, reason);
  }
  const loading = boards.filter((board) => !reasons.has(board));
  if (loading.length === 0) {
    const fault = `${visible(path)}: no board can load it. \`flash --with\` builds a large game into the firmware`;
    return { faults: [fault], summary: refusalLines(reasons) };
  }
  if (cartridge.kind !== "game")
    return { faults: [], summary: [`Fits ${namesOf(loading)}`, ...refusalLines(reasons)] };

  builtInResource ??= loadResource();
  const game = { name: cartridge.name, path, bytes };
  const trials = await trialsOn(loading, game, builtInResource);
  const passes = [...trials].flatMap(([board, each]) =>
    each.stopped === undefined ? { board, ...each } : [],
  );
  if (passes.length === 0) {
    const { stopped } = [...trials.values()].at(-1) as Trial;
    return { faults: [`${visible(path)}: ${visibleLines(`${stopped}`)}`], summary: refusalLines(reasons) };
  }
  for (const [board, { stopped }] of trials)
    if (stopped) reasons.set(board, `When it is played, ${stopped.replace(/\n\s*/g, " ")}`);

  const fitting = boards.filter((board) => !reasons.has(board));
  const { board, plan, peakHeapBytes } =
    passes.find((each) => each.board.name === DEFAULT_BOARD) ?? passes[0];
  const workload: Workload = { subject: "console", steps: plan, cartridges: [builtInResource.bytes, bytes] };
  const { lines, stutters } = await explainCosts(workload, await play(workload, { board }), board);
  return {
    faults: [],
    stutters,
    summary: [
      `Fits ${namesOf(fitting)}`,
      ...refusalLines(reasons),
      ...missingButtons(cartridge.buttons, fitting),
      memoryLine(peakHeapBytes, heapBytes(board.xsMemoryKiB)),
      ...lines,
    ],
  };
}

/** Boards differ in their heap, and in what they keep there. A game that passes on one passes on each with more room. */
async function trialsOn(
  boards: readonly Board[],
  game: PackedGame,
  resource: Resource,
): Promise<Map<Board, Trial>> {
  const scenarios = await scenariosOf(game);
  const trials = new Map<Board, Trial>();
  const fullestFirst = boards.toSorted(
    (one, other) =>
      one.xsMemoryKiB - other.xsMemoryKiB ||
      Number(!one.touch) - Number(!other.touch) ||
      pinCount(other) - pinCount(one),
  );
  for (const board of fullestFirst) {
    const known = [...trials].find(([other, { stopped }]) =>
      stopped === undefined ? hasRoomOf(board, other) : hasRoomOf(other, board),
    );
    trials.set(board, known?.[1] ?? (await trial({ resource, games: [game] }, scenarios, board)));
  }
  return trials;
}

function hasRoomOf(board: Board, other: Board): boolean {
  return (
    board.xsMemoryKiB >= other.xsMemoryKiB &&
    (!board.touch || other.touch !== undefined) &&
    pinCount(board) <= pinCount(other)
  );
}

function pinCount({ buttons }: Board): number {
  return Object.keys(buttons).length;
}

/** `run` reports those that do not parse. */
async function scenariosOf({ name, path }: PackedGame): Promise<(readonly Step[])[]> {
  const paths = isCartridgeFile(path) ? [] : scenariosIn(path);
  const files = await Promise.all(paths.map((each) => readScenario(each, [...BUILT_IN_NAMES, name], name)));
  return files.filter(({ faults }) => faults.length === 0).map(({ steps }) => steps);
}

function memoryLine(usedBytes: number, allBytes: number): string {
  const line = `On a board that is full of other games, it and the console take ${Math.ceil(usedBytes / 1024)} of ${allBytes / 1024} KiB of memory.`;
  return usedBytes > TIGHT_HEAP * allBytes
    ? `${line} That is nearly full: keep many things of one sort in a Group, and many numbers in a typed array.`
    : line;
}

function refusalLines(reasons: ReadonlyMap<Board, string>): string[] {
  return [...new Set(reasons.values())].map((reason) => {
    const group = [...reasons.keys()].filter((board) => reasons.get(board) === reason);
    return `Does not fit ${namesOf(group)}: ${reason}`;
  });
}

function namesOf(boards: readonly Board[]): string {
  return boards.map(({ name }) => name).join(", ");
}
