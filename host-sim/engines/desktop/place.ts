import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Cartridge } from "../../../src/cartridge/cartridge.js";
import { HEADING_LINES, scriptUrl, stackOf } from "./realm-engine.js";

/** A place in a game's own files. */
export interface Place {
  /** From the game's folder. */
  readonly file: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
}

/** Where a game threw, from an error of Node's or a browser's, or from its stack. XS keeps no lines. */
export function placeOf(error: unknown, cartridge: Cartridge): Place | undefined {
  return placesOf(error, cartridge)[0];
}

/** The game's running calls, innermost first. */
export function placesOf(error: unknown, cartridge: Cartridge): Place[] {
  const frames = stackOf(error)
    .split(`${scriptUrl(cartridge)}:`)
    .slice(1);
  if (frames.length === 0) return [];
  const map = new TraceMap(cartridge.readScript().sourceMap);
  return frames.flatMap((frame) => {
    const [line, column] = frame.split(":", 2).map((number) => Number.parseInt(number, 10));
    if (!(line > HEADING_LINES && column > 0)) return [];
    const place = originalPositionFor(map, { line: line - HEADING_LINES, column: column - 1 });
    return place.source === null ? [] : [{ file: place.source, line: place.line, column: place.column + 1 }];
  });
}
