import { type Language, type Phrase, say } from "../../src/console/language.js";
import { Colour } from "../../src/graphics/palette.js";
import { Character, type Scene } from "../../src/graphics/scene.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../src/graphics/scene-format.js";
import { CROSSES } from "./calibration.js";
import type { TouchZone } from "./touch-zones.js";

const KEY_SIDE = 28;
const CROSS_ARM = 20;

const TOUCH: Phrase = Object.freeze({
  en: "Touch the middle of the cross",
  fr: "Touche le centre de la croix",
});
const AGAIN: Phrase = Object.freeze({ en: "That missed. Once more!", fr: "Raté. On recommence !" });

/** A small key in the middle of each zone, lit while it is held. */
export function drawZones(scene: Scene, zones: readonly TouchZone[], held: number): void {
  scene.camera();
  for (let at = 0; at < zones.length; at++) {
    const { control, mark, x, y, width, height } = zones[at];
    const lit = (held & control) !== 0;
    const middleX = x + width / 2;
    const middleY = y + height / 2;
    const face = lit ? Colour.Yellow : Colour.Slate;
    scene.box(middleX - KEY_SIDE / 2, middleY - KEY_SIDE / 2, KEY_SIDE, KEY_SIDE, face);
    scene.centredText(middleX, middleY - Character.Height / 2, mark, lit ? Colour.Black : Colour.White);
  }
}

/** Covers the whole picture. */
export function drawCalibration(scene: Scene, done: number, missed: boolean, language: Language): void {
  scene.camera();
  const { x, y } = CROSSES[done];
  scene.box(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, Colour.Navy);
  scene.box(x - CROSS_ARM, y - 2, 2 * CROSS_ARM, 4, Colour.Yellow);
  scene.box(x - 2, y - CROSS_ARM, 4, 2 * CROSS_ARM, Colour.Yellow);
  scene.centredText(SCREEN_WIDTH / 2, 208, say(TOUCH, language), Colour.White);
  scene.centredText(SCREEN_WIDTH / 2, 248, `${done + 1} / ${CROSSES.length}`, Colour.Sky);
  if (missed) scene.centredText(SCREEN_WIDTH / 2, 168, say(AGAIN, language), Colour.Yellow);
}
