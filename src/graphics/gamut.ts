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
      return nearest(rgb, VGA_COLOURS);
    case "vga16":
      return nearest(rgb, PALETTE);
  }
}

function nearest(rgb: number, choices: readonly number[]): number {
  const look = lookOf(rgb);
  const distances = choices.map((choice) =>
    lookOf(choice).reduce((sum, part, at) => sum + (part - look[at]) ** 2, 0),
  );
  return choices[distances.indexOf(Math.min(...distances))];
}

/** How far from grey the most vivid colours lie, and the strength at which a colour is half as far. */
const HUE_REACH = 256;
const HALF_STRENGTH = 128;

/**
 * Lightness, and two axes of hue. The eye tells a muted green from grey more readily than from a vivid green, so
 * the hue's strength levels off. By plain distance, most of a game's soft colours would turn grey.
 */
function lookOf(rgb: number): number[] {
  const [red, green, blue] = partsOf(rgb);
  const strength = Math.max(red, green, blue) - Math.min(red, green, blue) + HALF_STRENGTH;
  return [
    (5 * red + 9 * green + 2 * blue) >> 4,
    Math.trunc(((red - green) * HUE_REACH) / strength),
    Math.trunc(((red + green - 2 * blue) * HUE_REACH) / (2 * strength)),
  ];
}

function partsOf(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
}

function joined([red, green, blue]: number[]): number {
  return (red << 16) | (green << 8) | blue;
}
