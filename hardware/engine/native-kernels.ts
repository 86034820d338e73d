// Takes the place of src/engine/kernels.ts in every build for XS. The functions are in xs-binding.c.
import type { kernels as twins } from "../../src/engine/kernels.js";

export const kernels: Record<keyof typeof twins, unknown> = Object.freeze({
  takeTurns: native("quadcade_takeTurns"),
  findBest: native("quadcade_findBest"),
  findWithin: native("quadcade_findWithin"),
  findTouch: native("quadcade_findTouch"),
  findOverlap: native("quadcade_findOverlap"),
  findContact: native("quadcade_findContact"),
  glide: native("quadcade_glide"),
  writeSprites: native("quadcade_writeSprites"),
  writeBars: native("quadcade_writeBars"),
  writeBadges: native("quadcade_writeBadges"),
  writeParticles: native("quadcade_writeParticles"),
});
