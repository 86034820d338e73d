import { ALL_BUTTON_NAMES, type AnyButtonName } from "../../../src/console/buttons.js";
import { MAX_RECORD_LENGTH } from "../../../src/console/host.js";
import { LANGUAGES } from "../../../src/console/language.js";
import { isRecordName } from "../../../src/console/store-limits.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../src/graphics/scene-format.js";
import type { Comparison, Condition } from "../../../src/link/messages.js";
import { quoted } from "../../wording.js";
import { type GameChoice, gameCalled } from "./game-choice.js";
import { type Command, MAX_GAME_MS, MAX_REPEATED_LINES } from "./steps.js";
import { BadLine, Words } from "./words.js";

const MAX_SEED = 0xffffffff;
/** So that an `until` in ASCII travels to the target in one request. */
const MAX_UNTIL_LENGTH = 800;
const PATH = /^[\w-]+(\.[\w-]+)*$/;
/** A scenario names the player apart, and may call Restart by its name on the pad. */
const TYPED_BUTTONS = [...ALL_BUTTON_NAMES.filter((name) => !name.endsWith("2")), "a"];
const COMPARISONS: readonly Comparison[] = ["!=", "<", "<=", ">", ">="];

type Syntax = readonly [usage: string, read: (words: Words, games: GameChoice) => Command];

const edge = (kind: "press" | "release" | "tap"): Syntax => [
  `${kind} BUTTON, or ${kind} BUTTON PLAYER`,
  (words) => ({ kind, button: readButton(words) }),
];
const alone = (kind: "pause" | "resume" | "power-cycle" | "menu" | "reread" | "state"): Syntax => [
  kind,
  () => ({ kind }),
];

const SYNTAX: Record<Command["kind"], Syntax> = {
  press: edge("press"),
  release: edge("release"),
  tap: edge("tap"),
  wait: ["wait MS", (words) => ({ kind: "wait", ms: milliseconds(words.next()) })],
  game: ["game NAME", (words, games) => ({ kind: "game", name: gameCalled(words.rest(), games) })],
  seed: ["seed N", (words) => ({ kind: "seed", seed: whole(words.next(), "the seed", MAX_SEED) })],
  store: ["store NAME DATA", readStore],
  erase: ["erase NAME", (words) => ({ kind: "erase", name: recordName(words) })],
  reread: alone("reread"),
  language: ["language L", (words) => ({ kind: "language", language: words.oneOf("language", LANGUAGES) })],
  menu: alone("menu"),
  pause: alone("pause"),
  resume: alone("resume"),
  key: ["key K", readKey],
  click: ["click X Y", readClick],
  "power-cycle": alone("power-cycle"),
  expect: ["expect PATH VALUE", (words) => ({ kind: "expect", ...readCondition(words).condition })],
  until: ["until PATH VALUE MS", readUntil],
  state: alone("state"),
  "expect-frame": ["expect-frame SUM", readFrame],
  screenshot: ["screenshot FILE", (words) => ({ kind: "screenshot", file: words.fileName() })],
};
const KINDS = [...(Object.keys(SYNTAX) as Command["kind"][]), "repeat", "end"] as const;

/** `repeat N` alone on its line starts a block. */
export type Statement =
  | Command
  | { readonly kind: "repeat"; readonly count: number; readonly command?: Command }
  | { readonly kind: "end" };

/** Undefined for a line without words. Throws a `BadLine`. */
export function parseLine(text: string, games: GameChoice): Statement | undefined {
  const words = new Words(text);
  if (words.done) return undefined;
  const statement = readStatement(words, games);
  words.end();
  return statement;
}

function readStatement(words: Words, games: GameChoice, repeated = false): Statement {
  const kind = words.oneOf("command", KINDS);
  if (kind !== "repeat" && kind !== "end") {
    const [usage, read] = SYNTAX[kind];
    words.usage = usage;
    return read(words, games);
  }
  if (repeated) throw new BadLine(`put "${kind}" at the start of a line of its own`);
  words.usage = kind === "end" ? "end" : "repeat N, or repeat N LINE";
  if (kind === "end") return { kind };
  const count = whole(words.next(), "the count", MAX_REPEATED_LINES);
  return { kind, count, command: words.done ? undefined : (readStatement(words, games, true) as Command) };
}

