import { unzipSync } from "node:zlib";
import { Decompress } from "fzstd";
import { quoted } from "../../wording.js";
import { type TiledLayer, wholeField } from "./tiled-format.js";

const CELL_BYTES = 4;

/** By Tiled's name for each. None gives more than `most` bytes, however small the file. */
const DECOMPRESSORS = new Map<string, (bytes: Buffer, most: number) => Buffer>([
  ["", (bytes) => bytes],
  ["gzip", unzip],
  ["zlib", unzip],
  ["zstd", unzstd],
]);

/** A tile layer's `count` cells, row by row, each as a `Gid`. */
export function cellsOf(layer: TiledLayer, count: number): Uint32Array {
  const cells = Array.isArray(layer.data) ? layer.data : decoded(layer, count);
  if (cells.length !== count) throw new RangeError(`it has ${cells.length} cells, and the map has ${count}`);
  return Uint32Array.from(cells, (cell) => wholeField("a cell", cell, 0, 0xffff_ffff));
}

function decoded({ data, encoding, compression = "" }: TiledLayer, count: number): number[] {
  const decompress = DECOMPRESSORS.get(compression);
  if (encoding !== "base64" || typeof data !== "string" || !decompress)
    throw new RangeError(
      `its format, ${quoted(compression || encoding)}, is unknown. In Map Properties, choose CSV as the Tile Layer Format`,
    );
  try {
    const bytes = decompress(Buffer.from(data, "base64"), count * CELL_BYTES);
    return Array.from({ length: bytes.length / CELL_BYTES }, (_, at) => bytes.readUInt32LE(at * CELL_BYTES));
  } catch {
    throw new RangeError("its cells are damaged. Save the map again from Tiled");
  }
}

function unzip(bytes: Buffer, most: number): Buffer {
  return unzipSync(bytes, { maxOutputLength: most });
}

function unzstd(bytes: Buffer, most: number): Buffer {
  const all = Buffer.alloc(most);
  let length = 0;
  new Decompress((part) => {
    all.set(part, length);
    length += part.length;
  }).push(bytes, true);
  return all.subarray(0, length);
}
