import { originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import { CartridgeGame } from "../../../../src/cartridge/with-cartridges.js";
import { type Place, placesOf } from "../../../engines/desktop/place.js";
import { type Crash, describeThrown } from "../history/guarded-machine.js";
import { PAGE_MAP } from "../protocol/setup.js";

const MAX_CALLS = 6;
const MAX_SOURCE_LENGTH = 200;

/** What was thrown, the line that threw it, and the calls that led there. Only a served page has its own map. */
export async function reportCrash({ error, game }: Crash, served: boolean): Promise<string> {
  const message = describeThrown(error);
  try {
    if (game instanceof CartridgeGame) {
      const map = new TraceMap(game.cartridge.readScript().sourceMap);
      return withPlaces(message, placesOf(error, game.cartridge), map);
    }
    if (!served) return message;
    const map = new TraceMap(await (await fetch(PAGE_MAP)).text());
    return withPlaces(message, placesInPage(String((error as Error).stack), map), map);
  } catch {
    // The map is damaged, or the server has stopped.
    return message;
  }
}

function placesInPage(stack: string, map: TraceMap): Place[] {
  return [...stack.matchAll(/:(\d+):(\d+)\)?$/gm)].flatMap(([, line, column]) => {
    const place = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    return place.source?.startsWith("src/")
      ? { file: place.source, line: place.line, column: place.column + 1 }
      : [];
  });
}

function withPlaces(message: string, places: readonly Place[], map: TraceMap): string {
  if (places.length === 0) return message;
  const [first, ...callers] = places.slice(0, MAX_CALLS).map(({ file, line }) => `${file}:${line}`);
  const source = sourceContentFor(map, places[0].file)?.split("\n")[places[0].line - 1]?.trim();
  const quoted = source ? ["", `    ${source.slice(0, MAX_SOURCE_LENGTH)}`, ""] : [];
  return [`${first}: ${message}`, ...quoted, ...callers.map((caller) => `← ${caller}`)].join("\n");
}
