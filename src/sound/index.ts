export { type Effect, effect } from "./effect.js";
export type { Sound } from "./sound.js";
export { tune } from "./tune.js";
export type { Tune } from "./tune-format.js";
