import { Colour } from "../graphics/palette.js";
import { Character, type Scene } from "../graphics/scene.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../graphics/scene-format.js";
import { wrapText } from "../text/index.js";

const BANNER_COLUMNS = 50;
const PADDING = 8;
const BORDER = 2;
const LINE_PITCH = Character.Height + 4;
const LAST_LINE_Y = SCREEN_HEIGHT - 36;

/** Framed text at the foot of the screen, over whatever is there. What does not fit `maxLines` is cut. */
export function drawBanner(scene: Scene, message: string, maxLines: number): void {
  scene.camera();
  const lines = wrap(message, maxLines);
  const columns = Math.max(...lines.map((line) => line.length));
  const top = LAST_LINE_Y - (lines.length - 1) * LINE_PITCH;
  const frame = (margin: number, colour: Colour) => {
    const width = columns * Character.Width + 2 * margin;
    const height = LAST_LINE_Y + Character.Height - top + 2 * margin;
    scene.box((SCREEN_WIDTH - width) / 2, top - margin, width, height, colour);
  };
  frame(PADDING + BORDER, Colour.Yellow);
  frame(PADDING, Colour.Black);
  for (let at = 0; at < lines.length; at++)
    scene.centredText(SCREEN_WIDTH / 2, top + at * LINE_PITCH, lines[at], Colour.White);
}

export function wrap(text: string, maxLines: number): string[] {
  return wrapText(text.slice(0, maxLines * BANNER_COLUMNS), BANNER_COLUMNS).slice(0, maxLines);
}
