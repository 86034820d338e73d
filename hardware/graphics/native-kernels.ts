// Takes the place of src/graphics/kernels.ts in every build for XS. The functions are in hardware/engine.
import type { kernels as twins } from "../../src/graphics/kernels.js";

export const kernels: Record<keyof typeof twins, unknown> = Object.freeze({
  writeTiles: native("quadcade_writeTiles"),
  writeGlyphs: native("quadcade_writeGlyphs"),
  readCell: native("quadcade_readCell"),
  readCells: native("quadcade_readCells"),
  layOutLayer: native("quadcade_layOutLayer"),
  writeLayer: native("quadcade_writeLayer"),
});

export const sceneCalls = Object.freeze({
  move: native("quadcade_scene_move"),
  sprite: native("quadcade_scene_sprite"),
  box: native("quadcade_scene_box"),
  text: native("quadcade_scene_text"),
  clear: native("quadcade_scene_clear"),
  setSprite: native("quadcade_scene_setSprite"),
  show: native("quadcade_scene_show"),
  setColour: native("quadcade_scene_setColour"),
  setImage: native("quadcade_scene_setImage"),
  setFill: native("quadcade_scene_setFill"),
  setNumber: native("quadcade_scene_setNumber"),
  setText: native("quadcade_scene_setText"),
  resize: native("quadcade_scene_resize"),
  centredText: native("quadcade_scene_centredText"),
  bar: native("quadcade_scene_bar"),
  line: native("quadcade_scene_line"),
  circle: native("quadcade_scene_circle"),
  circleOutline: native("quadcade_scene_circleOutline"),
  boxOutline: native("quadcade_scene_boxOutline"),
  polygon: native("quadcade_scene_polygon"),
  polygonOutline: native("quadcade_scene_polygonOutline"),
});
