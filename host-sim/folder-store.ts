import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import type { Store } from "../src/console/host.js";
import { checkStorable, isRecordName } from "../src/console/store-limits.js";

const EXTENSION = ".save";
/** Far more than a record takes today, so that a later version's longer one is still known for what it is. */
const MAX_FILE_BYTES = 64 * 1024;

/**
 * One file a record. Nothing is cached and a file is replaced in one step, so processes can share a folder.
 * The folder is made by the first write.
 */
export class FolderStore implements Store {
  constructor(readonly folder: string) {}

  names(): string[] {
    if (!existsSync(this.folder)) return [];
    const files = readdirSync(this.folder).filter((file) => file.endsWith(EXTENSION));
    return files
      .map((file) => basename(file, EXTENSION))
      .filter(isRecordName)
      .sort();
  }

  /** A file that can't be read gives an empty record, which `Saves` reports as damaged. */
  read(name: string): string | undefined {
    const path = this.#pathOf(name);
    try {
      const stats = statSync(path);
      // Trimming forgives the line end and byte-order mark that an editor adds.
      return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, "utf8").trim() : "";
    } catch {
      return existsSync(path) ? "" : undefined;
    }
  }

  write(name: string, record: string): void {
    checkStorable(name, record);
    mkdirSync(this.folder, { recursive: true });
    const draft = join(this.folder, `.${name}.${randomUUID()}`);
    try {
      // Without the flush, a power cut could keep the new name and lose the new bytes.
      writeFileSync(draft, `${record}\n`, { flush: true });
      renameSync(draft, this.#pathOf(name));
    } finally {
      rmSync(draft, { force: true });
    }
  }

  remove(name: string): void {
    rmSync(this.#pathOf(name), { force: true });
  }

  #pathOf(name: string): string {
    checkStorable(name);
    return join(this.folder, name + EXTENSION);
  }
}
