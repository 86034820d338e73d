import type { ListedGame } from "./game.js";
import { GameRuntime } from "./game-runtime.js";
import { MemoryStore } from "./memory-store.js";
import { Random } from "./random.js";
import { encodeRecord, type RecordKind, Saves, storedName } from "./saves.js";

/**
 * A stored record as a recording should hold it: see `GameDefinition.pinSave`. `saveNames` is the host's set of that
 * name. A record of a game that has not used it stays as it is, and so does one whose game throws.
 */
export function pinRecord(
  stored: string,
  record: string,
  games: readonly ListedGame[],
  saveNames: Iterable<string>,
): string {
  const anyRecord: RecordKind<{ data: unknown; version: number }> = {
    name: stored,
    version: Infinity,
    parse: (data, version) => ({ data, version }),
  };
  const saved = new Saves(new MemoryStore([[stored, record]]), () => {}).read(anyRecord);
  if (!saved) return record;
  let { data } = saved;
  for (const game of games) {
    const name = [stored, ...saveNames].find((each) => storedName(each, game.saveScope) === stored);
    if (name === undefined) continue;
    try {
      const definition = game.load(new GameRuntime(game.art, new Random(0)));
      data = definition.pinSave?.(name, data, game.content ?? new Uint8Array()) ?? data;
    } catch {
      // The game meets its own fault when it is played.
    }
  }
  return data === saved.data ? record : encodeRecord(saved.version, data);
}
