import { asciiBytes, asciiJson } from "../bytes/ascii.js";
import { checksumText, crc32 } from "../bytes/crc32.js";
import type { Store } from "./host.js";

/** One record's name and format. */
export interface RecordKind<Value> {
  /** See `Store` for what a name may be. */
  readonly name: string;
  /** Raise it when the format changes, and let `parse` take the older ones. */
  readonly version: number;
  /** The value that JSON data of that version holds, or undefined when the data is not of this format. */
  parse(data: unknown, version: number): Value | undefined;
}

export type RecordStatus = "absent" | "sound" | "damaged" | "newer";

const CHECKSUM_DIGITS = 8;
const WORD_ENDERS = Object.freeze([...asciiBytes(" #")]);

/**
 * Checked, versioned records over a `Store`. A record is `CHECKSUM:VERSION:JSON`; see docs/saves.md.
 * Each call asks the store, so a second simulator on the same one is seen. Read on an event, never in each frame.
 */
export class Saves {
  readonly #store: Store;
  readonly #notify: (notice: string) => void;
  /** A damaged record is reported once, not at every read. */
  readonly #reported: string[] = [];
  /** The record last written. Meeting it again, as a game that saves often does, needs no checks and their garbage. */
  #ownRecord: string | undefined;

  constructor(store: Store, notify: (notice: string) => void) {
    this.#store = store;
    this.#notify = notify;
  }

  /** Undefined unless the record is sound. */
  read<Value>(kind: RecordKind<Value>): Value | undefined {
    const { status, value } = this.#open(kind);
    if (status === "damaged" && !this.#reported.includes(kind.name)) {
      this.#reported.push(kind.name);
      this.#notify(`The save "${kind.name}" is damaged`);
    }
    return value;
  }

  status(kind: RecordKind<unknown>): RecordStatus {
    return this.#open(kind).status;
  }

  /** Shows a notice and returns false when the store refuses, or holds a newer version of the record. */
  write<Value>(kind: RecordKind<Value>, value: Value): boolean {
    return this.#change(kind, () => {
      this.#ownRecord = encodeRecord(kind.version, value);
      this.#store.write(kind.name, this.#ownRecord);
    });
  }

  remove(kind: RecordKind<unknown>): boolean {
    return this.#change(kind, () => this.#store.remove(kind.name));
  }

  #change(kind: RecordKind<unknown>, change: () => void): boolean {
    if (this.status(kind) === "newer") {
      this.#notify("Not saved: a newer version made this save");
      return false;
    }
    try {
      change();
      return true;
    } catch {
      this.#notify("Not saved: storage is full or read-only");
      return false;
    }
  }

  #open<Value>(kind: RecordKind<Value>): { status: RecordStatus; value?: Value } {
    try {
      const record = this.#store.read(kind.name);
      if (record === undefined) return { status: "absent" };
      const body = record.slice(CHECKSUM_DIGITS + 1);
      if (record !== this.#ownRecord && record !== withChecksum(body)) return { status: "damaged" };
      const version = Number.parseInt(body, 10);
      if (version > kind.version) return { status: "newer" };
      const value = kind.parse(JSON.parse(body.slice(body.indexOf(":") + 1)), version);
      return value === undefined ? { status: "damaged" } : { status: "sound", value };
    } catch {
      return { status: "damaged" };
    }
  }
}

/** A record holds no space and no `#`, so it is one word in a scenario's `store` line. */
export function encodeRecord(version: number, value: unknown): string {
  return withChecksum(`${version}:${asciiJson(value, WORD_ENDERS)}`);
}

function withChecksum(body: string): string {
  return `${checksumText(crc32(asciiBytes(body)))}:${body}`;
}

/** For `RecordKind.parse`: whether `value` is a whole number from `least` to `most`. */
export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

/** For `RecordKind.parse`: the fields of JSON data, of which there are none unless it is an object. */
export function fieldsOf(data: unknown): Readonly<Record<string, unknown>> {
  return typeof data === "object" && data !== null ? (data as Record<string, unknown>) : {};
}
