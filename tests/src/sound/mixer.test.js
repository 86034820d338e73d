import assert from "node:assert/strict";
import { tune } from "#src/sound/index.js";
import { EFFECT_AMPLITUDE, Mixer, SAMPLE_HZ, SAMPLES_PER_MS } from "#src/sound/mixer.js";
import { lengthOf } from "#src/sound/tune-format.js";

/** The height of the sine of that frequency in the samples. */
function strength(samples, hz) {
  const turn = (2 * Math.PI * hz) / SAMPLE_HZ;
  const sum = (wave) => samples.reduce((total, sample, at) => total + sample * wave(turn * at), 0);
  return (2 * Math.hypot(sum(Math.sin), sum(Math.cos))) / samples.length;
}

function assertNear(actual, expected, within = expected / 20) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not near ${expected}`);
}

function mix(mixer, ms) {
  const samples = new Int16Array(ms * SAMPLES_PER_MS);
  for (let at = 0; at < samples.length; at += SAMPLES_PER_MS) mixer.mixMs(samples.subarray(at));
  return samples;
}

function renderTune(played) {
  const mixer = new Mixer();
  mixer.playTune({ tune: played, ms: 0, loops: false });
  return mix(mixer, lengthOf(played));
}

const loudness = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

describe("the mix, rendered offline", () => {
  it("has each key within 3 cents of its pitch", () => {
    for (let key = 0; key < 12 * 6; key++) {
      const name = "c c+ d d+ e f f+ g g+ a a+ b".split(" ")[key % 12];
      const samples = renderTune(tune(`@2 q8 o${2 + Math.floor(key / 12)} ${name}2`));
      const rises = [...samples.keys()].filter((at) => samples[at - 1] < 0 && samples[at] >= 0);
      const hz = (SAMPLE_HZ * (rises.length - 1)) / (rises.at(-1) - rises[0]);
      assertNear(1200 * Math.log2(hz / 440), (key - 33) * 100, 3);
    }
  });

  it("holds three voices at once, each with its own wave", () => {
    const samples = renderTune(tune("q8 a2", "q8 @1 >e2", "q8 @2 o3 c2"));
    assertNear(strength(samples, 440), (1000 * 4) / Math.PI);
    assertNear(strength(samples, 659.26), (1000 * 2 * Math.SQRT2) / Math.PI);
    assertNear(strength(samples, 130.81), (2000 * 8) / Math.PI ** 2);
    assertNear(strength(samples, 500), 0, 20);
    assertNear(strength(samples, 0), 0, 20);
  });

  it("has noise with no pitch, which fades", () => {
    const samples = renderTune(tune("q8 @3 v15 o5 a2"));
    for (const hz of [440, 880, 1760, 3520]) assertNear(strength(samples, hz), 0, 80);
    assertNear(loudness(samples.subarray(0, 240)), 1500);
    assertNear(loudness(samples.subarray(12_000, 12_240)), 750);
  });

  it("is silent in a rest, and after a tune that does not loop", () => {
    const mixer = new Mixer();
    mixer.playTune({ tune: tune("q8 r8 c8"), ms: 100, loops: false });
    assert.deepEqual(
      [150, 250, 300].map((ms) => loudness(mix(mixer, ms)) > 0),
      [false, true, false],
    );
  });

  it("loops with no gap, under an effect", () => {
    const mixer = new Mixer();
    mixer.playTune({ tune: tune("q8 a8"), ms: 0, loops: true });
    mixer.toneHz = 1000;
    const samples = mix(mixer, 1000);
    assertNear(strength(samples, 440), (1000 * 4) / Math.PI);
    assertNear(strength(samples, 1000), (EFFECT_AMPLITUDE * 4) / Math.PI);
  });
});
