import type { Board } from "../../hardware/boards/board.js";
import { openCartridge } from "../../src/cartridge/cartridge.js";
import { explainCosts } from "../bench/explain.js";
import { DEFAULT_BOARD } from "../boards/load-board.js";
import { fits } from "../packing/cartridges/fits.js";
import { isCartridgeFile } from "../packing/folder/game-folder.js";
import type { PackedGame } from "../packing/games/pack-game.js";
import { scenariosIn } from "../scenarios/run/scenario-files.js";
import { visible } from "../wording.js";
import type { GameReport } from "./check-game.js";

type Game = Pick<PackedGame, "path" | "bytes">;

/** Says which of `boards` a game fits. To fit none is a fault. */
export async function tryBoards(game: Game, boards: readonly Board[]): Promise<GameReport> {
  const { path, bytes } = game;
  const cartridge = openCartridge(bytes);
  const fitting: Board[] = [];
  const refusing = new Map<string, Board[]>();
  for (const board of boards) {
    const reason = (await fits(cartridge, board))?.replace(`and ${board.name} has`, "and there are");
    if (reason === undefined) fitting.push(board);
    else refusing.set(reason, [...(refusing.get(reason) ?? []), board]);
  }
  const refusals = [...refusing].map(([reason, group]) => `Does not fit ${namesOf(group)}: ${reason}`);
  if (fitting.length === 0)
    return {
      faults: [
        `${visible(path)}: no board can load it. \`flash --with\` builds a large game into the firmware`,
      ],
      summary: refusals,
    };
  const board = fitting.find(({ name }) => name === DEFAULT_BOARD) ?? fitting[0];
  const { lines, stopped } =
    cartridge.kind === "game" ? await playOnXs(game, board) : { lines: [], stopped: undefined };
  if (stopped) return { faults: [`${visible(path)}: ${stopped}`], summary: refusals };
  return { faults: [], summary: [`Fits ${namesOf(fitting)}`, ...refusals, ...lines] };
}

/** Only playing shows what a game does with the heap and with a frame's time. */
function playOnXs({ path, bytes }: Game, board: Board): ReturnType<typeof explainCosts> {
  return explainCosts(bytes, board, isCartridgeFile(path) ? [] : scenariosIn(path));
}

function namesOf(boards: readonly Board[]): string {
  return boards.map(({ name }) => name).join(", ");
}
