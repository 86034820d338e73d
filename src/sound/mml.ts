// Reads one voice of Music Macro Language. It keeps no list of notes, which would fill a board's heap.
import { asciiBytes } from "../bytes/ascii.js";
import { FULL_GATE, Key, Limit, Shift, Wave } from "./tune-format.js";

/** In a whole note. It divides evenly by every usual length, dotted or in triplets. */
export const WHOLE_TICKS = 80_640;

const DEEPEST_REPEAT = 4;
/** Each note's letter is at its semitone. */
const SCALE = "c_d_ef_g_a_b";
const COMMANDS = "the notes c d e f g a b, r for a rest, o < > l t v q @ & ^ and [ ]";
const TOO_MANY = `by here the tune has more than ${Limit.Notes} notes and rests`;

export interface VoiceListener {
  /** `sound` is as in tune-format.ts. Returns false for one note too many. */
  note(endTicks: number, sound: number): boolean;
  /** Returns why it cannot be set, if it cannot. */
  tempo(atTicks: number, beatsPerMinute: number): string | undefined;
}

interface Repeat {
  readonly start: number;
  readonly startTicks: number;
  passes: number;
}

export class MmlReader {
  #at = 0;
  /** Where the command that is being read starts. */
  #commandAt = 0;
  #ticks = 0;
  #played = 0;
  #octave = 4;
  #defaultTicks = WHOLE_TICKS / 4;
  #volume = 10;
  #wave = Wave.Square;
  /** A short gap keeps two notes of one pitch apart. */
  #gate = FULL_GATE - 1;
  /** The last note's sound. It waits here, since a tie may lengthen it. */
  #pending: number | undefined;
  #tied = false;
  readonly #repeats: Repeat[] = [];
  /** XS finds a place in a string by walking to it. */
  readonly #codes: Uint8Array;

  constructor(
    private readonly text: string,
    private readonly name: string,
    private readonly listener: VoiceListener,
  ) {
    const ascii = text.replace(/[^ -~]/g, (other) => (other.trim() === "" ? " " : "?"));
    this.#codes = asciiBytes(ascii.toLowerCase());
  }

  /** Gives the voice's length in ticks. It throws a SyntaxError that says where the first fault is. */
  read(): number {
    for (const { length } = this.#codes; this.#at < length; ) {
      this.#commandAt = this.#at;
      const letter = this.#next();
      this.#at++;
      if (letter > " " && letter !== "|") this.#obey(letter);
    }
    const [open] = this.#repeats;
    if (open) this.#refuse("this [ has no ] to close it", open.start - 1);
    this.#flush();
    return this.#ticks;
  }

  #obey(letter: string): void {
    const semitone = letter === "_" ? -1 : SCALE.indexOf(letter);
    if (semitone >= 0) this.#play(this.#keyOf(semitone));
    else if (letter === "r" || letter === "p") this.#play(Key.Rest);
    else if (letter === ">") this.#octave++;
    else if (letter === "<") this.#octave--;
    else if (letter === "o") this.#octave = this.#number("an octave", 0, 8);
    else if (letter === "l") this.#defaultTicks = this.#dotted(this.#undotted());
    else if (letter === "v") this.#volume = this.#number("a volume", 0, 15);
    else if (letter === "q") this.#gate = this.#number("q, the eighths of a note that sound,", 1, FULL_GATE);
    else if (letter === "@") this.#wave = this.#number("a wave", Wave.Square, Wave.Noise);
    else if (letter === "t") this.#setTempo();
    else if (letter === "&" || letter === "^") this.#tie(letter);
    else if (letter === "[") this.#openRepeat();
    else if (letter === "]") this.#closeRepeat();
    else if (isDigit(letter)) this.#refuse("a number goes right after its letter, as in c8");
    else this.#refuse(`that is not MML, which has ${COMMANDS}`);
  }

  #keyOf(semitone: number): number {
    let key = 1 + 12 * this.#octave + semitone;
    if (this.#take("+") || this.#take("#")) key++;
    else if (this.#take("-")) key--;
    if (key < 1 || key > Key.Highest)
      this.#refuse(`this note is in octave ${Math.floor((key - 1) / 12)}, and octaves go from 0 to 8`);
    return key;
  }

  #play(key: number): void {
    const ticks = this.#length();
    const pending = this.#pending;
    if (!this.#tied || pending === undefined || (pending & 0x7f) !== key) {
      // A tie to another pitch is a slur: no gap comes between the two.
      if (this.#tied && pending !== undefined) this.#pending = pending | ((FULL_GATE - 1) << Shift.Gate);
      this.#flush();
      this.#pending =
        key | (this.#volume << Shift.Volume) | (this.#wave << Shift.Wave) | ((this.#gate - 1) << Shift.Gate);
    }
    this.#tied = false;
    this.#ticks += ticks;
    // The listener does not hear of tied ones.
    if (++this.#played > Limit.Notes) this.#refuse(TOO_MANY);
  }

  #flush(): void {
    if (this.#pending !== undefined && !this.listener.note(this.#ticks, this.#pending))
      this.#refuse(TOO_MANY);
  }

  /** `c4&c8`, `c4&8` and `c4^8` are one note. */
  #tie(sign: string): void {
    if (this.#pending === undefined) this.#refuse(`${sign} ties a note to the one before, and there is none`);
    this.#tied = true;
    if (sign === "^" || isDigit(this.#next())) this.#play(this.#pending & 0x7f);
  }

  #setTempo(): void {
    const objection = this.listener.tempo(this.#ticks, this.#number("a tempo", 20, 400));
    if (objection) this.#refuse(objection);
  }

  #openRepeat(): void {
    if (this.#repeats.push({ start: this.#at, startTicks: this.#ticks, passes: 0 }) > DEEPEST_REPEAT)
      this.#refuse(`repeats go at most ${DEEPEST_REPEAT} deep`);
  }

  #closeRepeat(): void {
    const repeat = this.#repeats.at(-1) ?? this.#refuse("this ] has no [ before it");
    if (repeat.startTicks === this.#ticks) this.#refuse("this repeat has no note in it");
    const times = isDigit(this.#next()) ? this.#number("a repeat's count", 1, 99) : 2;
    if (++repeat.passes < times) this.#at = repeat.start;
    else this.#repeats.pop();
  }

  #length(): number {
    return this.#dotted(isDigit(this.#next()) ? this.#undotted() : this.#defaultTicks);
  }

  #undotted(): number {
    return Math.round(WHOLE_TICKS / this.#number("a length", 1, 64));
  }

  /** Each dot adds half of what came last. */
  #dotted(ticks: number): number {
    let total = ticks;
    for (let part = ticks >> 1; this.#take("."); part >>= 1) total += part;
    return total;
  }

  #number(what: string, least: number, most: number): number {
    const start = this.#at;
    while (isDigit(this.#next())) this.#at++;
    const number = Number.parseInt(this.text.slice(start, this.#at), 10);
    if (number >= least && number <= most) return number;
    this.#refuse(`${what} must be a number from ${least} to ${most}`);
  }

  /** At the end, it is a character that means nothing. */
  #next(): string {
    return String.fromCharCode(this.#codes[this.#at]);
  }

  #take(sign: string): boolean {
    const found = this.#next() === sign;
    if (found) this.#at++;
    return found;
  }

  #refuse(why: string, at = this.#commandAt): never {
    const here = JSON.stringify(this.text.slice(at, at + 8));
    throw new SyntaxError(`In ${this.name} of the tune, at character ${at + 1}, ${here}: ${why}`);
  }
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}
