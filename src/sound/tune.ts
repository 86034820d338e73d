import { asciiText } from "../bytes/ascii.js";
import { MmlReader, type VoiceListener, WHOLE_TICKS } from "./mml.js";
import { Digit, Key, Limit, type Tune } from "./tune-format.js";

const LONGEST_TEXT = 8000;
const MOST_TEMPOS = 64;
const DEFAULT_TEMPO = 120;
const SPACE = 0x20;

/**
 * A tune of up to four voices, each written in MML, as in `tune("t140 l8 cdefg2", "o3 c2 g2")`. The first leads: a
 * buzzer plays it alone. Make it once, at the top level, and give it to `sound.loop` or `sound.play`.
 */
export function tune(...texts: string[]): Tune {
  const voices = splitVoices(texts);
  const read = (voice: number, listener: VoiceListener) =>
    new MmlReader(voices[voice], `voice ${voice + 1}`, listener).read();

  // A first reading finds the tempos, which hold for every voice, and the room that the notes need.
  const tempos = new Tempos();
  let count = 0;
  const counter: VoiceListener = {
    note: () => ++count <= Limit.Notes,
    tempo: (at, to) => tempos.set(at, to),
  };
  const endMs = tempos.msAt(Math.max(...voices.map((_, voice) => read(voice, counter))));
  if (count === 0) throw new RangeError('A tune needs a note, as in tune("c d e")');
  if (endMs > Limit.Ms)
    throw new RangeError(`The tune lasts ${Math.ceil(endMs / 1000)} s, and may last ${Limit.Ms / 1000}`);

  const writer = new NoteWriter(count + voices.length, voices.length);
  const listener: VoiceListener = {
    note: (ticks, sound) => writer.note(tempos.msAt(ticks), sound),
    tempo: () => undefined,
  };
  for (let voice = 0; voice < voices.length; voice++) {
    if (voice > 0) writer.nextVoice();
    read(voice, listener);
    // So that the voices loop together.
    writer.note(endMs, Key.Rest);
  }
  return Object.freeze({ notes: asciiText(writer.bytes) });
}

/** Tunes that are passed around often have all their voices in one text, as in `MML@cde,efg;`. */
function splitVoices(texts: readonly unknown[]): string[] {
  if (!texts.every((text) => typeof text === "string"))
    throw new TypeError('tune takes one text for each voice, as in tune("c d e", "o3 c2.")');
  const whole = texts.join(",");
  if (whole.length > LONGEST_TEXT)
    throw new RangeError(
      `A tune's text may have ${LONGEST_TEXT} characters. Repeats, as in [cde]4, save room`,
    );
  const voices = whole
    .replace(/^\s*mml@/i, "")
    .replaceAll(";", ",")
    .split(",")
    .filter((voice) => voice.trim() !== "");
  if (voices.length > Limit.Voices)
    throw new RangeError(`The tune has ${voices.length} voices, and may have ${Limit.Voices}`);
  return voices;
}

/** Turns ticks into milliseconds. */
class Tempos {
  /** In order of time. */
  readonly #changes: { readonly ticks: number; readonly tempo: number }[] = [];

  set(ticks: number, tempo: number): string | undefined {
    const changes = this.#changes;
    const same = changes.find((change) => change.ticks === ticks);
    if (same)
      return same.tempo === tempo ? undefined : `all voices share a tempo, and it is ${same.tempo} here`;
    if (changes.push({ ticks, tempo }) > MOST_TEMPOS) return `the tempo may change ${MOST_TEMPOS} times`;
    changes.sort((one, other) => one.ticks - other.ticks);
    return undefined;
  }

  /** Counted from the start each time, so that rounding never adds up. */
  msAt(ticks: number): number {
    const changes = this.#changes;
    let elapsed = 0;
    let from = 0;
    let tempo = DEFAULT_TEMPO;
    for (let at = 0; at < changes.length && changes[at].ticks < ticks; at++) {
      elapsed += (changes[at].ticks - from) / tempo;
      ({ ticks: from, tempo } = changes[at]);
    }
    return Math.round(((elapsed + (ticks - from) / tempo) * 60_000) / (WHOLE_TICKS / 4));
  }
}

class NoteWriter {
  readonly bytes: Uint8Array;
  #at = 0;

  constructor(notes: number, voices: number) {
    this.bytes = new Uint8Array(notes * Digit.PerNote + voices - 1);
  }

  note(endMs: number, sound: number): true {
    this.#number(endMs);
    this.#number(sound);
    return true;
  }

  nextVoice(): void {
    this.bytes[this.#at++] = SPACE;
  }

  #number(number: number): void {
    for (let digit = Digit.PerNumber - 1; digit >= 0; digit--)
      this.bytes[this.#at++] = Digit.Zero + ((number >> (digit * Digit.Bits)) & Digit.Mask);
  }
}
