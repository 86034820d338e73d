import { MAX_RECORD_LENGTH } from "../../../src/console/host.js";
import { encodeRecord } from "../../../src/console/saves.js";
import { systemReason } from "../../files/files.js";
import { FolderStore } from "../../files/folder-store.js";
import type { Link } from "../../link/link.js";
import { UserError } from "../../user-error.js";
import type { Step } from "../format/steps.js";

/** What stands in for a file that no store of this release could hold. The console never writes over a newer record. */
const DAMAGED = "damaged";
const NEWER = encodeRecord(Number.MAX_SAFE_INTEGER, null);

/** `--data`: a folder's records are loaded into a scenario's store, and what it changed is saved. */
export class DataFolder {
  readonly #store: FolderStore;
  readonly #loaded = new Map<string, string>();

  constructor(folder: string) {
    this.#store = new FolderStore(folder);
  }

  /** The steps to run before any input, so that the records count as there at power-on. */
  storeSteps(): Step[] {
    const faults = this.#store.faults();
    if (faults.length > 0) throw new UserError(faults.join("\n"));
    this.#loaded.clear();
    for (const name of this.#store.names()) this.#loaded.set(name, this.#read(name));
    return [...this.#loaded].map(([name, record]) => ({ kind: "store", name, record, line: 0 }));
  }

  /**
   * A player's record that one of the `steps` replaced stays as it was, whatever the game then made of it.
   * Returns a warning for each record that is not saved.
   */
  async saveChanges(link: Link, steps: readonly Step[]): Promise<string[]> {
    const warnings: string[] = [];
    const replaced = new Set(steps.flatMap((step) => (this.#replaces(step) ? step.name : [])));
    for (const name of new Set([...this.#loaded.keys(), ...(await link.request({ kind: "names" }))])) {
      if (replaced.has(name)) {
        warnings.push(`a line of the scenario replaced the record "${name}", so the folder keeps its own`);
        continue;
      }
      const record = await link.request({ kind: "record", name });
      try {
        if (record === null) this.#store.remove(name);
        else if (record !== this.#loaded.get(name)) this.#store.write(name, record);
      } catch (error) {
        warnings.push(`the record "${name}" was not saved: ${systemReason(error)}`);
      }
    }
    return warnings;
  }

  #replaces(step: Step): step is Step & { name: string } {
    if (step.kind !== "store" && step.kind !== "erase") return false;
    return (
      this.#loaded.has(step.name) && (step.kind === "erase" || step.record !== this.#loaded.get(step.name))
    );
  }

  #read(name: string): string {
    const record = this.#store.read(name) ?? "";
    if (!/^[ -~]+$/.test(record)) return DAMAGED;
    return record.length > MAX_RECORD_LENGTH ? NEWER : record;
  }
}
