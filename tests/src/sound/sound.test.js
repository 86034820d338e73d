import assert from "node:assert/strict";
import { effect, tune } from "#src/sound/index.js";
import { Sound } from "#src/sound/sound.js";

const THEME = tune("c d", "o3 g2");

/** `told` has what the speaker was given: a tone, `[ms, loops]` of a tune, or "off". */
function soundWith(settings = { sound: true }) {
  const told = [];
  const playTune = (playback) => told.push(playback ? [playback.ms, playback.loops] : "off");
  return { told, sound: new Sound({ tone: (hz) => told.push(hz), playTune }, settings) };
}

describe("a tune in play", () => {
  it("is given to the speaker once, however long it loops and however often it is asked for", () => {
    const { sound, told } = soundWith();
    for (let frame = 0; frame < 600; frame++) {
      sound.loop({ ...THEME });
      sound.advance(16);
    }
    assert.deepEqual(told, [[0, true]]);
    assert.deepEqual(sound.sounding, { playing: true, ms: 600, notes: ["D4", "G3"], effectHz: 0 });
  });

  it("goes on under an effect", () => {
    const { sound, told } = soundWith();
    sound.play(THEME);
    sound.play(effect(1, 880, 600));
    sound.advance(500);
    assert.deepEqual(sound.sounding, { playing: true, ms: 500, notes: ["D4", "G3"], effectHz: 880 });
    sound.advance(500);
    assert.deepEqual(sound.sounding, { playing: false, ms: 0, notes: [], effectHz: 0 });
    assert.deepEqual(told, [[0, false], 880, 0]);
  });

  it("waits while it is held, and keeps time while the sound is off", () => {
    const settings = { sound: false };
    const { sound, told } = soundWith(settings);
    sound.loop(THEME);
    sound.advance(100);
    assert.deepEqual(sound.sounding.notes, ["", ""]);
    sound.holdTune(true);
    sound.advance(300);
    settings.sound = true;
    sound.holdTune(false);
    assert.deepEqual(told, ["off", "off", [100, true]]);
  });

  it("is not in the state before it starts, or for the next game", () => {
    const { sound, told } = soundWith();
    assert.equal(sound.sounding, undefined);
    sound.loop(THEME);
    sound.stopTune();
    assert.deepEqual([sound.sounding.playing, told.at(-1)], [false, "off"]);
    sound.reset();
    assert.equal(sound.sounding, undefined);
  });

  it("must have been made by tune", () => {
    const { sound } = soundWith();
    for (const wrong of ["cde", undefined, { notes: null }])
      assert.throws(() => sound.play(wrong), /Make one first/);
    assert.throws(() => sound.loop(effect(1, 440, 10)), /loop takes a tune/);
  });
});
