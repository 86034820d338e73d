import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import { type Cartridge, openCartridge } from "../../src/cartridge/cartridge.js";
import { SectionKind } from "../../src/cartridge/format.js";
import { sum } from "../sum.js";
import { counted, visible } from "../wording.js";

const LISTED_FILES = 20;

/** The bytes that a board is sent, by the file that they come from, largest first. */
export function byteLines(bytes: Uint8Array, artBytes: ReadonlyMap<string, number>): string[] {
  const cartridge = openCartridge(bytes);
  const byFile = new Map(artBytes);
  for (const [file, size] of codeBytes(cartridge)) byFile.set(file, (byFile.get(file) ?? 0) + size);
  if (cartridge.content) byFile.set("content.bin", cartridge.content.length);

  const rows = [...byFile].filter(([, size]) => size > 0).sort(([, one], [, other]) => other - one);
  const total = (some: typeof rows) => sum(some, ([, size]) => size);
  const others = rows.splice(LISTED_FILES);
  if (others.length > 0) rows.push([counted(others.length, "smaller file"), total(others)]);
  rows.push(["the font, the colours and headers", cartridge.boardBytes.length - total(rows)]);
  return [
    `Bytes: ${cartridge.boardBytes.length.toLocaleString("en")}, by file`,
    ...rows.map(([file, size]) => `${size.toLocaleString("en").padStart(9)}  ${visible(file)}`),
  ];
}

/** A board's code is shortened as a whole, so each file is given its share of the desktops' code. */
function codeBytes(cartridge: Cartridge): Map<string, number> {
  const { body, sourceMap } = cartridge.readScript();
  const lines = body.split("\n");
  const marks: { source: string | null; generatedLine: number; generatedColumn: number }[] = [];
  eachMapping(new TraceMap(sourceMap), (mark) => marks.push(mark));
  const lengths = new Map<string, number>();
  marks.forEach(({ source, generatedLine, generatedColumn }, at) => {
    const end = marks[at + 1]?.generatedLine === generatedLine ? marks[at + 1].generatedColumn : undefined;
    const text = lines[generatedLine - 1]?.slice(generatedColumn, end) ?? "";
    // The API's own module has a colon in its name.
    if (source && !/[:<]/.test(source)) lengths.set(source, (lengths.get(source) ?? 0) + text.trim().length);
  });
  const total = sum([...lengths.values()]);
  const packed = cartridge.section(SectionKind.Code)?.length ?? 0;
  return new Map([...lengths].map(([file, length]) => [file, Math.floor((length * packed) / total)]));
}
