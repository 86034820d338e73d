import assert from "node:assert/strict";
import { PALETTE } from "#src/graphics/palette.js";

/** The 640×480 colours that a display's palette indexes stand for. */
export function enlarged({ width, pixels }) {
  const shift = width === 640 ? 0 : 1;
  const picture = new Uint32Array(640 * 480);
  for (let at = 0; at < picture.length; at++) {
    picture[at] = PALETTE[pixels[((at / 640) >> shift) * width + ((at % 640) >> shift)]];
  }
  return picture;
}

export const firstDifference = (seen, expected) => seen.findIndex((colour, at) => colour !== expected[at]);

export function assertSamePicture(seen, expected, what) {
  const at = firstDifference(seen, expected);
  const [got, wanted] = [seen[at], expected[at]].map((colour) => colour?.toString(16));
  assert.equal(at, -1, `${what}: pixel ${at % 640}, ${Math.floor(at / 640)} is ${got}, not ${wanted}`);
}
