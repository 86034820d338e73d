import type { ListedGame } from "../../../../src/console/game.js";
import { pinRecord } from "../../../../src/console/pin-save.js";
import type { Log, LogEvent } from "./log.js";

/** See `Host.saveNames`. Every session of the page adds to it. */
export const SAVE_NAMES = new Set<string>();

/**
 * A game may refuse a save that was made on other content, so after an edit a replay would stop at its list of
 * saves. This lets each game pin a `store` line's record. The player's own are left as they are.
 */
export function pinned<Line extends LogEvent>(line: Line, games: readonly ListedGame[]): Line {
  if (line.kind === "boot") return { ...line, saves: line.saves.map((save) => pinned(save, games)) };
  return line.kind === "store"
    ? { ...line, record: pinRecord(line.name, line.record, games, SAVE_NAMES) }
    : line;
}

export function pinnedLog({ entries, lengthMs }: Log, games: readonly ListedGame[]): Log {
  return { entries: entries.map(([ms, event]) => [ms, pinned(event, games)]), lengthMs };
}
