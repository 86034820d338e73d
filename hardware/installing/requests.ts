// What `quadcade install`, `list`, `remove` and `language` ask of a board: see docs/formats.md.

export const enum InstallRequest {
  /** Answered with an `Inventory`. */
  List = "installed",
  /** With `name` and `length`. Play stops. */
  Begin = "install-begin",
  /** With the cartridge's next bytes. */
  Write = "install-write",
  /** The board tries the cartridge, and only then keeps it. It starts when the session ends. */
  Commit = "install-commit",
  /** With `name`. */
  Remove = "install-remove",
}

/** With `language`. */
export const STORE_LANGUAGE = "store-language";

export interface Inventory {
  readonly maxCount: number;
  readonly maxBytes: number;
  /** In the order of their latest installs. */
  readonly cartridges: readonly InventoryItem[];
}

export interface InventoryItem {
  readonly name: string;
  readonly length: number;
  /** In English. */
  readonly title?: string;
  readonly checksum?: number;
  /** The game that a resource is for. */
  readonly game?: string;
  /** In place of the three above: why the firmware can't open it. */
  readonly fault?: string;
}
