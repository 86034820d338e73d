import type { Effect } from "./effect.js";
import type { Playback, Speaker } from "./speaker.js";
import { Key, lengthOf, type Span, spanAt, type Tune, voicesOf, Wave } from "./tune-format.js";

/** What a scenario sees of the sound. */
export interface Sounding {
  /** False once the tune has ended or been stopped. */
  readonly playing: boolean;
  /** From the start of the tune, or of this time round it. */
  readonly ms: number;
  /** For each voice: a name such as "C#4", "noise", or "" in a rest and while the tune is not heard. */
  readonly notes: readonly string[];
  /** 0 when no effect is heard. */
  readonly effectHz: number;
}

const NOTE_NAMES = Object.freeze("C C# D D# E F F# G G# A A# B".split(" "));

/**
 * Plays effects and tunes in game time, so nothing ever waits for a note. The speaker is told of each note of an effect,
 * and only of the start of a tune.
 */
export class Sound {
  #effect: Effect | undefined;
  #note = 0;
  #msLeft = 0;
  #tune: Tune | undefined;
  #loops = false;
  #tuneMs = 0;
  /** The game is paused or covered, and its tune waits. */
  #held = false;
  #hasPlayedTune = false;
  readonly #speaker: Speaker;
  readonly #settings: { readonly sound: boolean };

  constructor(speaker: Speaker, settings: { readonly sound: boolean }) {
    this.#speaker = speaker;
    this.#settings = settings;
  }

  /** Plays an effect over the tune, or a tune once from its start. */
  play(sound: Effect | Tune): void {
    if (!Array.isArray(sound?.notes)) this.#start(sound as Tune, false);
    else if (this.#settings.sound) this.#playEffect(sound as Effect);
  }

  /** Plays a tune over and over. If it is looping already, it goes on from where it is. */
  loop(tune: Tune): void {
    if (!this.#loops || !this.#tune || this.#tune.notes !== tune?.notes) this.#start(tune, true);
  }

  stopTune(): void {
    if (!this.#tune) return;
    this.#tune = undefined;
    this.#speaker.playTune?.(undefined);
  }

  /** Stops the effect and the tune. */
  stop(): void {
    this.stopEffect();
    this.stopTune();
  }

  /** @internal */
  stopEffect(): void {
    this.#effect = undefined;
    this.#speaker.tone(0);
  }

  /** @internal Between games. The speaker may still have a tune from before a power-on, so it is told in any case. */
  reset(): void {
    this.stopEffect();
    this.#tune = undefined;
    this.#hasPlayedTune = false;
    this.#speaker.playTune?.(undefined);
  }

  /** @internal */
  holdTune(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    if (this.#tune) this.#speaker.playTune?.(this.playback);
  }

  /** @internal What the speaker should be playing now. */
  get playback(): Playback | undefined {
    return this.#held || !this.#settings.sound ? undefined : this.#position();
  }

  /** @internal Undefined for a game that has played no tune. */
  get sounding(): Sounding | undefined {
    if (!this.#hasPlayedTune) return undefined;
    const position = this.#position();
    const ms = position?.ms ?? 0;
    const heard = this.playback !== undefined;
    return {
      playing: position !== undefined,
      ms,
      notes: position ? voicesOf(position.tune).map((voice) => (heard ? nameOf(spanAt(voice, ms)) : "")) : [],
      effectHz: this.#effect?.notes[this.#note] ?? 0,
    };
  }

  /** @internal Call it before the game advances, so that a note which the game starts is heard for a frame at least. */
  advance(ms: number): void {
    if (!this.#held) this.#tuneMs += ms;
    if (!this.#effect) return;
    this.#msLeft -= ms;
    if (this.#msLeft > 0) return;
    const notes = this.#effect.notes;
    do {
      this.#note += 2;
      this.#msLeft += notes[this.#note + 1] ?? 0;
    } while (this.#msLeft <= 0 && this.#note < notes.length);
    if (this.#note < notes.length) this.#speaker.tone(notes[this.#note]);
    else this.stopEffect();
  }

  #playEffect(effect: Effect): void {
    if (this.#effect && this.#effect.priority > effect.priority) return;
    this.#effect = effect;
    this.#note = 0;
    this.#msLeft = effect.notes[1];
    this.#speaker.tone(effect.notes[0]);
  }

  #start(tune: Tune, loops: boolean): void {
    if (typeof tune?.notes !== "string") {
      const takes = loops ? "loop takes a tune" : "play takes an effect or a tune";
      throw new TypeError(`sound.${takes}. Make one first, as in: const THEME = tune("c d e")`);
    }
    this.#tune = tune;
    this.#loops = loops;
    this.#tuneMs = 0;
    this.#hasPlayedTune = true;
    this.#speaker.playTune?.(this.playback);
  }

  #position(): Playback | undefined {
    const tune = this.#tune;
    if (!tune) return undefined;
    const loops = this.#loops;
    const lengthMs = lengthOf(tune);
    const ms = loops ? this.#tuneMs % lengthMs : this.#tuneMs;
    return ms < lengthMs ? { tune, ms, loops } : undefined;
  }
}

function nameOf({ key, wave }: Span): string {
  if (key === Key.Rest) return "";
  return wave === Wave.Noise ? "noise" : `${NOTE_NAMES[(key - 1) % 12]}${Math.floor((key - 1) / 12)}`;
}
