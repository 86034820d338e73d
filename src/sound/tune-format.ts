// A tune's notes, as `tune` writes them and as the mixers read them. hardware/sound/tune.c is the twin of this file.
//
// They are text, so that a tune is plain data which cannot change, and stays in flash when it is preloaded. A space
// parts the voices. A note is two numbers, each of three digits in base 64: when it ends, and how it sounds.
import { charCodeAt } from "../bytes/ascii.js";

export interface Tune {
  /** In the console's own code, not in MML. */
  readonly notes: string;
}

export const enum Limit {
  Voices = 4,
  /** In all the voices together, with rests, once repeats are written out. */
  Notes = 2000,
  Ms = 240_000,
}

export const enum Digit {
  Zero = 0x30,
  Bits = 6,
  Mask = (1 << Bits) - 1,
  PerNumber = 3,
  PerNote = 2 * PerNumber,
}

export const enum Wave {
  Square,
  Pulse,
  Triangle,
  Noise,
}

/** Keys count semitones from the C of octave 0, which is 1. */
export const enum Key {
  Rest,
  Highest = 9 * 12,
}

/** Where each field lies in a note's second number. The key is lowest. */
export const enum Shift {
  Volume = 7,
  Wave = 11,
  Gate = 13,
}

/** A note sounds for so many eighths of its length. */
export const FULL_GATE = 8;

/** A stretch of time in which a voice does not change. */
export interface Span {
  /** `Key.Rest` for silence. */
  readonly key: number;
  readonly volume: number;
  readonly wave: Wave;
  readonly fromMs: number;
  readonly untilMs: number;
}

/** In sixteenths of a hertz: the keys of octave 8, with the A of octave 4 at 440 Hz. */
const TOP_OCTAVE = Object.freeze([
  66976, 70959, 75178, 79649, 84385, 89402, 94719, 100351, 106318, 112640, 119338, 126434,
]);

/** In sixteenths of a hertz. */
export function pitchOf(key: number): number {
  return TOP_OCTAVE[(key - 1) % 12] >> (8 - Math.floor((key - 1) / 12));
}

export function voicesOf({ notes }: Tune): string[] {
  return notes.split(" ", Limit.Voices);
}

/** In milliseconds. The last note of every voice ends there. */
export function lengthOf({ notes }: Tune): number {
  return notes.length < Digit.PerNote ? 0 : numberAt(notes, notes.length - Digit.PerNote);
}

/** What a voice does at `ms`. Whatever the text holds, the span contains that time. */
export function spanAt(voice: string, ms: number): Span {
  let low = 0;
  for (let high = countOf(voice); low < high; ) {
    const middle = (low + high) >> 1;
    if (endOf(voice, middle) > ms) high = middle;
    else low = middle + 1;
  }
  const fromMs = low > 0 ? endOf(voice, low - 1) : 0;
  if (low === countOf(voice)) return silence(fromMs, ms + 1);
  const endMs = endOf(voice, low);
  const sound = numberAt(voice, low * Digit.PerNote + Digit.PerNumber);
  const key = sound & 0x7f;
  const volume = (sound >> Shift.Volume) & 0xf;
  const untilMs = fromMs + (((endMs - fromMs) * (((sound >> Shift.Gate) & 7) + 1)) >> 3);
  if (key === Key.Rest || key > Key.Highest || volume === 0) return silence(fromMs, endMs);
  if (ms >= untilMs) return silence(untilMs, endMs);
  return { key, volume, wave: (sound >> Shift.Wave) & 3, fromMs, untilMs };
}

function silence(fromMs: number, untilMs: number): Span {
  return { key: Key.Rest, volume: 0, wave: Wave.Square, fromMs, untilMs };
}

function countOf(voice: string): number {
  return Math.floor(voice.length / Digit.PerNote);
}

function endOf(voice: string, note: number): number {
  return numberAt(voice, note * Digit.PerNote);
}

function numberAt(voice: string, at: number): number {
  let number = 0;
  for (let end = at + Digit.PerNumber; at < end; at++)
    number = (number << Digit.Bits) | ((charCodeAt.call(voice, at) - Digit.Zero) & Digit.Mask);
  return number;
}
