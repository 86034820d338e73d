// The engine's inner loops. A build for XS replaces this one module, with the same functions in C (hardware/engine).

import { findContact } from "./twins/contacts.js";
import { writeBadges, writeBars, writeParticles, writeSprites } from "./twins/drawing.js";
import { glide, takeTurns } from "./twins/motion.js";
import { findBest, findOverlap, findTouch, findWithin } from "./twins/queries.js";

export const kernels = Object.freeze({
  takeTurns,
  findBest,
  findWithin,
  findTouch,
  findOverlap,
  findContact,
  glide,
  writeSprites,
  writeBars,
  writeBadges,
  writeParticles,
});
