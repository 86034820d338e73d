import { LEGEND } from "../../../src/graphics/art.js";
import { Ink } from "./bitmap.js";
import { nearestConsoleColour } from "./colours.js";
import { readSheet } from "./sheet.js";

/** A PNG in the console's 16 colours, each frame as `ArtBuilder.add` takes it. Throws as `readSheet` does. */
export function readPicture(bytes: Buffer, fileName: string): { frames: string[][] } {
  const letterOf = (pixel: number) =>
    pixel === Ink.Clear ? "." : pixel === Ink.Tint ? "*" : LEGEND[nearestConsoleColour(pixel)];
  const frames = readSheet(bytes, fileName).frames.map(({ width, height, pixels }) =>
    Array.from({ length: height }, (_, y) =>
      Array.from(pixels.subarray(y * width, (y + 1) * width), letterOf).join(""),
    ),
  );
  return { frames };
}
