import type { Store } from "../../../../src/console/host.js";
import type { Mark } from "./log.js";

/** Longer than a chord. */
const KEPT_MS = 2000;

interface Written {
  readonly at: Mark;
  readonly name: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** Changes the player's saves, and remembers the last moments' changes, so that a chord can take them back. */
export class SaveJournal {
  #written: Written[] = [];

  constructor(private readonly saves: Store) {}

  change(at: Mark, name: string, record: string | undefined): void {
    this.#written = this.#written.filter((each) => each.at.timeMs > at.timeMs - KEPT_MS);
    this.#written.push({ at, name, before: this.saves.read(name), after: record });
    this.#put(name, record);
  }

  /** A record that another tab has changed since stays as it is. */
  takeBack(mark: Mark): void {
    for (const { at, name, before, after } of this.#written.splice(0).reverse()) {
      const later = at.timeMs >= mark.timeMs && at.entries >= mark.entries;
      if (later && this.saves.read(name) === after) this.#put(name, before);
    }
  }

  /** The log has moved, so the marks no longer hold. */
  forget(): void {
    this.#written = [];
  }

  #put(name: string, record: string | undefined): void {
    if (record === undefined) this.saves.remove(name);
    else this.saves.write(name, record);
  }
}
