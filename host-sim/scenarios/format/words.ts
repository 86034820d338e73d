import { depthOf } from "../../../src/link/fields.js";
import { MAX_VALUE_DEPTH } from "../../../src/link/messages.js";
import { quoted } from "../../wording.js";

export class BadLine extends Error {}

export const NOT_UTF_8 = "this is not UTF-8 text; save the file as UTF-8";

/** Longer than any state, and short enough that no pattern below can stall on it. */
const MAX_LINE_LENGTH = 32 * 1024;

/** Not broken JSON, and not a number in some other spelling, such as `1,000` or `+5`. */
const BARE_WORD = /^(?![+-]?[\d.,_]+$)[^\s"'“”‘’[{][^\s"]*$/;
/** A comment, or a word, in which a quoted stretch may hold spaces and `#`. JavaScript's `\s` takes in a byte-order mark. */
const TOKEN = /#[\s\S]*|(?:"(?:[^"\\]|\\.)*"|[^\s#"])+|"[^#]*/g;

/** The words of one line, read from left to right. Each method throws a `BadLine` that says what is wrong. */
export class Words {
  /** The command's form, for the message about too few or too many words. */
  usage = "";
  readonly #words: string[];
  #at = 0;

  constructor(line: string) {
    const head = line.trimStart().slice(0, MAX_LINE_LENGTH);
    this.#words = head.match(TOKEN) ?? [];
    if (this.#words.at(-1)?.startsWith("#")) this.#words.pop();
    else if (head.length < line.trim().length)
      throw new BadLine(`a line is at most ${MAX_LINE_LENGTH} characters`);
    // What a decoder leaves of a byte that is not UTF-8. In a comment it does no harm.
    if (this.#words.some((word) => word.includes("\ufffd"))) throw new BadLine(NOT_UTF_8);
  }

  get left(): number {
    return this.#words.length - this.#at;
  }

  /** The next word, which stays to be read. */
  peek(): string | undefined {
    return this.#words[this.#at];
  }

  get done(): boolean {
    return this.#at === this.#words.length;
  }

  next(): string {
    return this.#take(1);
  }

  end(): void {
    if (!this.done) throw new BadLine(`${quoted(this.next())} is one word too many; write: ${this.usage}`);
  }

  oneOf<Name extends string>(what: string, names: readonly Name[]): Name {
    const word = this.next();
    const name = names[names.indexOf(word.toLowerCase() as Name)];
    if (!name) throw new BadLine(`unknown ${what} ${quoted(word)}; use one of: ${names.join(", ")}`);
    return name;
  }

  matching(pattern: Pick<RegExp, "test">, rule: string): string {
    const word = this.next();
    if (!pattern.test(word)) throw new BadLine(`${rule}, not ${quoted(word)}`);
    return word;
  }

  /** JSON or a bare word, from all the words that are left but the last `kept`; and the text that gave it. */
  value(kept = 0): { value: unknown; text: string } {
    const text = this.#take(this.left - kept);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      if (BARE_WORD.test(text)) return { value: text, text };
      throw new BadLine(
        `${quoted(text)} is neither JSON nor a bare word; put text in straight double quotes`,
      );
    }
    if (depthOf(Array.from(text, (character) => character.charCodeAt(0))) > MAX_VALUE_DEPTH)
      throw new BadLine(`a value is nested at most ${MAX_VALUE_DEPTH} deep`);
    return { value, text };
  }

  /** A backslash is itself, as Windows has it. */
  fileName(): string {
    const name = this.rest();
    if (!name) throw new BadLine("the file's name is empty");
    return name;
  }

  /** The rest of the line, without any quotes around it. */
  rest(): string {
    return this.#take(this.left).replace(/^"(.*)"$/, "$1");
  }

  #take(count: number): string {
    if (count < 1 || this.done) throw new BadLine(`something is missing; write: ${this.usage}`);
    this.#at += count;
    return count === 1 ? this.#words[this.#at - 1] : this.#words.slice(this.#at - count, this.#at).join(" ");
  }
}
