import type { Suite } from "./junit.js";
import { type Result, resultText, summaryText, tableText } from "./result.js";
import type { Terminal } from "./terminal.js";

/** The JUnit file is kept this fresh, for a run that is killed outright. */
const WRITE_DELAY_MS = 200;

/** One target's part of a report. */
export class Column {
  /** In the order of the files. */
  readonly results: Result[] = [];
  readonly notes: string[] = [];
  /** What the target calls itself, once it has answered, and the code of its firmware. */
  identity: { readonly name?: string; readonly build?: string } = {};
  /** The `state` lines that wait until the targets before this one have printed theirs. */
  readonly states: string[] = [];

  constructor(
    readonly target: string,
    readonly say: (text: string) => void,
    readonly onChange: () => void,
  ) {}

  add(result: Result, quietly = false): void {
    this.results.push(result);
    if (!quietly) this.say(resultText(result));
    this.onChange();
  }

  /** Once, however often the target is opened. */
  note(text: string): void {
    if (this.notes.includes(text)) return;
    this.notes.push(text);
    this.say(`Note: ${text}`);
  }
}

/** The results of every file on every target, for the terminal and for JUnit. */
export class Report {
  readonly columns: readonly Column[];
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly paths: readonly string[],
    targets: readonly string[],
    private readonly terminal: Terminal,
    private readonly save?: (suites: readonly Suite[]) => void,
  ) {
    this.columns = targets.map((target) => {
      const say = (text: string) => terminal.say(targets.length > 1 ? `[${target}] ${text}` : text);
      return new Column(target, say, () => this.#writeSoon());
    });
  }

  get status(): number {
    const has = (wanted: string) =>
      this.columns.some(({ results }) => results.some(({ status }) => status === wanted));
    return has("error") ? 2 : Number(has("failed"));
  }

  /** Gives every file that has no result yet the one for its index, and prints nothing. */
  giveUp(resultAt: (index: number) => Pick<Result, "status" | "message">): void {
    for (const column of this.columns)
      for (let at = column.results.length; at < this.paths.length; at++)
        column.add({ path: this.paths[at], ...resultAt(at) }, true);
  }

  /** Writes the JUnit file as things stand. */
  write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.save?.(this.#suites());
  }

  summarize(): void {
    const suites = this.#suites();
    const several = suites.length > 1;
    for (const { states } of this.columns)
      for (const json of states.splice(0)) this.terminal.printState(json);
    if (several) this.terminal.say(`\n${tableText(suites)}\n`);
    for (const { target, results, properties } of suites) {
      const { name = target } = properties;
      this.terminal.say(summaryText(results, several && name !== target ? `${name} at ${target}` : name));
    }
  }

  /** The file that is under way counts as interrupted, and those after it as skipped. */
  #suites(): Suite[] {
    return this.columns.map(({ target, results, identity, notes }) => {
      const unfinished = this.paths
        .slice(results.length)
        .map((path): Result => ({ path, status: "skipped" }));
      if (unfinished[0])
        Object.assign(unfinished[0], { status: "error", message: "the run was interrupted" });
      return { target, results: [...results, ...unfinished], properties: identity, notes };
    });
  }

  #writeSoon(): void {
    this.#timer ??= setTimeout(() => {
      try {
        this.write();
      } catch {
        // The last write, when the run ends, reports it.
      }
    }, WRITE_DELAY_MS);
  }
}
