import { MemoryStore } from "../../../../src/console/memory-store.js";

/** The player's lasting saves, and who must hear of their use. */
export interface SavesLink {
  read(name: string): string | undefined;
  /** The console reads a record for the first time, and a replay would not find it so. */
  found(name: string, record: string | undefined): void;
  /** A record has changed since the console met it. */
  changed(name: string, record: string | undefined): void;
  /** The console writes a record, or removes it. */
  put(name: string, record: string | undefined): void;
}

/**
 * What a session's console takes for its store. In live play it reads through to the player's saves, and
 * reports what it finds there, so a replay can be given the same records at the same moments and need no saves.
 */
export class SessionStore extends MemoryStore {
  #link: SavesLink | undefined;
  /** The records that the console has read or written, and so may hold a copy of. */
  readonly #met = new Set<string>();

  /** Runs one step of live play. */
  live<Result>(link: SavesLink | undefined, step: () => Result): Result {
    this.#link = link;
    const result = step();
    this.#link = undefined;
    return result;
  }

  /** Brings in each record that has changed since the console met it. Returns whether there was any. */
  catchUp(link: SavesLink): boolean {
    return [...this.#met].filter((name) => this.#import(link, name, "changed")).length > 0;
  }

  /** The next read of each record goes through again. */
  forget(): void {
    this.#met.clear();
  }

  override read(name: string): string | undefined {
    if (this.#link && !this.#met.has(name)) this.#import(this.#link, name, "found");
    this.#met.add(name);
    return super.read(name);
  }

  override write(name: string, record: string): void {
    this.#link?.put(name, record);
    this.#met.add(name);
    super.write(name, record);
  }

  override remove(name: string): void {
    this.#link?.put(name, undefined);
    this.#met.add(name);
    super.remove(name);
  }

  #import(link: SavesLink, name: string, news: "found" | "changed"): boolean {
    const record = link.read(name);
    if (record === super.read(name)) return false;
    if (record === undefined) super.remove(name);
    else super.write(name, record);
    link[news](name, record);
    return true;
  }
}
