import { ERASED, type Flash, isErased, SECTOR_BYTES } from "./flash.js";

/** NOR flash in RAM, for the virtual board and for tests. It starts erased. */
export class MemoryFlash implements Flash {
  constructor(
    readonly sectorCount: number,
    readonly sectorBytes = SECTOR_BYTES,
    // XS keeps a shared buffer outside its capped heap, as a board keeps its flash.
    readonly bytes: Uint8Array = new Uint8Array(new SharedArrayBuffer(sectorCount * sectorBytes)).fill(
      ERASED,
    ),
  ) {}

  /** Over bytes that are there already, such as a part of a chip's image. */
  static over(bytes: Uint8Array): MemoryFlash {
    return new MemoryFlash(bytes.length / SECTOR_BYTES, SECTOR_BYTES, bytes);
  }

  erase(sector: number): void {
    const offset = sector * this.sectorBytes;
    this.bytes.fill(ERASED, offset, this.endOf(offset, this.sectorBytes));
  }

  write(offset: number, bytes: Uint8Array): void {
    const cells = this.bytes;
    const end = this.endOf(offset, bytes.length);
    if (end > offset && isErased(cells, offset, end)) cells.set(bytes, offset);
    else for (let at = offset; at < end; at++) cells[at] &= bytes[at - offset];
  }

  private endOf(offset: number, length: number): number {
    if (offset < 0 || offset + length > this.bytes.length)
      throw new RangeError("Outside the flash partition");
    return offset + length;
  }
}
