import { Colour } from "../graphics/palette.js";
import { Character, type Scene } from "../graphics/scene.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../graphics/scene-format.js";

const MAX_COLUMNS = 50;
const PADDING = 8;
const BORDER = 2;
const TEXT_Y = SCREEN_HEIGHT - 36;

/** A framed line of text at the foot of the screen, over whatever is there. */
export function drawBanner(scene: Scene, message: string): void {
  const text = message.slice(0, MAX_COLUMNS);
  const frame = (margin: number, colour: Colour) => {
    const width = text.length * Character.Width + 2 * margin;
    scene.box((SCREEN_WIDTH - width) / 2, TEXT_Y - margin, width, Character.Height + 2 * margin, colour);
  };
  frame(PADDING + BORDER, Colour.Yellow);
  frame(PADDING, Colour.Black);
  scene.centredText(SCREEN_WIDTH / 2, TEXT_Y, text, Colour.White);
}