function whole(word: string, what: string, most: number): number {
  if (/^\d+$/.test(word) && Number(word) <= most) return Number(word);
  throw new BadLine(`${what} must be a whole number from 0 to ${most}, in digits alone, not ${quoted(word)}`);
}

function milliseconds(word: string): number {
  // One too large is reported with the total, as the limit of 24 hours.
  return /^\d+$/.test(word) ? Number(word) : whole(word, "the time in milliseconds", MAX_GAME_MS);
}

function recordName(words: Words): string {
  return words.matching({ test: isRecordName }, "a record's name is 1 to 15 of a-z, 0-9 and -");
}

function readButton(words: Words): AnyButtonName {
  const typed = words.oneOf("button", TYPED_BUTTONS);
  const player = /^\d+$/.test(words.peek() ?? "") ? words.oneOf("player", ["1", "2"]) : "1";
  const name = `${typed === "a" ? "restart" : typed}${player === "1" ? "" : player}`;
  const button = ALL_BUTTON_NAMES.find((each) => each === name);
  if (!button) throw new BadLine(`player ${player} has no button ${quoted(typed)}`);
  return button;
}

function readStore(words: Words): Command {
  const name = recordName(words);
  const rule = `a record is at most ${MAX_RECORD_LENGTH} printable ASCII characters`;
  const record = words.matching(/^[ -~]+$/, rule);
  if (record.length > MAX_RECORD_LENGTH) throw new BadLine(rule);
  return { kind: "store", name, record };
}

function readKey(words: Words): Command {
  const rule = "a key is enter, escape, left, right or a letter from a to z";
  return { kind: "key", key: words.matching(/^(enter|escape|left|right|[a-z])$/i, rule).toLowerCase() };
}

function readClick(words: Words): Command {
  const x = whole(words.next(), "X", SCREEN_WIDTH - 1);
  return { kind: "click", x, y: whole(words.next(), "Y", SCREEN_HEIGHT - 1) };
}

/** From all the words but the last `kept`. A lone word is a value, even `absent` or `>=3`. */
function readCondition(words: Words, kept = 0): { condition: Condition; text: string } {
  const path = words.matching(PATH, "a path is names and numbers joined by dots, as in scores.0");
  const lead = words.left - kept > 1 ? words.peek()?.toLowerCase() : undefined;
  if (lead === "is") {
    words.next();
    return { condition: { path, test: words.oneOf("test", ["absent", "present"]) }, text: "" };
  }
  const test = COMPARISONS.find((each) => each === lead);
  if (test || lead === "=" || lead === "==") words.next();
  const { value, text } = words.value(kept);
  if (test && test !== "!=" && !Number.isFinite(value))
    throw new BadLine(`${test} takes a number, not ${quoted(value)}`);
  return { condition: test ? { path, test, value } : { path, value }, text };
}

function readUntil(words: Words): Command {
  const { condition, text } = readCondition(words, 1);
  // As it was typed, less the spaces and escapes that it could do without.
  const length = Math.min([...text].length, [...JSON.stringify(condition.value ?? null)].length);
  if (condition.path.length + length > MAX_UNTIL_LENGTH) {
    throw new BadLine(`the path and value of an until are at most ${MAX_UNTIL_LENGTH} characters`);
  }
  return { kind: "until", ...condition, ms: milliseconds(words.next()) };
}

function readFrame(words: Words): Command {
  const rule = "a checksum is up to 8 hexadecimal digits (write 0 to be told the right one)";
  const digits = words.matching(/^[\da-f]{1,8}$/i, rule);
  return { kind: "expect-frame", checksum: digits.toLowerCase().padStart(8, "0") };
}
