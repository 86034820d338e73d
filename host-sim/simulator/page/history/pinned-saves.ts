import type { ListedGame } from "../../../../src/console/game.js";
import { MemoryStore } from "../../../../src/console/memory-store.js";
import { encodeRecord, type RecordKind, Saves } from "../../../../src/console/saves.js";
import type { Log, LogEvent } from "./log.js";

/**
 * A game may refuse a save that was made on other content, so after an edit a replay would stop at its list of
 * saves. This lets each game fix the standing of a `store` line's record. The player's own are left as they are.
 */
export function pinned<Line extends LogEvent>(line: Line, games: readonly ListedGame[]): Line {
  if (line.kind === "boot") return { ...line, saves: line.saves.map((save) => pinned(save, games)) };
  if (line.kind !== "store") return line;
  const { name, record } = line;
  const anyRecord: RecordKind<{ data: unknown; version: number }> = {
    name,
    version: Infinity,
    parse: (data, version) => ({ data, version }),
  };
  const saved = new Saves(new MemoryStore([[name, record]]), () => {}).read(anyRecord);
  if (!saved) return line;
  let { data } = saved;
  for (const game of games)
    if (!("load" in game) && game.pinSave && game.content) data = game.pinSave(name, data, game.content);
  return data === saved.data ? line : { ...line, record: encodeRecord(saved.version, data) };
}

export function pinnedLog({ entries, lengthMs }: Log, games: readonly ListedGame[]): Log {
  return { entries: entries.map(([ms, event]) => [ms, pinned(event, games)]), lengthMs };
}
