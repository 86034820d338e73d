import { readFileSync } from "node:fs";
import { statsOf, writeOutput } from "../../files/files.js";
import { UserError, userMessage } from "../../user-error.js";
import { counted, visible } from "../../wording.js";
import type { Step } from "../format/steps.js";
import { placeIn } from "./result.js";

interface Sums {
  readonly written: string;
  readonly seen: string;
  /** Another target, or another turn of a `repeat`, gave another picture. */
  disputed?: boolean;
}

/** `--update-frames`: the first checksum that each `expect-frame` line meets becomes the one that it wants. */
export class FrameUpdates {
  /** By path, then by line. */
  readonly #files = new Map<string, Map<number, Sums>>();

  wanted(path: string, { line, checksum }: Step & { checksum: string }, actual: string): string {
    const lines = this.#files.get(path) ?? new Map<number, Sums>();
    const sums = lines.get(line) ?? { written: checksum, seen: actual };
    this.#files.set(path, lines.set(line, sums));
    sums.disputed ||= sums.seen !== actual;
    return sums.seen;
  }

  /** Changes the sums and no other byte. Returns whether every file could be written. */
  write(say: (text: string) => void): boolean {
    let complete = true;
    for (const [path, lines] of this.#files) {
      const changes = [...lines].filter(([, { written, seen, disputed }]) => written !== seen && !disputed);
      if (changes.length === 0) continue;
      try {
        rewrite(path, changes);
        say(`Updated ${counted(changes.length, "checksum")} in ${visible(path)}.`);
      } catch (error) {
        say(userMessage(error));
        complete = false;
      }
    }
    return complete;
  }
}

function rewrite(path: string, changes: readonly [number, Sums][]): void {
  if (!statsOf(path)?.isFile())
    throw new UserError(`${visible(path)} is not a file, so it can't be updated.`);
  // A character a byte, so that the encoding and the line ends stay as they are.
  const lines = readFileSync(path, "latin1").split(/(?<=\n|\r(?!\n))/);
  for (const [line, { written, seen }] of changes) {
    const [whole, head = "", digits = ""] =
      /^([^#]*?expect-frame[^#]+?)([\da-f]+)/i.exec(lines[line - 1] ?? "") ?? [];
    if (!whole || Number.parseInt(digits, 16) !== Number.parseInt(written, 16))
      throw new UserError(`${placeIn(path, line)}: the file changed during the run, so it was not updated.`);
    lines[line - 1] = head + seen + lines[line - 1].slice(whole.length);
  }
  writeOutput(path, Buffer.from(lines.join(""), "latin1"));
}
