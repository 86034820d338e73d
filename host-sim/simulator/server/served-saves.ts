import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import { join, resolve } from "node:path";
import { checkStorable } from "../../../src/console/store-limits.js";
import { writeOutput } from "../../files/files.js";
import { FolderStore } from "../../files/folder-store.js";
import { watchFolders } from "../../files/watch-folders.js";
import { recordTag } from "../page/protocol/record-tag.js";
import type { SavesListing } from "../page/protocol/setup.js";

/** The data folder, as the pages see it. It tells of each change, whether a page or another program made it. */
export class ServedSaves extends EventEmitter<{ change: [] }> {
  /** Stands for the folder's path, which a page need not know. */
  readonly id: string;
  readonly #store: FolderStore;

  constructor(folder: string) {
    super();
    this.id = createHash("sha256").update(resolve(folder)).digest("hex").slice(0, 16);
    this.#store = new FolderStore(folder);
    void watchFolders([folder], async () => void this.emit("change"));
  }

  list(): SavesListing {
    const store = this.#store;
    const takenMs = performance.timeOrigin + performance.now();
    try {
      const records = store.names().flatMap((name) => {
        const record = store.read(name);
        return record === undefined ? [] : [[name, record]];
      });
      return { folder: this.id, takenMs, records: Object.fromEntries(records), faults: store.faults() };
    } catch (error) {
      return { folder: this.id, takenMs, records: {}, faults: [(error as Error).message] };
    }
  }

  read(name: string): string | undefined {
    return this.#store.read(name);
  }

  /**
   * Writes a record, or removes it. `replaces` has the tags of those that the page knew of. If the folder holds
   * another, both are somebody's work: that one stays, this one is set aside, and the result is false.
   */
  change(name: string, record: string | undefined, replaces?: readonly string[]): boolean {
    checkStorable(name, record);
    const present = this.read(name);
    if (present !== record && replaces?.includes(recordTag(present)) === false) {
      if (record !== undefined) writeOutput(join(this.#store.folder, `${name}.unsent`), `${record}\n`);
      return false;
    }
    if (record === undefined) this.#store.remove(name);
    else this.#store.write(name, record);
    this.emit("change");
    return true;
  }
}
