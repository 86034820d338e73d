import { SECTOR_BYTES } from "../../../../hardware/storage/flash.js";
import { MemoryFlash } from "../../../../hardware/storage/memory-flash.js";
import type { Runner } from "../../../engines/xs/guest/runner.js";

/** A partition in one of the runner's files. Each change reaches the file at once, so a power cut keeps it. */
export class FileFlash extends MemoryFlash {
  constructor(
    private readonly runner: Runner,
    bytes: Uint8Array,
  ) {
    super(bytes.length / SECTOR_BYTES, SECTOR_BYTES, bytes);
  }

  override erase(sector: number): void {
    super.erase(sector);
    this.runner.save(this.bytes, sector * SECTOR_BYTES, SECTOR_BYTES);
  }

  override write(offset: number, bytes: Uint8Array): void {
    super.write(offset, bytes);
    this.runner.save(this.bytes, offset, bytes.length);
  }
}
