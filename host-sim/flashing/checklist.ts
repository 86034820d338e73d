import { userMessage } from "../user-error.js";

const VERDICT_COLUMNS = 5;
const NAME_COLUMNS = 15;

/** Prints `doctor`'s rows as they come, and counts those to fix. */
export class Checklist {
  faults = 0;

  ok(name: string, text: string): void {
    printRow("ok", name, text);
  }

  /** Worth knowing, but no fault. */
  note(name: string, text: string): void {
    printRow("--", name, text);
  }

  fix(name: string, text: string): void {
    printRow("FIX", name, text);
    this.faults++;
  }

  /** Shows what `find` finds, or the UserError that it throws. */
  async check<Found>(
    name: string,
    find: () => Found | Promise<Found>,
    describe: (found: Found) => string = String,
  ): Promise<Found | undefined> {
    try {
      const found = await find();
      this.ok(name, describe(found));
      return found;
    } catch (error) {
      this.fix(name, userMessage(error));
      return undefined;
    }
  }
}

function printRow(verdict: string, name: string, text: string): void {
  const start = verdict.padEnd(VERDICT_COLUMNS) + name.padEnd(NAME_COLUMNS);
  console.log(start + text.replaceAll("\n", `\n${" ".repeat(start.length)}`));
}
