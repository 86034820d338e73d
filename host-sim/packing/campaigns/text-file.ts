import { type Fault, type FaultKind, LimitException, type Place, type Position } from "./faults.js";

/** Some text without the spaces around it, and where it starts. */
export interface Phrase extends Position {
  readonly text: string;
}

/** The part of a phrase from `start` up to `end`, trimmed. */
export function partOf({ text, line, column }: Phrase, start: number, end?: number): Phrase {
  const part = text.slice(start, end);
  return { text: part.trim(), line, column: column + start + part.length - part.trimStart().length };
}

/** A number with a decimal point or comma, or else NaN. */
export function decimalOf(text: string): number {
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(",", "."))
    : Number.NaN;
}

/** A content file's lines that are not blank, and the faults found in them so far. */
export class TextFile {
  readonly lines: readonly Phrase[];
  readonly faults: Fault[] = [];

  constructor(
    readonly path: string,
    text: string,
  ) {
    this.lines = text
      .split(/\r\n|\r|\n/)
      .map((line, index) => partOf({ text: line, line: index + 1, column: 1 }, 0))
      .filter((line) => line.text);
  }

  /** Returns undefined, which is what a parser returns for a faulty file. See `Fault.topic`: this one is the file's own. */
  report(Kind: FaultKind, message: string, at?: Partial<Position>, topic = message): undefined {
    this.faults.push(new Kind(this.placeOf(at), message, `${this.path} ${topic}`));
  }

  placeOf(at?: Partial<Position>): Place {
    return { path: this.path, line: at?.line, column: at?.column };
  }

  /** Whether there are at most `limit` of these lines. If not, reports the first one too many. */
  allows(lines: readonly Phrase[], limit: number, things: string, advice: string): boolean {
    if (lines.length <= limit) return true;
    const message = `${lines.length} ${things}, but the most is ${limit}; ${advice}`;
    this.report(LimitException, message, lines[limit]);
    return false;
  }
}
