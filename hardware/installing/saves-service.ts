import type { Store } from "../../src/console/host.js";
import { lazyList } from "../../src/index.js";
import type { LinkService } from "../../src/link/service.js";
import type { LogEntry } from "../storage/flash-log.js";
import { FlashStore } from "../storage/flash-store.js";

export const enum SavesRequest {
  /** Answered with a `SavesInventory`. */
  List = "saves",
  /** With the record's `name`. Play stops. */
  Remove = "saves-remove",
}

export interface SavesInventory {
  /** How many records all users' games may have together. */
  readonly gameCapacity: number;
  /** A later release wrote the store, so this firmware reads and writes nothing. */
  readonly isNewer: boolean;
  readonly records: readonly LogEntry[];
}

/** A board's end of what `list`, `remove --saves` and `doctor` do with saves. It serves none that did not open. */
export function savesService(store: Store, stop: () => void): LinkService {
  return {
    kinds: store instanceof FlashStore ? [SavesRequest.List, SavesRequest.Remove] : [],
    serve({ kind, name }, outcome) {
      if (kind === SavesRequest.Remove) {
        stop();
        store.remove(String(name));
        outcome.reply(null);
        return;
      }
      const { log, gameCapacity } = store as FlashStore;
      // Lazy, as all the entries at once would take a quarter of the heap.
      const records = lazyList(log.size, (row) => log.entryAt(row));
      outcome.reply({ gameCapacity, isNewer: log.isNewer, records });
    },
  };
}
