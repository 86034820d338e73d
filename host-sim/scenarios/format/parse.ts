import { GAMES } from "../../../src/games/list.js";
import { MAX_RECORDS } from "../../../src/link/messages.js";
import { startingGame } from "./game-choice.js";
import { type Command, type Fault, longestMs, MAX_GAME_MS, MAX_REPEATED_LINES, type Step } from "./steps.js";
import { parseLine, type Statement } from "./syntax.js";
import { BadLine, NOT_UTF_8 } from "./words.js";

const MAX_FAULTS = 20;
const MAX_REPEAT_DEPTH = 8;

export const BUILT_IN_NAMES: readonly string[] = GAMES.map(({ name }) => name);

/** Past such a limit, every later line would be a fault too. */
class PastLimit extends BadLine {}

/**
 * Checks a whole scenario, and writes each `repeat` out. Its steps may be run only when there are no faults.
 * `names` and `own` are as in `GameChoice`.
 */
export function parseScenario(
  text: string,
  names = BUILT_IN_NAMES,
  own?: string,
): { steps: Step[]; faults: Fault[] } {
  if (text.includes("\0")) return { steps: [], faults: [{ line: 1, message: NOT_UTF_8 }] };
  const list = new StepList();
  const { steps } = list;
  const faults: Fault[] = [];
  const lines = text.split(/\r\n?|\n/);
  for (let line = 1; line <= lines.length; line++) {
    try {
      const statement = parseLine(lines[line - 1], { names, own });
      if (statement) list.add(statement, line);
    } catch (error) {
      if (!(error instanceof BadLine)) throw error;
      faults.push({ line, message: error.message });
      if (error instanceof PastLimit || faults.length === MAX_FAULTS) return { steps, faults };
    }
  }
  for (const { line } of list.blocks) faults.push({ line, message: 'this repeat has no "end"' });
  return { steps: own === undefined ? steps : startingGame(steps, own), faults };
}

/** A scenario's steps so far, held to the limits. */
class StepList {
  readonly steps: Step[] = [];
  /** The `repeat`s that have not ended, each with the index of its first step. */
  readonly blocks: { readonly line: number; readonly count: number; readonly start: number }[] = [];
  readonly #recordNames = new Set<string>();
  #totalMs = 0;
  #repeatedLines = 0;

  add(statement: Statement, line: number): void {
    const start = this.steps.length;
    if (statement.kind === "end") {
      const block = this.blocks.pop();
      if (!block) throw new BadLine('this "end" closes no repeat');
      this.#repeat(block.start, block.count);
    } else if (statement.kind !== "repeat") {
      this.#addCommand(statement, line);
    } else if (statement.command) {
      this.#addCommand(statement.command, line);
      this.#repeat(start, statement.count);
    } else if (this.blocks.push({ line, count: statement.count, start }) > MAX_REPEAT_DEPTH) {
      throw new PastLimit(`repeats are nested at most ${MAX_REPEAT_DEPTH} deep`);
    }
  }

  #addCommand(command: Command, line: number): void {
    if ("ms" in command) this.#addTime(command.ms);
    if (command.kind === "store" && this.#recordNames.add(command.name).size > MAX_RECORDS)
      throw new BadLine(`a scenario stores at most ${MAX_RECORDS} records`);
    this.steps.push(Object.assign(command, { line }));
  }

  #addTime(ms: number): void {
    this.#totalMs += ms;
    if (this.#totalMs > MAX_GAME_MS)
      throw new PastLimit("the scenario's game time passes the limit of 24 hours here");
  }

  #repeat(start: number, count: number): void {
    const body = this.steps.splice(start);
    // A block that `repeat 0` throws away has still been written out.
    this.#repeatedLines += body.length * Math.max(count - 1, 0);
    if (this.#repeatedLines > MAX_REPEATED_LINES)
      throw new PastLimit(`a scenario's repeats add at most ${MAX_REPEATED_LINES} lines to it`);
    this.#addTime(longestMs(body) * (count - 1));
    for (let turn = 1; turn <= count && body.length > 0; turn++)
      for (const step of body) this.steps.push(canFail(step) ? inTurn(step, turn) : step);
  }
}

function canFail({ kind }: Step): boolean {
  return kind === "expect" || kind === "until" || kind === "expect-frame";
}

function inTurn(step: Step, turn: number): Step {
  return { ...step, turn: step.turn ? `${turn}.${step.turn}` : `${turn}` };
}
