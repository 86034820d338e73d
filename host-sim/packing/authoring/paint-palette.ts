import { PALETTE } from "../../../src/graphics/palette.js";
import { channelsOf } from "../../files/pictures/picture.js";
import { encodePng } from "../../files/png.js";
import { API_ENUMS } from "../code/api-module.js";

const SWATCH_SIDE = 16;

/** By `Colour`. */
export const COLOUR_NAMES = API_ENUMS.get("Colour")?.map(([name]) => name) ?? [];

/** GIMP's format, which Aseprite, Krita, LibreSprite and Piskel read too. */
export function gimpPalette(): string {
  const rows = channelsOf().map(
    (channels, colour) =>
      `${channels.map((value) => `${value}`.padStart(3)).join(" ")}\t${COLOUR_NAMES[colour]}`,
  );
  return ["GIMP Palette", "Name: Quadcade", "Columns: 8", "#", ...rows, ""].join("\n");
}

/** A row of squares, for any program's colour picker. */
export function swatchesPng(): Uint8Array {
  const width = PALETTE.length * SWATCH_SIDE;
  const pixels = Uint8Array.from({ length: width * SWATCH_SIDE }, (_, at) => (at % width) / SWATCH_SIDE);
  return encodePng({ width, height: SWATCH_SIDE, pixels });
}
