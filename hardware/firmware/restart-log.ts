import { asciiBytes, asciiJson, asciiText } from "../../src/bytes/ascii.js";
import { crc32 } from "../../src/bytes/crc32.js";
import { numberAt } from "../../src/bytes/little-endian.js";
import type { Chip } from "./devices.js";
import { CAUSES, detailOf, type Failure, type Part } from "./failure.js";

/** So many failures in a row, each while starting, lead to safe mode. */
const FAILED_STARTS_TO_SAFE_MODE = 3;

/** Only the firmware that wrote these bytes reads them: flashing cuts the power. */
const enum Field {
  Cause,
  Checksum,
  Length = 5,
  Json,
}

/** What the firmware is doing. It is written beforehand, since after most failures no script runs. */
interface Note {
  readonly game?: string;
  readonly part?: Part;
  readonly detail?: string;
  /** The failed starts before this one. Absent once this one counts as good. */
  readonly failedStarts?: number;
  /** The parts that safe mode leaves alone. */
  readonly skipped?: readonly Part[];
}

/** Carries the reason for a failure across the restart that follows it. */
export class RestartLog {
  /** What ended the last run, if a failure did. */
  readonly failure: Failure | undefined;
  readonly safeMode: boolean;
  #note: Note;
  readonly #memory: Uint8Array;

  constructor(private readonly chip: Chip) {
    this.#memory = chip.retained();
    const cause = CAUSES[this.#memory[Field.Cause] - 1];
    const { game, part, detail, failedStarts: before, skipped = [] } = cause ? this.read() : {};
    const failedStarts = before === undefined ? 0 : before + 1;
    this.failure = cause && { cause, game, part, detail };
    this.safeMode = failedStarts >= FAILED_STARTS_TO_SAFE_MODE;
    this.#note = { failedStarts, skipped: this.safeMode ? skipped.concat(part ?? []) : undefined };
    this.#memory[Field.Cause] = 0;
    this.write();
  }

  skips(part: Part): boolean {
    return this.#note.skipped?.includes(part) ?? false;
  }

  note(doing: Pick<Note, "game" | "part">): void {
    const { failedStarts, skipped } = this.#note;
    this.#note = { ...doing, failedStarts, skipped };
    this.write();
  }

  /** The board has run for a while, or someone has used it: a failure from now on is no failure to start. */
  settle(): void {
    if (this.#note.failedStarts === undefined) return;
    this.#note = { ...this.#note, failedStarts: undefined };
    this.write();
  }

  /** Restarts the chip, since nothing says what state an exception of the firmware's own has left. */
  crash(error: unknown): void {
    this.#note = { ...this.#note, detail: detailOf(error) };
    this.write();
    this.#memory[Field.Cause] = CAUSES.indexOf("exception") + 1;
    this.chip.restart();
  }

  private read(): Note {
    const memory = this.#memory;
    const end = Field.Json + memory[Field.Length];
    const isValid =
      end <= memory.length && crc32(memory, Field.Length, end) === numberAt(memory, Field.Checksum, 4);
    // A dip in the power may have spoiled it.
    return isValid ? JSON.parse(asciiText(memory.subarray(Field.Json, end))) : {};
  }

  private write(): void {
    const memory = this.#memory;
    let json = asciiJson(this.#note);
    if (Field.Json + json.length > memory.length) json = asciiJson({ ...this.#note, detail: undefined });
    memory[Field.Length] = json.length;
    memory.set(asciiBytes(json), Field.Json);
    const checksum = crc32(memory, Field.Length, Field.Json + json.length);
    for (let at = 0; at < 4; at++) memory[Field.Checksum + at] = checksum >>> (8 * at);
  }
}
