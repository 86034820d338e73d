// Whose the records on a board are, and whether there is room for more.

import type { InventoryItem } from "../../hardware/installing/requests.js";
import { type SavesInventory, SavesRequest } from "../../hardware/installing/saves-service.js";
import type { LogEntry } from "../../hardware/storage/flash-log.js";
import { isScopedName, isWholeName, MAX_SAVES_A_GAME, storedName } from "../../src/console/saves.js";
import type { Link } from "../link/link.js";
import { sum } from "../sum.js";
import { counted } from "../wording.js";
import { requireService } from "./install.js";

/** Ends the name of a group of records that may be several games': see `ownerOf`. */
export const UNKNOWN_ENDING = "...";

/** The records that the console writes for a game. */
const USUAL_RECORDS = ["best", "settings"];

export interface BoardSaves extends Omit<SavesInventory, "records"> {
  /** By full name, in its order. */
  readonly games: ReadonlyMap<string, readonly LogEntry[]>;
  /** The console's and the built-in games'. */
  readonly console: readonly LogEntry[];
  /** How many records the games have together. */
  readonly gameCount: number;
}

/** `guesses` are the names of games that may have been on the board. */
export async function savesOn(link: Link, guesses: readonly string[] = []): Promise<BoardSaves> {
  requireService(link, SavesRequest.List, "keep saves");
  const { records, ...rest } = await link.call<SavesInventory>({ kind: SavesRequest.List });
  const names = [
    ...link.hello.games.map(({ name }) => name),
    ...records.map(({ owner }) => owner),
    ...guesses,
  ];
  const scoped = records.filter(({ name }) => isScopedName(name));
  const owners = scoped.map((record) => ownerOf(record, names));
  const games = [...new Set(owners)]
    .sort()
    .map((owner) => [owner, scoped.filter((_, at) => owners[at] === owner)] as const);
  return {
    ...rest,
    games: new Map(games),
    console: records.filter(({ name }) => !isScopedName(name)),
    gameCount: scoped.length,
  };
}

/**
 * Version 1 of the store kept no owner, and a record's name has only the start of its game's. Where that is not
 * enough to be sure, the owner is that start and `UNKNOWN_ENDING`.
 */
function ownerOf({ name, owner }: LogEntry, games: readonly string[]): string {
  if (owner) return owner;
  const prefix = name.slice(0, name.lastIndexOf("-"));
  if (isWholeName(prefix)) return prefix;
  const isOf = (game: string) => USUAL_RECORDS.some((record) => storedName(record, game) === name);
  return [prefix, ...games].find(isOf) ?? prefix + UNKNOWN_ENDING;
}

/** What keeps the installed games from saving all that they are promised, with the fix. */
export function savesTrouble(saves: BoardSaves, installed: readonly InventoryItem[]): string | undefined {
  if (saves.isNewer)
    return "A newer Quadcade wrote the board's saves, so this firmware reads and keeps none. Flash the newer one.";
  const free = saves.gameCapacity - saves.gameCount;
  const games = installed.filter(({ game, fault }) => game === undefined && !fault);
  const wanted = sum(games, ({ name }) =>
    Math.max(0, MAX_SAVES_A_GAME - (saves.games.get(name)?.length ?? 0)),
  );
  if (free > 0 && free >= wanted) return undefined;
  const state =
    free > 0
      ? `The board has room for ${counted(free, "more save")}, and its games may need ${wanted}.`
      : "The board's room for games' saves is full, so no game can keep a new one.";
  return `${state} \`quadcade list\` shows whose they are, and \`quadcade remove --saves NAME\` frees them.`;
}
