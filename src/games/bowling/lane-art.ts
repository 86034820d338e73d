import { Length } from "./lane.js";
import { Alley, rowAt, scaleAt } from "./perspective.js";
import { sketch } from "./sketch.js";

/** The boards are drawn in threes: 39 lines would be closer than the pixels. */
const STRIPS = 13;
const STRIP_WIDTH = (2 * Length.HalfLane) / STRIPS;
const PIT_ROW = rowAt(Length.Pit);
const DECK_ROW = rowAt(-60 * Length.Inch);
/** Where the middle arrow points, and how the others fall back from it. */
const ARROW_ROW = rowAt(-450 * Length.Inch);
const ARROW_STAGGER = 6;
const ARROW_ROWS = 7;
const DOT_ROW = rowAt(-610 * Length.Inch);

/** The lane with its gutters, walls and pit, from `Alley.Top` down. */
export function laneImage(): string[] {
  const half = sketch(Alley.Middle, Alley.Bottom - Alley.Top, (x, y) => pixelAt(x + 0.5, y + Alley.Top));
  return half.map((right) => [...right].reverse().join("") + right);
}

/** `aside` is in pixels from the lane's middle. */
function pixelAt(aside: number, row: number): string {
  const pixels = scaleAt(Math.max(row, PIT_ROW)) / 0x10000;
  const beyondGutter = aside - Length.Kickback * pixels;
  if (beyondGutter >= 0) return wall(beyondGutter, row);
  if (row < PIT_ROW) return "K";
  if (row > Alley.FoulRow) return (aside + 4.5) % 10 < 1 ? "M" : "b";
  if (row === Alley.FoulRow) return "R";
  const inGutter = (aside / pixels - Length.HalfLane) / Length.Gutter;
  if (inGutter >= 0) return inGutter < 0.1 ? "K" : inGutter < 0.3 ? "N" : inGutter < 0.85 ? "d" : "g";
  return boards(aside, STRIP_WIDTH * pixels, row);
}

function wall(depth: number, row: number): string {
  if (depth < 1) return "K";
  if (depth < 5) return depth >= 2 && depth < 3 ? "I" : "B";
  if (depth >= 10 && depth < 12) return "P";
  return depth >= 17 && depth < 18 && row % 4 < 2 ? "B" : "N";
}

function boards(aside: number, stripPixels: number, row: number): string {
  const strip = Math.round(aside / stripPixels);
  const offCentre = aside - strip * stripPixels;
  if (strip % 2 === 0) {
    const belowTip = row - ARROW_ROW - (strip / 2) * ARROW_STAGGER;
    if (belowTip >= 0 && belowTip < ARROW_ROWS && Math.abs(offCentre) <= 0.5 + belowTip * 0.4) return "M";
  } else if (row === DOT_ROW || row === DOT_ROW + 1) {
    if (Math.abs(aside - ((strip * STRIP_WIDTH * scaleAt(DOT_ROW)) >> 16)) < 1) return "M";
  }
  if (row < DECK_ROW) return "s";
  const seam = offCentre + stripPixels / 2 < 1 && row % 2 === 0;
  const joint = (row + strip * 23) % 61 === 0 && Math.floor(aside) % 2 === 0;
  return seam || joint || row === DECK_ROW ? "b" : "s";
}
