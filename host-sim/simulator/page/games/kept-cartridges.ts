import { ifStorageWorks, store } from "../browser/storage.js";

/** A cartridge that was dropped on the page or, with no `text`, the removal of one. It is JSON data. */
export interface Drop {
  readonly name: string;
  /** Its file, in base 64. */
  readonly text?: string;
  /** Stands for the command's own cartridges that it took the place of, as they were then. */
  readonly hides?: string;
}

/** Browsers give a site 5 million characters, and an exported page keeps its saves there too. */
const MAX_CHARACTERS = 3_000_000;

/** The dropped cartridges, in the browser's storage. */
export class KeptCartridges {
  readonly #key: string;

  /** `page` tells this page from others of its origin. */
  constructor(page: string) {
    this.#key = `quadcade-cartridges:${page}`;
  }

  list(): Drop[] {
    return ifStorageWorks(() => [...JSON.parse(localStorage.getItem(this.#key) ?? "[]")]) ?? [];
  }

  /** Returns false if the browser cannot keep it. An earlier one of its name is forgotten even so. */
  put(drop: Drop): boolean {
    const others = this.list().filter(({ name }) => name !== drop.name);
    if (drop.text !== undefined && this.#write([...others, drop])) return true;
    this.#write(others);
    return false;
  }

  #write(drops: readonly Drop[]): boolean {
    const json = JSON.stringify(drops);
    return (
      json.length <= MAX_CHARACTERS && store("localStorage", this.#key, drops.length > 0 ? json : undefined)
    );
  }
}
