import flash, { type Partition as SdkPartition } from "embedded:storage/flash";
import type { Flash } from "./flash.js";

/** A partition of hardware/partitions.csv. It throws if the board's table has none of that name. */
export class Partition implements Flash {
  readonly #partition: SdkPartition;
  readonly sectorBytes: number;
  readonly sectorCount: number;
  /** It lies in the chip's address space until a restart: see partition.c. */
  readonly bytes: Uint8Array;

  constructor(name: "saves" | "cartridges") {
    this.#partition = flash.open({ path: name });
    const { blockLength, blocks } = this.#partition.status();
    this.sectorBytes = blockLength;
    this.sectorCount = blocks;
    this.bytes = new Uint8Array(native<ArrayBuffer>("quadcade_map_partition").call(this, name));
  }

  erase(sector: number): void {
    this.#partition.eraseBlock(sector);
  }

  write(offset: number, bytes: Uint8Array): void {
    this.#partition.write(bytes, offset);
  }
}
