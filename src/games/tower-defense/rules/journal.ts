/** Bits. Steps are left out: every walker takes one at each of its turns. */
export const enum Change {
  Hp = 1,
  /** It has come, gone or changed its statuses. */
  Look = 2,
}

/** The slots of a squad that have changed, each listed once, so that nobody need look through all of them. */
export class Journal {
  /** By slot. */
  readonly changes: Uint8Array;
  readonly slots: Uint8Array;
  count = 0;

  constructor(capacity: number) {
    this.changes = new Uint8Array(capacity);
    this.slots = new Uint8Array(capacity);
  }

  note(slot: number, change: Change): void {
    if (this.changes[slot] === 0) this.slots[this.count++] = slot;
    this.changes[slot] |= change;
  }
}
