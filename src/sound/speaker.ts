import type { Tune } from "./tune-format.js";

/** A tune, and how far it has come. */
export interface Playback {
  readonly tune: Tune;
  readonly ms: number;
  readonly loops: boolean;
}

/** Each method returns at once. */
export interface Speaker {
  /** Sounds a square wave over any tune, until the next call. 0 Hz is silence. */
  tone(hz: number): void;
  /** Plays on from there by its own clock, until the next call. Undefined is silence. */
  playTune?(playback: Playback | undefined): void;
}
