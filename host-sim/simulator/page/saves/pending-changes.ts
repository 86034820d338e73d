import { ifStorageWorks, store } from "../browser/storage.js";

/** A write or, with no `record`, a removal. */
export interface Change {
  readonly record?: string;
  /** The tags of the records that it was made in knowledge of, and so may replace. */
  readonly replaces: readonly string[];
  /** By the calendar. */
  readonly madeMs: number;
}

/** Changes that are not yet on disk. With a `prefix` they are in local storage too, for other tabs and a reload. */
export class PendingChanges {
  readonly changes = new Map<string, Change>();
  readonly #madeHere = new WeakSet<Change>();

  constructor(
    private readonly prefix: string | undefined,
    onOtherTab: () => void,
  ) {
    if (prefix === undefined) return;
    const load = (key: string | null) => {
      if (!key?.startsWith(prefix)) return;
      const change: Change | null = JSON.parse(localStorage.getItem(key) ?? "null");
      if (change) this.changes.set(key.slice(prefix.length), change);
      else this.changes.delete(key.slice(prefix.length));
    };
    ifStorageWorks(() => Object.keys(localStorage).forEach(load));
    addEventListener("storage", ({ key }) => {
      load(key);
      onOtherTab();
    });
  }

  /** This tab's changes, and those that another has left for `ageMs`. Sending its fresh ones would race with it. */
  due(ageMs: number): [name: string, change: Change][] {
    return [...this.changes].filter(
      ([, change]) => this.#madeHere.has(change) || Math.abs(Date.now() - change.madeMs) >= ageMs,
    );
  }

  put(name: string, change: Change): void {
    this.#madeHere.add(change);
    this.changes.set(name, change);
    if (this.prefix) store("localStorage", this.prefix + name, JSON.stringify(change));
  }

  /** `change` has arrived. A later one of the same name still waits. */
  confirm(name: string, change: Change): void {
    if (this.changes.get(name)?.record !== change.record) return;
    this.changes.delete(name);
    if (this.prefix) store("localStorage", this.prefix + name, undefined);
  }
}
