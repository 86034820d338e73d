import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { packagePath } from "../paths.js";

export interface PartitionRow {
  readonly name: string;
  readonly offset: number;
  readonly size: number;
}

/** Where the boot loader looks for the table. */
export const TABLE_OFFSET = 0x8000;

/** A row of the binary table: ESP-IDF's `esp_partition_info_t`. */
const enum Row {
  Magic = 0x50aa,
  Offset = 4,
  Size = 8,
  Name = 12,
  NameEnd = 28,
  Bytes = 32,
}

/** What users have stored. No image may move it, or write over it. */
const KEPT = ["cartridges", "saves"];
/** In the image folders of earlier releases. It lies within today's, which their firmware then leaves alone. */
const EARLIER_SAVES: PartitionRow = { name: "saves", offset: 0x3f0000, size: 0x8000 };

/** The rows of hardware/partitions.csv. */
export function ourPartitions(): PartitionRow[] {
  const lines = readFileSync(packagePath("hardware", "partitions.csv"), "utf8").match(/^\w.*/gm) ?? [];
  return lines.map((line) => {
    const [name, , , offset, size] = line.split(",");
    return { name, offset: Number(offset), size: Number(size) };
  });
}

function readTable(table: Buffer): PartitionRow[] {
  const rows: PartitionRow[] = [];
  for (let at = 0; at + Row.Bytes <= table.length && table.readUInt16LE(at) === Row.Magic; at += Row.Bytes) {
    rows.push({
      name: table.toString("latin1", at + Row.Name, at + Row.NameEnd).split("\0")[0],
      offset: table.readUInt32LE(at + Row.Offset),
      size: table.readUInt32LE(at + Row.Size),
    });
  }
  return rows;
}

/** Why these files would lose a player's saves or cartridges, or leave the firmware without them, if they would. */
export function layoutFault(
  parts: readonly { path: string; offset: number; bytes: Buffer }[],
): string | undefined {
  const table = parts.find(({ offset }) => offset === TABLE_OFFSET);
  if (!table) return "it has no partition table";
  const rows = readTable(table.bytes);
  for (const kept of ourPartitions().filter(({ name }) => KEPT.includes(name))) {
    const { name, offset, size } = kept;
    const row = rows.find((each) => each.name === name);
    if (!isDeepStrictEqual(row, kept) && !isDeepStrictEqual(row, EARLIER_SAVES))
      return `its partition table is not Quadcade's, having no "${name}" at 0x${offset.toString(16)}`;
    const over = parts.find(
      (part) => part.offset < offset + size && part.offset + part.bytes.length > offset,
    );
    if (over) return `${over.path} would overwrite the ${name}`;
  }
  return undefined;
}
