import assert from "node:assert/strict";
import fc from "fast-check";
import { tune } from "#src/sound/index.js";
import { Sound } from "#src/sound/sound.js";
import { lengthOf } from "#src/sound/tune-format.js";

/** What a voice sounds, as `name from-until` in milliseconds. */
function heard(played, voice = 0) {
  const sound = new Sound({ tone() {} }, { sound: true });
  sound.play(played);
  const notes = [];
  for (let ms = 0, last = ""; ms <= lengthOf(played); ms++, sound.advance(1)) {
    const name = sound.sounding.notes[voice] ?? "";
    if (name !== last && last !== "") notes.push(`${notes.pop()}${ms}`);
    if (name !== last && name !== "") notes.push(`${name} ${ms}-`);
    last = name;
  }
  return notes.join(", ");
}

describe("a tune in MML", () => {
  for (const [what, text, expected] of [
    ["quarter notes at 120, with a gap after each", "cc", "C4 0-437, C4 500-937"],
    [
      "sharps, flats and octaves",
      "q8 l8 c+ d- b+ > c- < o0 c",
      "C#4 0-500, C5 500-750, B4 750-1000, C0 1000-1250",
    ],
    ["lengths, dots and rests", "q8 c8. r16 l2. d e4..", "C4 0-375, D4 500-2000, E4 2000-2875"],
    ["triplets that add up", "q8 l12 cde f4", "C4 0-167, D4 167-333, E4 333-500, F4 500-1000"],
    ["ties", "q4 c&c d4^4 e&l8e&8", "C4 0-500, D4 1000-1500, E4 2000-2500"],
    ["a slur", "q4 c&d", "C4 0-500, D4 500-750"],
    [
      "repeats within repeats",
      "q8 l16 [c[d>]2<<]",
      "C4 0-125, D4 125-250, D5 250-375, C4 375-500, D4 500-625, D5 625-750",
    ],
    ["a change of tempo", "q8 t60 c t240 d", "C4 0-1000, D4 1000-1250"],
    ["noise, and a volume of 0", "q8 @3 c v0 c", "noise 0-500"],
  ]) {
    it(`has ${what}`, () => assert.equal(heard(tune(text)), expected));
  }

  it("gives every voice the tempo of any, and the length of the longest", () => {
    const both = tune("q8 c t60 d", "q8 e2 f");
    assert.deepEqual([heard(both, 1), lengthOf(both)], ["E4 0-1500, F4 1500-2500", 2500]);
  });

  it("is the same however it is typed or was passed around", () => {
    const clean = tune("t90cd#8", "o3e");
    for (const typed of [["T90 C | D+8\r\n", "\tO3\u00a0E"], ["MML@t90cd#8,o3e,;"], ["t90cd#8;o3e"]])
      assert.deepEqual(tune(...typed), clean);
  });

  for (const [texts, message] of [
    [["cde", "c h"], /^In voice 2 of the tune, at character 3, "h": that is not MML, which has the notes/],
    [["c ţ"], /character 3, "ţ": that is not MML/],
    [["c 8"], /a number goes right after its letter/],
    [["c0"], /a length must be a number from 1 to 64/],
    [["t c"], /a tempo must be a number from 20 to 400/],
    [["v100 c"], /a volume must be a number from 0 to 15/],
    [["o8 > c"], /this note is in octave 9/],
    [["c [d"], /character 3, "\[d": this \[ has no \]/],
    [["c]"], /this \] has no \[/],
    [["[[[[o4]99]99]99]99"], /this repeat has no note/],
    [["[[[[[c]]]]]"], /at most 4 deep/],
    [["l64 [[[[c]99]99]99]99"], /more than 2000 notes/],
    [["l64 c[[[[^]99]99]99]99"], /more than 2000 notes/],
    [["&c"], /there is none/],
    [["t100 c", "t120 c"], /voice 2.*all voices share a tempo, and it is 100 here/],
    [["t20 [c1]21"], /lasts 252 s, and may last 240/],
    [["c", "c", "c", "c", "c"], /has 5 voices, and may have 4/],
    [[" ".repeat(8001)], /may have 8000 characters/],
    [["t120"], /needs a note/],
    [[], /needs a note/],
    [[440, 100], /one text for each voice/],
  ]) {
    it(`refuses ${JSON.stringify(texts).slice(0, 40)}`, () =>
      assert.throws(() => tune(...texts), { message }));
  }

  it("is made, or refused with a reason, from any text", () => {
    const text = fc.string({ unit: fc.constantFrom(..."cdegr0148 .<>[]&^+-tolq@,é"), maxLength: 24 });
    fc.assert(
      fc.property(text, (typed) => {
        try {
          return lengthOf(tune(typed)) > 0;
        } catch ({ message }) {
          return /^(In voice \d of the|The|A) tune/.test(message);
        }
      }),
      { numRuns: 1000 },
    );
  });
});
