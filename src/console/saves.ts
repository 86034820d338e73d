import { asciiJson } from "../bytes/ascii.js";
import { checksumText, crc32 } from "../bytes/crc32.js";
import { kernels } from "../bytes/kernels.js";
import { shortName } from "./game-name.js";
import { MAX_RECORD_LENGTH, type Store } from "./host.js";
import { type Phrase, phrase } from "./language.js";
import { isRecordName } from "./store-limits.js";
import { CONSOLE_WORDS } from "./words.js";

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

/** So that one loadable game cannot fill the store. Its best score and its options count too. */
export const MAX_SAVES_A_GAME = 8;

/** A loadable game's record is stored under the start of the game's name, a hyphen and a checksum in base 36. */
const enum ScopedName {
  Prefix = 7,
  Radix = 36,
  Digits = 7,
}

/** For a game whose name starts with what a record's may not hold. */
const SPARE_PREFIX = "game";

const CHECKSUM_DIGITS = 8;
const NO_NAMES: readonly string[] = Object.freeze([]);

/**
 * Checked, versioned records over a `Store`. A record is `CHECKSUM:VERSION:JSON`; see docs/formats.md.
 * Each call asks the store, so a second simulator on the same one is seen. Read on an event, never in each frame.
 */
export class Saves {
  readonly #store: Store;
  readonly #notify: (notice: Phrase) => void;
  /** A damaged record is reported once, not at every read. */
  #reported = NO_NAMES;
  /** The record last written. Meeting it again, as a game that saves often does, needs no checks and their garbage. */
  #ownRecord: string | undefined;
  #ownVersion = 0;
  #ownJson = "";

  /** One name is mostly used several times running, and checking it is dear on XS. */
  #lastName = "";
  #lastStoredName = "";
  readonly #scope: string | undefined;
  readonly #usedNames: Set<string> | undefined;
  #written = NO_NAMES;

  /** With a `scope`, which is a game's full name, the records are apart from every other game's. */
  constructor(store: Store, notify: (notice: Phrase) => void, scope?: string, usedNames?: Set<string>) {
    this.#scope = scope;
    this.#usedNames = usedNames;
    this.#store = store;
    this.#notify = notify;
  }

  /** Undefined unless the record is valid. */
  read<Value>(kind: RecordKind<Value>): Value | undefined {
    const { status, value } = this.#open(kind);
    if (status === "damaged" && !this.#reported.includes(kind.name)) {
      this.#reported = [...this.#reported, kind.name];
      this.#notify(phrase(CONSOLE_WORDS, (words) => words.damagedSave(kind.name)));
    }
    return value;
  }

  status(kind: RecordKind<unknown>): RecordStatus {
    return this.#open(kind).status;
  }

  /**
   * Shows a notice and returns false when the store refuses, or holds a newer version of the record.
   * A name or a size that no store takes is the game's own fault, and throws.
   */
  write<Value>(kind: RecordKind<Value>, value: Value): boolean {
    const json = asciiJson(value, true);
    const record = withChecksum(prefixed(kind.version, json));
    const length = kernels.lengthOf(record);
    if (length > MAX_RECORD_LENGTH)
      throw new RangeError(
        `the save "${kind.name}" takes ${length} characters, and may take ${MAX_RECORD_LENGTH}`,
      );
    const name = this.#storedName(kind);
    if (this.#scope !== undefined && !this.#written.includes(name)) {
      if (this.#written.length === MAX_SAVES_A_GAME)
        throw new RangeError(`a game may write ${MAX_SAVES_A_GAME} saves, and "${kind.name}" is one more`);
      this.#written = [...this.#written, name];
    }
    if (!this.#change(kind, name, record)) return false;
    this.#ownRecord = record;
    this.#ownVersion = kind.version;
    this.#ownJson = json;
    return true;
  }

  remove(kind: RecordKind<unknown>): boolean {
    return this.#change(kind, this.#storedName(kind));
  }

  #storedName({ name }: RecordKind<unknown>): string {
    if (name !== this.#lastName || !this.#lastStoredName) {
      this.#lastStoredName = storedName(name, this.#scope);
      this.#lastName = name;
      this.#usedNames?.add(name);
    }
    return this.#lastStoredName;
  }

  /** Without a `record`, it removes the stored one. */
  #change(kind: RecordKind<unknown>, name: string, record?: string): boolean {
    try {
      const known = this.#ownVersion === kind.version && this.#store.read(name) === this.#ownRecord;
      if (!known && this.status(kind) === "newer") {
        this.#notify(phrase(CONSOLE_WORDS, (words) => words.newerSave));
        return false;
      }
      if (record === undefined) this.#store.remove(name);
      else this.#store.write(name, record, this.#scope);
      return true;
    } catch {
      this.#notify(phrase(CONSOLE_WORDS, (words) => words.storeRefused));
      return false;
    }
  }

