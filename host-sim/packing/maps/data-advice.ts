import type { Cartridge } from "../../../src/cartridge/cartridge.js";
import { visible } from "../../wording.js";

/** What XS takes for each value of an array or an object. */
const VALUE_BYTES = 16;
/** Less is not what filled a heap. */
const LEAST_NAMED_KIB = 16;

/** For a game that has filled the heap: a sentence for each JSON file of its own that takes much of it. */
export function largeDataAdvice(cartridge: Cartridge): string[] {
  return jsonFilesOf(cartridge).flatMap(([file, data]) => {
    const kiB = Math.round((valuesIn(data) * VALUE_BYTES) / 1024);
    if (kiB < LEAST_NAMED_KIB) return [];
    const isMap = typeof data === "object" && data !== null && "tilewidth" in data && "layers" in data;
    const advice = isMap
      ? `It is a map of Tiled's: save it as ${file.replace(/\.json.*$/i, ".tmj")} and import that, which gives a TileMap that stays in flash.`
      : "Keep such data in content.bin, which stays in flash, or in a .txt file.";
    return visible(`${file} takes about ${kiB} KiB of the heap. ${advice}`);
  });
}

function jsonFilesOf(cartridge: Cartridge): [string, unknown][] {
  try {
    const { sources, sourcesContent } = JSON.parse(cartridge.readScript().sourceMap);
    return (sources as string[]).flatMap((file, at) =>
      /\.json(\.txt)?$/i.test(file) ? [[file, JSON.parse(sourcesContent[at])]] : [],
    );
  } catch {
    // A cartridge may come without its sources.
    return [];
  }
}

function valuesIn(data: unknown): number {
  const values = [data];
  // The loop also visits the values that it adds.
  for (const value of values)
    if (typeof value === "object") for (const inner of Object.values(value ?? {})) values.push(inner);
  return values.length;
}
