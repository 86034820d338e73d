import { coloursOf, imageCount } from "../../src/graphics/art-format.js";
import type { PackedArt } from "../packing/code/game-art.js";
import type { PackedFolder } from "../packing/games/pack-folder.js";
import { counted, visible } from "../wording.js";
import { byteLines } from "./byte-lines.js";

/** A smooth gradient has hundreds. */
const LISTED_MERGES = 4;

/** What packing made of a game's pictures and maps, and where its cartridge's bytes come from. */
export function artLines({ art, bytes }: PackedFolder): string[] {
  const notes = [...art.assets].flatMap(([file, { notes }]) =>
    notes.map((note) => visible(`  ${file}: ${note}`)),
  );
  return [headline(art), ...mergeLines(art.mergedColours), ...notes, ...byteLines(bytes, art.bytesByFile)];
}

function headline({ assets, bytes }: PackedArt): string {
  if (assets.size === 0) return "Art: no PNG file or map is imported";
  const colours = counted(coloursOf(bytes).length, "colour");
  return `Art: ${counted(imageCount(bytes), "image")} from ${counted(assets.size, "file")}, with ${colours} beyond the console's 16`;
}

function mergeLines(merged: ReadonlyMap<number, number>): string[] {
  if (merged.size === 0) return [];
  const step = Math.ceil(merged.size / LISTED_MERGES);
  const samples = [...merged]
    .filter((_, at) => at % step === 0)
    .map(([from, to]) => `${hex(from)} into ${hex(to)}`);
  const others = merged.size > samples.length ? ", and so on" : "";
  return [
    `  A game has room for 256 colours, so ${counted(merged.size, "colour was", "colours were")} merged into the most alike: ${samples.join(", ")}${others}`,
  ];
}

function hex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}
