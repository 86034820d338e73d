import { charCodeAt } from "../bytes/ascii.js";
import { PayloadBytes } from "./frames.js";

const ESCAPE_LENGTH = 6;

/** Deals out a reply a page at a time, so that a long one is never copied whole. */
export class Pages {
  #source: string | Uint8Array = "";
  #at = 0;

  get more(): boolean {
    return this.#at < this.#source.length;
  }

  /** `source` is bytes, or JSON text, which goes out in ASCII. */
  start(source: string | Uint8Array): void {
    this.#source = source;
    this.#at = 0;
  }

  next(): Uint8Array {
    const source = this.#source;
    const end = this.#at + PayloadBytes.ToHost;
    let page: Uint8Array;
    if (typeof source === "string") {
      // XS takes time in proportion to a string's length to find one character, so cut first.
      page = this.#encode(source.slice(this.#at, end));
    } else {
      page = source.subarray(this.#at, end);
      this.#at = end;
    }
    if (!this.more) this.start("");
    return page;
  }

  #encode(text: string): Uint8Array {
    const count = text.length;
    const page = new Uint8Array(Math.min(count * ESCAPE_LENGTH, PayloadBytes.ToHost));
    let length = 0;
    let at = 0;
    for (; at < count && length + ESCAPE_LENGTH <= page.length; at++) {
      const code = charCodeAt.call(text, at);
      if (code < 0x7f) {
        page[length++] = code;
      } else {
        const escaped = `\\u${code.toString(16).padStart(4, "0")}`;
        for (let digit = 0; digit < ESCAPE_LENGTH; digit++) page[length++] = escaped.charCodeAt(digit);
      }
    }
    this.#at += at;
    return page.subarray(0, length);
  }
}
