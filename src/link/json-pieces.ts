import { isList } from "../console/lazy-list.js";
import { fieldsOf } from "../console/saves.js";

/** A list or an object that has been opened, and how far it has been written. */
interface Opened {
  readonly data: unknown;
  /** Undefined for a list. */
  readonly names: readonly string[] | undefined;
  readonly length: number;
  at: number;
  comma: string;
  readonly outer: Opened | undefined;
}

/** Writes what `JSON.stringify` would, a field or an item at a time. It reads each only when its turn comes. */
export class JsonPieces {
  #first: string;
  #opened: Opened | undefined;

  constructor(value: unknown) {
    this.#first = this.#start(value) ?? "null";
  }

  get more(): boolean {
    return this.#first !== "" || this.#opened !== undefined;
  }

  /** It may be empty, for a field that JSON leaves out. */
  next(): string {
    const first = this.#first;
    const opened = this.#opened;
    this.#first = "";
    if (first || !opened) return first;
    const { data, names, comma } = opened;
    if (opened.at === opened.length) {
      this.#opened = opened.outer;
      return names ? "}" : "]";
    }
    const name = names?.[opened.at];
    const text = this.#start(isList(data) ? data.at(opened.at) : fieldsOf(data)[name as string]);
    opened.at++;
    if (names && text === undefined) return "";
    opened.comma = ",";
    return names ? `${comma}${JSON.stringify(name)}:${text}` : comma + (text ?? "null");
  }

  /** A whole plain value, or the bracket that opens a list or an object. */
  #start(data: unknown): string | undefined {
    const list = isList(data);
    if (!list && (typeof data !== "object" || !data || "toJSON" in data)) return JSON.stringify(data);
    const names = list ? undefined : Object.keys(data);
    const { length } = names ?? (data as unknown[]);
    this.#opened = { data, names, length, at: 0, comma: "", outer: this.#opened };
    return list ? "[" : "{";
  }
}
