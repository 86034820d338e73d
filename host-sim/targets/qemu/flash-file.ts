import { closeSync, readFileSync, writeSync } from "node:fs";
import type { FirmwareImage } from "../../flashing/image-folder.js";
import { openFlash } from "../virtual/chip-memory.js";

/** Writes the image to a file of a whole chip's flash, which is made if need be. Saves and cartridges stay. */
export function writeFlashFile(path: string, { parts }: FirmwareImage): void {
  // In place, so that an emulator which has the file open goes on saving to it.
  const file = openFlash(path);
  const flash = readFileSync(file);
  for (const { offset, bytes } of parts) {
    if (!bytes.equals(flash.subarray(offset, offset + bytes.length)))
      writeSync(file, bytes, 0, bytes.length, offset);
  }
  closeSync(file);
}
