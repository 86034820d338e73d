import type { Region } from "../../../../src/graphics/region.js";
import { contextOf } from "../browser/dom.js";
import { numberText } from "../text/words.js";

export const FRAMES_SHOWN = 120;

/** The graph's scale is logarithmic: a ball is a hundred pixels, and a whole screen 300,000. */
const DECADES = 6;
/** The labels have the left of the canvas to themselves. */
const LABELS_WIDTH = 120;
const WITHIN = "#2a9d69";
const OVER = "#ff4d5e";
const LIMIT = "#ffd23f";
const GRID = "#b4afd6";
/** Not in the console's palette, so it shows on any picture. */
const OUTLINE = "#ff00ff";
/** One frame is too short for the eye, so outlines fade over this many. */
const FADING_FRAMES = 6;

/** A bar for the pixels of each frame, the latest at the right, under a line at the `limit`. */
export function plot(canvas: HTMLCanvasElement, sent: readonly number[], limit: number): void {
  const { width, height } = canvas;
  const context = contextOf(canvas);
  const yOf = (pixels: number) => Math.round(height * (1 - Math.log10(pixels + 1) / DECADES));
  const barWidth = (width - LABELS_WIDTH) / FRAMES_SHOWN;
  context.clearRect(0, 0, width, height);
  sent.forEach((pixels, frame) => {
    context.fillStyle = pixels > limit ? OVER : WITHIN;
    context.fillRect(width - (sent.length - frame) * barWidth, yOf(pixels), barWidth - 1, height);
  });
  const rule = (pixels: number, colour: string) => {
    context.fillStyle = colour;
    context.fillRect(LABELS_WIDTH, yOf(pixels), width, 2);
    context.fillText(numberText(pixels), LABELS_WIDTH - 10, yOf(pixels) + 9);
  };
  context.font = "22px sans-serif";
  context.textAlign = "right";
  rule(100, GRID);
  rule(limit, LIMIT);
}

/** `scale` is the canvas's pixels for one of the display's. */
export function outline(
  canvas: HTMLCanvasElement,
  frames: readonly (readonly Region[])[],
  scale: number,
): void {
  const context = contextOf(canvas);
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.strokeStyle = OUTLINE;
  frames.slice(-FADING_FRAMES).forEach((regions, index, { length }) => {
    context.globalAlpha = 1 - (length - 1 - index) / FADING_FRAMES;
    for (const { left, top, right, bottom } of regions) {
      // The line runs just outside the region, so that it hides none of it.
      const [x, y, width, height] = [left, top, right - left, bottom - top].map((length) => length * scale);
      context.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
    }
  });
}
