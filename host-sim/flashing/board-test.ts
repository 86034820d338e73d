import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Board } from "../../hardware/boards/board.js";
import { TestRequest } from "../../hardware/firmware/diagnosis.js";
import type { AnyButtonName } from "../../src/console/buttons.js";
import { sameJson } from "../../src/link/fields.js";
import { builtInBoards } from "../boards/load-board.js";
import { buttonLabel } from "../boards/missing-buttons.js";
import { requireService } from "../installing/install.js";
import type { Link } from "../link/link.js";
import { UserError } from "../user-error.js";
import { bare } from "../wording.js";
import { type Corner, type Findings, fixesFor, type Heard, type Hue, type Seen } from "./board-fixes.js";

const POLL_MS = 100;
const TONES_HZ = [440, 880, 0];
const TONE_MS = 400;

const PICTURES: Record<Seen, string> = {
  card: "four bars with words, whatever their colours or way up",
  blank: "nothing: dark, or plain white",
  specks: "the bars, with specks or pieces missing",
  sideways: "the bars sideways, beside a strip of noise",
};
const CORNERS: Corner[] = ["top left", "top right", "bottom left", "bottom right"];
const HUES: Hue[] = ["red", "green", "blue", "cyan", "yellow", "other"];
const SOUNDS: Record<Heard, string> = {
  tones: "a low tone, then a high one",
  nothing: "nothing",
  buzz: "one tone, or clicks",
};

/** Steps through colours, buttons and sound, and prints the lines for a board file. Gives the number of faults. */
export async function testBoard(link: Link): Promise<number> {
  requireService(link, TestRequest.Colour, "run the test");
  const { board } = link.hello;
  if (!board) throw new UserError(`${link.line.label} has no display, buttons or speaker to test.`);
  const terminal = createInterface({ input: process.stdin });
  const questions = new Questions(link, terminal[Symbol.asyncIterator]());
  const { fields, advice } = fixesFor(board, await questions.findings(board).finally(() => terminal.close()));

  const changes = Object.keys(fields).length;
  console.log(changes + advice.length === 0 ? "\nAll is well." : "");
  for (const sentence of advice) console.log(sentence);
  if (changes > 0) console.log(boardFileLines(board, fields));
  return changes + advice.length;
}

function boardFileLines(board: Board, fields: object): string {
  const builtIn = builtInBoards().some((known) => sameJson(known, board));
  const what = builtIn
    ? "Save these lines as my-board.json, run `quadcade flash --board my-board.json`, and test again:"
    : "Set these fields in your board file, keeping its others. Then flash it, and test again:";
  return `${what}\n${JSON.stringify(builtIn ? { extends: board.name, ...fields } : fields, null, 2)}`;
}

class Questions {
  /** Asked for, and not yet typed. */
  #nextLine: Promise<IteratorResult<string>> | undefined;

  constructor(
    private readonly link: Link,
    private readonly lines: AsyncIterator<string>,
  ) {}

  async findings(board: Board): Promise<Findings> {
    await this.link.call({ kind: TestRequest.Colour });
    const picture = await this.#choose("What does the screen show?", keysOf(PICTURES), PICTURES);
    const card = picture === "card";
    const vga = board.display.kind === "vga";
    const corner =
      card && !vga ? await this.#choose("In which corner are the words TOP LEFT?", CORNERS) : undefined;
    const red = card ? await this.#choose("What colour is the bar marked RED?", HUES) : undefined;
    const green = card && vga ? await this.#choose("And the bar marked GREEN?", HUES) : undefined;

    const buttons: Partial<Record<AnyButtonName, AnyButtonName | null>> = {};
    for (const name of keysOf(board.buttons)) buttons[name] = await this.#awaitPress(name);
    const heard = board.speaker !== undefined || board.amplifier ? await this.#listen() : undefined;
    return { picture, corner, red, green, buttons, heard };
  }

  async #listen(): Promise<Heard> {
    console.log("\nListen.");
    for (const hz of TONES_HZ) {
      await this.link.call({ kind: TestRequest.Tone, hz });
      if (hz > 0) await sleep(TONE_MS);
    }
    return this.#choose("What did you hear?", keysOf(SOUNDS), SOUNDS);
  }

  /** Takes a choice's number or its name. */
  async #choose<Choice extends string>(
    question: string,
    choices: Choice[],
    labels?: Record<Choice, string>,
  ): Promise<Choice> {
    console.log(`\n${question}`);
    for (const [at, choice] of choices.entries()) console.log(`  ${at + 1}. ${labels?.[choice] ?? choice}`);
    for (;;) {
      const line = await this.#poll();
      if (typeof line !== "string") continue;
      const chosen = choices.find((choice, at) => bare(line) === `${at + 1}` || bare(line) === bare(choice));
      if (chosen) return chosen;
      console.log(`Type a number from 1 to ${choices.length}, then Enter.`);
    }
  }

  async #awaitPress(name: AnyButtonName): Promise<AnyButtonName | null> {
    await this.#presses();
    console.log(
      `\nPress the board's ${buttonLabel(name).toUpperCase()} button. If nothing happens, press Enter here.`,
    );
    for (;;) {
      const event = await this.#poll();
      if (typeof event === "string") return null;
      if (event.length === 0) continue;
      console.log(event[0] === name ? "  It works." : `  That came as ${event[0]}.`);
      return event[0];
    }
  }

  /** A line that was typed, or else the buttons pressed meanwhile. Asking for those also keeps the session open. */
  async #poll(): Promise<string | AnyButtonName[]> {
    this.#nextLine ??= this.lines.next();
    const typed = await Promise.race([this.#nextLine, sleep(POLL_MS)]);
    if (!typed) return this.#presses();
    this.#nextLine = undefined;
    if (typed.done) throw new UserError("The test was not finished: it reads its answers from the keyboard.");
    return typed.value;
  }

  #presses(): Promise<AnyButtonName[]> {
    return this.link.call({ kind: TestRequest.Buttons });
  }
}

function keysOf<Key extends string>(record: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}
