import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RETAINED_BYTES } from "../../../hardware/firmware/devices.js";
import { CAUSES, type Cause } from "../../../hardware/firmware/failure.js";
import { ERASED } from "../../../hardware/storage/flash.js";
import { statsOf, writeOutput } from "../../files/files.js";
import { UserError } from "../../user-error.js";

const MIB = 1024 * 1024;
/** A file is a whole chip's flash, so what esptool reads from a board opens too. */
const FLASH_SIZES = [4 * MIB, 8 * MIB, 16 * MIB];

/** What outlives a restart of the virtual chip, as open files that each of its runs loads. */
export class ChipMemory {
  readonly #flash: number;
  readonly #retained: number;

  /** Without a `flashPath`, the flash is blank and lasts until `close`. */
  constructor(flashPath?: string) {
    this.#flash = flashPath === undefined ? namelessFile(blankFlash()) : openFlash(flashPath);
    this.#retained = namelessFile(new Uint8Array(RETAINED_BYTES));
  }

  /** In the order of `ChipFile`. */
  get files(): number[] {
    return [this.#flash, this.#retained];
  }

  /** Why the chip last restarted, until its firmware has read that. */
  get cause(): Cause | undefined {
    const byte = new Uint8Array(1);
    readSync(this.#retained, byte, 0, 1, 0);
    return CAUSES[byte[0] - 1];
  }

  set cause(cause: Cause) {
    writeSync(this.#retained, Uint8Array.of(CAUSES.indexOf(cause) + 1), 0, 1, 0);
  }

  losePower(): void {
    writeSync(this.#retained, new Uint8Array(RETAINED_BYTES), 0, RETAINED_BYTES, 0);
  }

  close(): void {
    for (const file of this.files) closeSync(file);
  }
}

export function blankFlash(): Uint8Array {
  return Buffer.alloc(FLASH_SIZES[0], ERASED);
}

function namelessFile(bytes: Uint8Array): number {
  const path = join(tmpdir(), `quadcade-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  rmSync(path);
  writeFileSync(file, bytes);
  return file;
}

/** A chip's whole flash. A file that is not there, or is empty, starts blank. */
export function openFlash(path: string): number {
  let file: number;
  try {
    const old = statsOf(path);
    if (!old || (old.isFile() && old.size === 0)) writeOutput(path, blankFlash());
    file = openSync(path, "r+");
  } catch (error) {
    throw new UserError(`Cannot keep the flash in ${path}: ${(error as Error).message}`);
  }
  const stats = fstatSync(file);
  if (stats.isFile() && FLASH_SIZES.includes(stats.size)) return file;
  closeSync(file);
  throw new UserError(
    `${path} is not a chip's flash, which is a file of 4, 8 or 16 MiB. Name a new file to start blank.`,
  );
}
