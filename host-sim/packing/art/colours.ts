import { modeOklab, modeRgb, useMode } from "culori/fn";
import { type Colour, PALETTE } from "../../../src/graphics/palette.js";

useMode(modeRgb);
const toOklab = useMode(modeOklab);

/** By red, green and blue. It is a poor match for the eye, but campaigns' fingerprints rest on it. */
export function nearestConsoleColour(rgb: number): Colour {
  const gap = (other: number, shift: number) => ((rgb >> shift) & 0xff) - ((other >> shift) & 0xff);
  const distances = PALETTE.map((other) => gap(other, 16) ** 2 + gap(other, 8) ** 2 + gap(other, 0) ** 2);
  return distances.indexOf(Math.min(...distances));
}

export interface ChosenColours {
  /** Those beyond the console's, as 0xRRGGBB. */
  readonly added: readonly number[];
  /** For each colour that found no room, the one that stands in for it. */
  readonly merged: ReadonlyMap<number, number>;
}

/**
 * Chooses up to `room` of the colours that have these counts of pixels. Each turn goes to the one whose loss would
 * show most, by its distance in Oklab from those chosen. A quantizer would average them, and move the console's too:
 * here every colour that stays is exact.
 */
export function chooseColours(counts: ReadonlyMap<number, number>, room: number): ChosenColours {
  const colours = [...counts.keys()].filter((rgb) => !PALETTE.includes(rgb)).sort((a, b) => a - b);
  if (colours.length <= room) return { added: colours, merged: new Map() };

  const points = Float64Array.from(colours.flatMap(oklabOf));
  // The root keeps a small bright detail from losing to one more shade of a wide sky.
  const weights = colours.map((rgb) => Math.sqrt(counts.get(rgb) ?? 0));
  const gaps = new Float64Array(colours.length).fill(Number.POSITIVE_INFINITY);
  const nearest = new Int32Array(colours.length);
  const keep = (rgb: number): number => {
    const [l, a, b] = oklabOf(rgb);
    let worst = 0;
    for (let at = 0; at < colours.length; at++) {
      const gap = (points[3 * at] - l) ** 2 + (points[3 * at + 1] - a) ** 2 + (points[3 * at + 2] - b) ** 2;
      if (gap < gaps[at]) [gaps[at], nearest[at]] = [gap, rgb];
      if (gaps[at] * weights[at] > gaps[worst] * weights[worst]) worst = at;
    }
    return colours[worst];
  };
  const added: number[] = [];
  let next = PALETTE.map(keep)[PALETTE.length - 1];
  for (; added.length < room; next = keep(next)) added.push(next);
  const pairs = colours.map((rgb, at) => [rgb, nearest[at]] as const);
  return { added: added.sort((a, b) => a - b), merged: new Map(pairs.filter(([from, to]) => from !== to)) };
}

function oklabOf(rgb: number): number[] {
  const channel = (shift: number) => ((rgb >> shift) & 0xff) / 255;
  const { l, a, b } = toOklab({ mode: "rgb", r: channel(16), g: channel(8), b: channel(0) });
  return [l, a, b];
}
