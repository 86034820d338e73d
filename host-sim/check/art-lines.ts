import { Pixel } from "../../src/graphics/art.js";
import { PALETTE } from "../../src/graphics/palette.js";
import type { ColourChange } from "../packing/art/picture.js";
import { COLOUR_NAMES } from "../packing/authoring/paint-palette.js";
import type { PackedFolder } from "../packing/games/pack-folder.js";
import { counted } from "../wording.js";

/** A smooth gradient has hundreds. */
const LISTED_CHANGES = 16;

/** What packing made of a game's PNG files, with each colour that it changed. */
export function artLines({ art: { pictures } }: PackedFolder): string[] {
  if (pictures.size === 0) return ["Art: no PNG file is imported"];
  const images = [...pictures.values()].reduce((count, { frames }) => count + frames.length, 0);
  const changed = [...pictures].filter(([, { changes }]) => changes.length > 0);
  const colours =
    changed.length > 0 ? "Colours outside the palette take its nearest:" : "Every colour is in the palette";
  return [
    `Art: ${counted(images, "image")} from ${counted(pictures.size, "PNG file")}. ${colours}`,
    ...changed.flatMap(([file, { changes }]) => {
      const more = changes.length - LISTED_CHANGES;
      const rest = more > 0 ? [`and ${counted(more, "rarer colour")}`] : [];
      return [...changes.slice(0, LISTED_CHANGES).map(described), ...rest].map(
        (line) => `  ${file}: ${line}`,
      );
    }),
  ];
}

function described({ from, to, pixels }: ColourChange): string {
  const opacity = (from & 0xff) === 0xff ? "" : ` at ${Math.round((from & 0xff) / 2.55)}% opacity`;
  const result = to === Pixel.Clear ? "clear" : `${COLOUR_NAMES[to]} ${hex(PALETTE[to])}`;
  return `${hex(from >>> 8)}${opacity} becomes ${result} (${counted(pixels, "pixel")})`;
}

function hex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}
