import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { ERASED } from "../../../hardware/storage/flash.js";
import { statsOf, systemReason, writeOutput } from "../../files/files.js";
import type { FirmwareImage } from "../../flashing/image-folder.js";
import { UserError } from "../../user-error.js";

const MIB = 1024 * 1024;
const FLASH_SIZES = [4 * MIB, 8 * MIB, 16 * MIB];

/** Writes the image to a file of a whole chip's flash, which is made if need be. Saves and cartridges stay. */
export function writeFlashFile(path: string, { parts }: FirmwareImage): void {
  const size = statsOf(path)?.size;
  if (!size) {
    writeOutput(path, Buffer.alloc(FLASH_SIZES[0], ERASED));
  } else if (!FLASH_SIZES.includes(size)) {
    throw new UserError(
      `${path} is not a chip's flash, which is a file of 4, 8 or 16 MiB. Name a new file to start blank.`,
    );
  }
  try {
    // In place: an emulator that has the file open keeps it, and its lock then refuses this one.
    const file = openSync(path, "r+");
    const flash = readFileSync(file);
    for (const { offset, bytes } of parts) {
      if (!bytes.equals(flash.subarray(offset, offset + bytes.length)))
        writeSync(file, bytes, 0, bytes.length, offset);
    }
    closeSync(file);
  } catch (error) {
    throw new UserError(`Cannot keep the flash in ${path}: ${systemReason(error)}`);
  }
}
