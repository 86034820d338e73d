// The engine's part of the public API. docs/advanced-api.md shows each in use.
export { Actors, type ActorsOptions, NEVER } from "./actors.js";
export type { Camera, Look } from "./camera.js";
export { Group, type GroupOptions } from "./group.js";
export { Movers, type MoversOptions } from "./movers.js";
export { Bursts, Particles, type ParticlesOptions } from "./particles.js";
export { Path } from "./path.js";
export { Rods } from "./rods.js";
export type { GroupLook, Sprites } from "./sprites.js";
export { type Member, NONE } from "./twins/member.js";
