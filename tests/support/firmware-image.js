// A firmware image with a real layout and made-up contents.

import { createHash } from "node:crypto";
import { ourPartitions } from "#host-sim/boards/partition-table.js";

/** As ESP-IDF's gen_esp32part.py writes it, less the types. */
export function partitionTable(rows = ourPartitions()) {
  const table = Buffer.alloc(0xc00, 0xff).fill(0, 0, 32 * rows.length);
  for (const [index, { name, offset, size }] of rows.entries()) {
    const row = table.subarray(32 * index);
    row.writeUInt16LE(0x50aa);
    row.writeUInt32LE(offset, 4);
    row.writeUInt32LE(size, 8);
    row.write(name, 12);
  }
  return table;
}

const noise = (length) => createHash("shake128", { outputLength: length }).digest();

/** The application takes several packets, and ends within a word. */
export function firmwareImage({ chip = "esp32", flashMB = 4, ...rest } = {}) {
  const bootLoader = noise(5000).fill(Math.log2(flashMB) << 4, 3, 4);
  const parts = [
    { path: "bootloader/bootloader.bin", offset: chip === "esp32" ? 0x1000 : 0, bytes: bootLoader },
    { path: "partition_table/partition-table.bin", offset: 0x8000, bytes: partitionTable() },
    { path: "xs_esp32.bin", offset: 0x10000, bytes: noise(20_001) },
  ];
  return { board: "mine", chip, build: "0.1.0+test", parts, ...rest };
}

/** A used chip's flash, and what it should hold once the image is written: all but the image's sectors stay. */
export function flashBeforeAndAfter({ parts }, megabytes = 4) {
  const before = Buffer.alloc(megabytes * 1024 * 1024, 0x5a);
  const after = Buffer.from(before);
  for (const { offset, bytes } of parts)
    after.fill(0xff, offset, offset + Math.ceil(bytes.length / 4096) * 4096).set(bytes, offset);
  return { before, after };
}
