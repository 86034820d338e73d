// The graphics' part of the public API.
export { ART_SCALE, ArtBuilder, type Image, imageCount } from "./art.js";
export { Colour, DARKER, FULL_DIM, rgb } from "./palette.js";
export { Character, type Scene, type SceneNode, type SpriteOptions } from "./scene.js";
export { SCREEN_HEIGHT, SCREEN_WIDTH } from "./scene-format.js";
