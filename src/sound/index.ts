export { ACCEPT_SOUND, CURSOR_SOUND, type Effect, effect, LOSS_SOUND, WIN_SOUND } from "./effect.js";
export type { Sound } from "./sound.js";
export { tune } from "./tune.js";
export type { Tune } from "./tune-format.js";
