import { asciiJson } from "../../src/bytes/ascii.js";
import { type Language, translate } from "../../src/console/language.js";
import { fieldsOf, type RecordKind } from "../../src/console/saves.js";
import { FIRMWARE_WORDS } from "./text/words.js";

/** The C numbers these from 1, as `QC_CAUSE_…`. */
export const CAUSES = Object.freeze([
  "exception",
  "full-heap",
  "full-stack",
  "missing-built-in",
  "hang",
  "brown-out",
  "panic",
] as const);

export type Cause = (typeof CAUSES)[number];

/** What a board opens once its link is up, and can do without. */
export const PARTS = Object.freeze([
  "display",
  "saves",
  "speaker",
  "buttons",
  "cartridges",
  "touch",
] as const);

export type Part = (typeof PARTS)[number];

/** The XS memory that the built-in games are made for. */
const USUAL_XS_KIB = 96;

const MAX_DETAIL_LENGTH = 100;
/** A record escapes spaces, and all that is not ASCII. */
const MAX_DETAIL_JSON = 250;

export interface Failure {
  readonly cause: Cause;
  /** The name of the game that was running, or else the part that was being opened. */
  readonly game?: string;
  readonly part?: Part;
  /** An exception's message, or what else may help. */
  readonly detail?: string;
}

/** The last failure outlives a power cut among the saves: opening a serial port may cut the power. */
export const FAILURE_RECORD: RecordKind<Failure> = Object.freeze({
  name: "last-failure",
  version: 1,
  parse(data: unknown) {
    const { cause, game, part, detail } = fieldsOf(data);
    const isText = (value: unknown) => value === undefined || typeof value === "string";
    const isValid = CAUSES.includes(cause as Cause) && isText(game) && isText(part) && isText(detail);
    return isValid ? ({ cause, game, part, detail } as Failure) : undefined;
  },
});

/** One or two sentences. A later firmware's cause or part is given by its name. */
export function describeFailure({ cause, game, part, detail }: Failure, language: Language): string {
  const words = translate(FIRMWARE_WORDS, language);
  const why = CAUSES.includes(cause) ? words.causes[cause] : cause;
  const what = part
    ? words.partFailed(PARTS.includes(part) ? words.parts[part] : part, why)
    : words.stopped(game, why);
  return detail ? `${what} ${detail}` : what;
}

/** An exception in a line that fits a record. It ends at a word. */
export function detailOf(error: unknown): string {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : "A value was thrown.";
  let line = text;
  for (
    let end = MAX_DETAIL_LENGTH;
    line.length > MAX_DETAIL_LENGTH || asciiJson(line, true).length > MAX_DETAIL_JSON;
    end -= 8
  ) {
    const space = text.lastIndexOf(" ", end - 1);
    line = `${text.slice(0, space > end / 2 ? space : end - 1)}…`;
  }
  return line;
}

/** What to add when the heap is full on a board whose file gives XS less than usual. */
export function memoryHint(xsMemoryKiB: number): string | undefined {
  return xsMemoryKiB < USUAL_XS_KIB
    ? `xsMemoryKiB is ${xsMemoryKiB}, and the games need ${USUAL_XS_KIB}.`
    : undefined;
}
