import type { Store } from "../../../../src/console/host.js";
import { recordTag } from "../protocol/record-tag.js";
import { type SaveBackend, SERVER_AWAY } from "./backends.js";
import { PendingChanges } from "./pending-changes.js";

const RETRY_MS = 2000;
/** A write that takes longer is shown as waiting. */
const SLOW_WRITE_MS = 1500;
/** Besides the first: of the writes that may have arrived with their answers lost, only the latest can have. */
const MAX_TAGS = 8;

/** The player's saves. A write never fails and never blocks: it waits, and is tried again until it is in the backend. */
export class PersistentSaves extends EventTarget implements Store {
  /** Why changes are waiting, once they have failed or been slow. */
  #delayReason: string | undefined;
  #sending = false;
  #retry: number | undefined;
  readonly #pending: PendingChanges;

  /** It dispatches `change` when a record may have been changed from outside this page. */
  constructor(private readonly backend: SaveBackend) {
    super();
    this.#pending = new PendingChanges(backend.pendingPrefix, () => this.refresh());
    if (!backend.pendingPrefix) addEventListener("storage", () => this.refresh());
    void this.#send();
  }

  get waiting(): { readonly count: number; readonly reason: string } | undefined {
    const count = this.#pending.changes.size;
    return count > 0 && this.#delayReason ? { count, reason: this.#delayReason } : undefined;
  }

  read(name: string): string | undefined {
    const change = this.#pending.changes.get(name);
    return change ? change.record : this.backend.read(name);
  }

  write(name: string, record: string | undefined): void {
    const [first, ...later] = [
      ...(this.#pending.changes.get(name)?.replaces ?? []),
      recordTag(this.read(name)),
    ];
    this.#pending.put(name, { record, replaces: [first, ...later.slice(-MAX_TAGS)], madeMs: Date.now() });
    void this.#send();
  }

  remove(name: string): void {
    this.write(name, undefined);
  }

  /** The backend has news, so it may take writes again too. */
  refresh(): void {
    this.dispatchEvent(new Event("change"));
    void this.#send();
  }

  async #send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    const slowTimer = setTimeout(() => (this.#delayReason ??= SERVER_AWAY), SLOW_WRITE_MS);
    let failure: string | undefined;
    for (const [name, change] of this.#pending.due(RETRY_MS)) {
      await this.backend.commit(name, change).then(
        () => this.#pending.confirm(name, change),
        (error: Error) => (failure = error.message),
      );
    }
    clearTimeout(slowTimer);
    this.#delayReason = failure;
    this.#sending = false;
    if (!failure && this.#pending.due(RETRY_MS).length > 0) void this.#send();
    else if (this.#pending.changes.size > 0) this.#retry = setTimeout(() => this.#send(), RETRY_MS);
  }
}
