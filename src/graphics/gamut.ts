// The colours that a display shows for a scene. hardware/renderer/gamut.c is the twin.
import { coloursOf } from "./art-format.js";
import { CONSOLE_COLOURS, DARKER, FULL_DIM, MAX_COLOURS, PALETTE } from "./palette.js";
import type { SceneData } from "./scene-format.js";

/** Every colour; a panel's; the 64 of six resistors on a VGA port; or the console's 16, all that 640×480 has room for. */
export type Gamut = "full" | "rgb565" | "vga64" | "vga16";

export function gamutOf(display: { readonly kind: string; readonly width: number }): Gamut {
  if (display.kind !== "vga") return "rgb565";
  return display.width === 320 ? "vga64" : "vga16";
}

/** 0xRRGGBB by index, undimmed. An index that nothing has taken is black. */
export function paletteOf({ art, colours }: Pick<SceneData, "art" | "colours">): number[] {
  const fixed = [...PALETTE, ...coloursOf(art)];
  return Array.from({ length: MAX_COLOURS }, (_, index) => {
    const at = 4 * (MAX_COLOURS - 1 - index);
    const own = at + 4 <= colours.length ? (colours[at + 2] << 16) | (colours[at + 1] << 8) | colours[at] : 0;
    return fixed[index] ?? own;
  });
}

/** The console's colours fade through each other, so a dimmed one has another index. */
export function dimmedIndex(index: number, dim: number): number {
  return dim > 0 && index < CONSOLE_COLOURS ? dimmedIndex(DARKER[index], dim - 1) : index;
}

/** Any other keeps its index, and loses a share of its light at each step. */
export function dimmedPalette(palette: readonly number[], dim: number): number[] {
  const fade = (part: number) => Math.floor((part * (FULL_DIM - dim)) / FULL_DIM);
  return palette.map((rgb, index) => (index < CONSOLE_COLOURS ? rgb : joined(partsOf(rgb).map(fade))));
}

const VGA_COLOURS = Object.freeze(
  Array.from({ length: 64 }, (_, bits) =>
    joined([bits >> 4, bits >> 2, bits].map((part) => (part & 3) * 0x55)),
  ),
);

export function shownColour(rgb: number, gamut: Gamut): number {
  switch (gamut) {
    case "full":
      return rgb;
    case "rgb565":
      return (rgb & 0xf8fcf8) | ((rgb >> 5) & 0x070007) | ((rgb >> 6) & 0x000300);
    case "vga64":
      return nearest(rgb, VGA_COLOURS, GENTLE);
    case "vga16":
      return nearest(rgb, PALETTE, STRONG);
  }
}

/**
 * The eye tells a muted green from grey more readily than from a vivid green, so a colour's distance from grey levels
 * off towards `reach`, and is half that at a chroma of `half`. The fewer the choices, the more that matters.
 */
interface Levelling {
  readonly reach: number;
  readonly half: number;
}

const GENTLE: Levelling = Object.freeze({ reach: 8000, half: 4000 });
const STRONG: Levelling = Object.freeze({ reach: 3000, half: 600 });

function nearest(rgb: number, choices: readonly number[], levelling: Levelling): number {
  const look = lookOf(rgb, levelling);
  const distances = choices.map((choice) =>
    lookOf(choice, levelling).reduce((sum, part, at) => sum + (part - look[at]) ** 2, 0),
  );
  return choices[distances.indexOf(Math.min(...distances))];
}

/** Oklab's lightness and two axes of hue, with white at 4,080. Its matrices are in 256ths, and its curves are squares. */
function lookOf(rgb: number, { reach, half }: Levelling): number[] {
  const root = (value: number) => Math.floor(Math.sqrt(value));
  const [red, green, blue] = partsOf(rgb).map((part) => part * part);
  const long = root(106 * red + 137 * green + 13 * blue);
  const medium = root(54 * red + 174 * green + 28 * blue);
  const short = root(23 * red + 72 * green + 161 * blue);
  const a = (506 * long - 621 * medium + 115 * short) >> 8;
  const b = (7 * long + 200 * medium - 207 * short) >> 8;
  const levelled = (part: number) => Math.trunc((part * reach) / (root(a * a + b * b) + half));
  return [(54 * long + 203 * medium - short) >> 8, levelled(a), levelled(b)];
}

function partsOf(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
}

function joined([red, green, blue]: number[]): number {
  return (red << 16) | (green << 8) | blue;
}
