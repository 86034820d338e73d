import { EFFECT_AMPLITUDE, Mixer, SAMPLE_HZ, SAMPLES_PER_MS } from "../../../../src/sound/mixer.js";
import type { Playback } from "../../../../src/sound/speaker.js";
import { lengthOf } from "../../../../src/sound/tune-format.js";

const PIECE_MS = 100;
/** So much is queued, so that a late frame leaves no gap. */
const AHEAD_MS = 300;
/** The sound card needs a moment's notice. */
const LEAD_MS = 20;
/** Further than this from the game's own place in the tune, the stream starts again from there. */
const MAX_DRIFT_MS = 150;

/** Plays a tune through the boards' mixer, in pieces that are mixed just ahead of time. */
export class TuneStream {
  #playing: Playback | undefined;
  /** By the sound card's clock: when `#playing` was where it says, and when the queue runs out. */
  #startMs = 0;
  #endMs = 0;
  /** The pieces go through it, so that one call silences them all. */
  #bus: GainNode | undefined;
  readonly #mixer = new Mixer();

  constructor(private readonly output: AudioNode) {}

  /** Call it in each frame. */
  follow(playback: Playback | undefined): void {
    const nowMs = Math.round(this.output.context.currentTime * 1000);
    if (playback ? !this.#isAt(playback, nowMs) : this.#playing) this.#start(playback, nowMs + LEAD_MS);
    for (; this.#bus && this.#endMs < nowMs + AHEAD_MS; this.#endMs += PIECE_MS) this.#queue(this.#bus);
  }

  #isAt({ tune, ms, loops }: Playback, nowMs: number): boolean {
    const playing = this.#playing;
    if (playing?.tune.notes !== tune.notes || playing.loops !== loops || this.#endMs < nowMs) return false;
    const lengthMs = loops ? lengthOf(tune) : Infinity;
    const driftMs = Math.abs(playing.ms + nowMs - this.#startMs - ms) % lengthMs;
    return Math.min(driftMs, lengthMs - driftMs) <= MAX_DRIFT_MS;
  }

  #start(playback: Playback | undefined, atMs: number): void {
    this.#bus?.gain.setValueAtTime(0, this.output.context.currentTime);
    this.#bus = playback && new GainNode(this.output.context, { gain: 1 / EFFECT_AMPLITUDE });
    this.#bus?.connect(this.output);
    this.#playing = playback;
    this.#startMs = this.#endMs = atMs;
    this.#mixer.playTune(playback);
  }

  #queue(bus: GainNode): void {
    const samples = new Int16Array(PIECE_MS * SAMPLES_PER_MS);
    for (let at = 0; at < samples.length; at += SAMPLES_PER_MS) this.#mixer.mixMs(samples.subarray(at));
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_HZ });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(bus.context, { buffer });
    source.connect(bus);
    source.start(this.#endMs / 1000);
  }
}
