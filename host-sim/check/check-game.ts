import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Board } from "../../hardware/boards/board.js";
import { openCartridge } from "../../src/cartridge/cartridge.js";
import { shortName } from "../../src/console/game-name.js";
import { say } from "../../src/console/language.js";
import { builtInBoards, loadBoard } from "../boards/load-board.js";
import { findingLines, GameFaults } from "../packing/folder/faults.js";
import { isCartridgeFile, mainFilesOf } from "../packing/folder/game-folder.js";
import { packFolder } from "../packing/games/pack-folder.js";
import { packGame } from "../packing/games/pack-game.js";
import { userMessage } from "../user-error.js";
import { counted, kibibytes, quoted } from "../wording.js";
import { artLines } from "./art-lines.js";
import { typeFaults } from "./check-types.js";
import type { GameReport } from "./game-report.js";
import { tryBoards } from "./try-boards.js";

/** Each game keeps a core busy, and its type check most of another. */
const AT_ONCE = Math.ceil(availableParallelism() / 2) + 1;

type PathReport = GameReport & { readonly path: string };

/** Checks several at once, and gives their reports in order. */
export async function* checkGames(paths: readonly string[], board?: string): AsyncIterable<PathReport> {
  const running: Promise<PathReport>[] = [];
  for (const path of paths) {
    const report = checkGame(path, board).then((each) => ({ ...each, path }));
    // Its failure is thrown in its turn.
    report.catch(() => {});
    if (running.push(report) === AT_ONCE) yield* running.splice(0, 1);
  }
  yield* running;
}

/** Checks a game's folder or a cartridge, on one board or on each built-in one. Its code runs on XS or not at all. */
export function checkGame(path: string, board?: string): Promise<GameReport> {
  const boards = board === undefined ? builtInBoards() : [loadBoard(board)];
  return isCartridgeFile(path) ? checkCartridge(path, boards) : checkFolder(path, boards);
}

async function checkCartridge(path: string, boards: readonly Board[]): Promise<GameReport> {
  const game = await packGame(path).catch(userMessage);
  if (typeof game === "string") return { faults: [game], summary: [] };
  const trial = await tryBoards(game, boards);
  return { ...trial, summary: [headline(game.bytes), ...trial.summary] };
}

async function checkFolder(folder: string, boards: readonly Board[]): Promise<GameReport> {
  const [packed, types] = await Promise.all([
    packFolder(folder).catch((error) => (error instanceof GameFaults ? error : Promise.reject(error))),
    checkTypes(folder),
  ]);
  if (packed instanceof GameFaults) {
    // The compiler has its own words for most of them, and ours say what to do.
    const isNew = (line: string) => !packed.lines.some((other) => lineOf(other) === lineOf(line));
    return { faults: [...packed.lines, ...types.faults.filter(isNew)], summary: [] };
  }
  const trial = await tryBoards({ path: folder, bytes: packed.bytes }, boards);
  return {
    ...trial,
    faults: [...types.faults, ...trial.faults],
    summary: [
      headline(packed.bytes),
      ...types.summary,
      ...artLines(packed),
      "Text: the font has every character",
      ...(packed.libraries.length > 0 ? [`Libraries: ${packed.libraries.join(", ")}`] : []),
      ...trial.summary,
    ],
  };
}

async function checkTypes(folder: string): Promise<GameReport> {
  const [main] = mainFilesOf(folder);
  if (!main.endsWith(".ts"))
    return { faults: [], summary: [`Types: skipped, since they are read from game.ts, and this is ${main}`] };
  const findings = await typeFaults(realpathSync(folder), [main]);
  if (!findings) {
    const reason =
      "the game imports a file from outside its folder. Copy that in, or install it as an npm library";
    return { faults: [], summary: [`Types: skipped, since ${reason}`] };
  }
  const faults = findingLines(folder, findings);
  return { faults, summary: [`Types: ${faults.length > 0 ? counted(faults.length, "fault") : "valid"}`] };
}

function lineOf(fault: string): string | undefined {
  return /^.*?:\d+:/.exec(fault)?.[0];
}

function headline(bytes: Uint8Array): string {
  const { kind, name, title, boardBytes } = openCartridge(bytes);
  return `${kind === "game" ? "Game" : "Resource"} ${shortName(name)}, ${quoted(say(title, "en"))}: ${kibibytes(boardBytes.length)} on a board`;
}
