import type { Store } from "./host.js";

/** A store that lasts as long as the object does. Each scenario has its own. */
export class MemoryStore implements Store {
  readonly records: Map<string, string>;

  constructor(records: Iterable<readonly [name: string, record: string]> = []) {
    this.records = new Map(records);
  }

  read(name: string): string | undefined {
    return this.records.get(name);
  }

  write(name: string, record: string): void {
    this.records.set(name, record);
  }

  remove(name: string): void {
    this.records.delete(name);
  }
}
