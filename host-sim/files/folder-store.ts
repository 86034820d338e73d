import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Store } from "../../src/console/host.js";
import { checkStorable, isRecordName } from "../../src/console/store-limits.js";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";
import { meantName, savedPath, systemReason, writeOutput } from "./files.js";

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
    const files = existsSync(this.folder) ? readdirSync(this.folder).map(meantName) : [];
    const names = files
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => file.slice(0, -EXTENSION.length));
    return [...new Set(names)].filter(isRecordName).sort();
  }

  /** A sentence for each save that is there but can't be read. It counts as absent, and is never replaced. */
  faults(): string[] {
    return this.names().flatMap((name) => this.#open(name).fault ?? []);
  }

  /** What could be no record, such as a folder, gives an empty one, which `Saves` reports as damaged. */
  read(name: string): string | undefined {
    return this.#open(name).record;
  }

  write(name: string, record: string): void {
    checkStorable(name, record);
    this.#checkReadable(name);
    writeOutput(savedPath(this.#pathOf(name)), `${record}\n`);
  }

  remove(name: string): void {
    this.#checkReadable(name);
    const path = this.#pathOf(name);
    for (const each of [`${path}.txt`, path]) rmSync(each, { force: true });
  }

  #open(name: string): { record?: string; fault?: string } {
    const path = savedPath(this.#pathOf(name));
    try {
      const stats = statSync(path);
      // Trimming forgives the line end and byte-order mark that an editor adds.
      return {
        record: stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, "utf8").trim() : "",
      };
    } catch (error) {
      if (!existsSync(path)) return {};
      return {
        fault: `The save ${visible(path)} cannot be read: ${systemReason(error)}. It is left as it is.`,
      };
    }
  }

  #checkReadable(name: string): void {
    const { fault } = this.#open(name);
    if (fault) throw new UserError(fault);
  }

  #pathOf(name: string): string {
    checkStorable(name);
    return join(this.folder, name + EXTENSION);
  }
}
