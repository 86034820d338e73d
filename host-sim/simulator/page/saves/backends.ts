import { notify } from "../browser/notice.js";
import { ifStorageWorks, store } from "../browser/storage.js";
import type { SavesListing } from "../protocol/setup.js";
import { words } from "../text/words.js";
import type { Change } from "./pending-changes.js";

export const SERVER_AWAY = "quadcade play does not answer";

/** Where saves last. */
export interface SaveBackend {
  /** Where changes for it may wait in local storage. */
  readonly pendingPrefix?: string;
  /** Never waits, and never throws. */
  read(name: string): string | undefined;
  /** Rejects with the reason, in English. */
  commit(name: string, change: Change): Promise<void>;
}

/** An exported page's. */
export const BROWSER_BACKEND: SaveBackend = {
  read: (name) => ifStorageWorks(() => localStorage.getItem(`quadcade:${name}`)) ?? undefined,
  async commit(name, { record }) {
    if (!store("localStorage", `quadcade:${name}`, record))
      throw new Error("the browser’s storage is full or forbidden");
  },
};

/** A suspended server answers when it wakes. This is for a forwarded port that has died in silence. */
const GIVE_UP_MS = 30_000;
const CHANGED_ELSEWHERE = 412;

/** The data folder, through `quadcade play`. The page has a copy of it, so a stalled server stalls no game. */
export class FolderBackend implements SaveBackend {
  readonly pendingPrefix: string;

  constructor(private listing: SavesListing) {
    this.pendingPrefix = `quadcade-waiting:${listing.folder}:`;
  }

  learn(listing: SavesListing): void {
    const { folder, takenMs } = this.listing;
    if (listing.folder === folder && listing.takenMs >= takenMs) this.listing = listing;
  }

  read(name: string): string | undefined {
    const { records } = this.listing;
    return Object.hasOwn(records, name) ? records[name] : undefined;
  }

  async commit(name: string, { record, replaces }: Change): Promise<void> {
    const response = await fetch(`/saves/${name}?folder=${this.listing.folder}`, {
      method: record === undefined ? "DELETE" : "PUT",
      headers: { "If-Match": replaces.join(", ") },
      body: record,
      keepalive: true,
      signal: AbortSignal.timeout(GIVE_UP_MS),
    }).catch(() => Promise.reject(new Error(SERVER_AWAY)));
    if (!response.ok && response.status !== CHANGED_ELSEWHERE) throw new Error(await response.text());
    this.learn(await response.json());
    if (!response.ok && record !== undefined) notify(words.setAside(name));
  }
}