  #open<Value>(kind: RecordKind<Value>): { status: RecordStatus; value?: Value } {
    // With no scope there is nothing to work out, and a bad name can hold no record.
    const name = this.#scope === undefined ? kind.name : this.#storedName(kind);
    try {
      const record = this.#store.read(name);
      if (record === undefined) return { status: "absent" };
      let version = this.#ownVersion;
      let json = this.#ownJson;
      if (record !== this.#ownRecord) {
        const body = record.slice(CHECKSUM_DIGITS + 1);
        if (record !== withChecksum(body)) return { status: "damaged" };
        version = Number.parseInt(body, 10);
        json = body.slice(body.indexOf(":") + 1);
      }
      if (version > kind.version) return { status: "newer" };
      const value = kind.parse(JSON.parse(json), version);
      return value === undefined ? { status: "damaged" } : { status: "sound", value };
    } catch {
      return { status: "damaged" };
    }
  }
}

/** The store's name for the record that the game `scope` calls `name`. */
export function storedName(name: string, scope: string | undefined): string {
  if (!isRecordName(name))
    throw new RangeError(`a save's name is 1 to 15 of a-z, 0-9 and -, unlike "${name}"`);
  if (scope === undefined) return name;
  const digits = crc32(`${scope}/${name}`).toString(ScopedName.Radix);
  return `${scopePrefix(scope)}-${digits.padStart(ScopedName.Digits, "0")}`;
}

/** What the stored names of a game's records start with. Other games' may too. */
export function scopePrefix(scope: string): string {
  const prefix = shortName(scope).slice(0, ScopedName.Prefix);
  return isRecordName(prefix) ? prefix : SPARE_PREFIX;
}

/** Whether only the game of that very name, with or without an id, has this `scopePrefix`. */
export function isWholeName(prefix: string): boolean {
  return prefix.length < ScopedName.Prefix && prefix !== SPARE_PREFIX;
}

/** Whether `storedName` made this name from a scope. In base 36, a CRC-32 starts with 0 or 1. */
export function isScopedName(stored: string): boolean {
  return stored.at(-ScopedName.Digits - 1) === "-" && "01".includes(stored.at(-ScopedName.Digits) as string);
}

/** A record for any JSON value, which is taken as it was written. */
export function savedValue<Value>(name: string): RecordKind<Value> {
  return Object.freeze({ name, version: 1, parse: (data: unknown) => data as Value });
}

/** A record holds no space and no `#`, so it is one word in a scenario's `store` line. */
export function encodeRecord(version: number, value: unknown): string {
  return withChecksum(prefixed(version, asciiJson(value, true)));
}

function withChecksum(body: string): string {
  return prefixed(checksumText(crc32(body)), body);
}

/** On XS, a template that ended with the long text would copy it twice. */
function prefixed(head: string | number, text: string): string {
  const prefix = `${head}:`;
  return prefix + text;
}

/** For `RecordKind.parse`: whether `value` is a whole number from `least` to `most`. */
export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

/** For `RecordKind.parse`: the fields of JSON data, of which there are none unless it is an object. */
export function fieldsOf(data: unknown): Readonly<Record<string, unknown>> {
  return typeof data === "object" && data !== null ? (data as Record<string, unknown>) : {};
}
