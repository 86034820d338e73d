import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { tune } from "#src/sound/index.js";
import { Mixer, SAMPLES_PER_MS } from "#src/sound/mixer.js";
import { buildWithSound } from "./build.js";

const MS = 200;

const setting = (sign, min, max) => fc.integer({ min, max }).map((number) => sign + number);
const note = fc
  .tuple(setting("o", 0, 8), setting("@", 0, 3), setting("v", 0, 15), setting("q", 1, 8))
  .chain((settings) => fc.constantFrom(..."cdefgabr").map((letter) => settings.join("") + letter));
const voice = fc.array(note, { minLength: 1, maxLength: 6 }).map((notes) => `t300 l32 ${notes.join("")}`);
const written = fc.array(voice, { minLength: 1, maxLength: 4 }).map((voices) => tune(...voices).notes);
/** What a game could pass off as a tune. The low digits keep its times short. */
const forged = fc.string({ unit: fc.constantFrom(..."000000001115No~! "), maxLength: 60, size: "max" });

describe("the C mixer", () => {
  it("gives its twin's samples for any tune, written or forged, under any tone", function () {
    const program = buildWithSound(this, ["tests/hardware/sound/mix.c"]);
    const toneHz = fc.oneof(fc.constant(0), fc.nat(20_000));
    const cases = fc.sample(fc.tuple(fc.oneof(written, forged), fc.nat(100), fc.boolean(), toneHz), 300);
    const input = cases.map(([notes, ms, loops, hz]) => `${ms} ${+loops} ${hz} ${MS}\t${notes}\n`).join("");
    const output = execFileSync(program, { input, maxBuffer: 1e8 });
    const samples = new Int16Array(MS * SAMPLES_PER_MS);
    for (const [at, [notes, ms, loops, hz]] of cases.entries()) {
      const mixer = Object.assign(new Mixer(), { toneHz: hz });
      mixer.playTune({ tune: { notes }, ms, loops });
      for (let from = 0; from < samples.length; from += SAMPLES_PER_MS) mixer.mixMs(samples.subarray(from));
      const theirs = output.subarray(at * samples.byteLength, (at + 1) * samples.byteLength);
      assert.ok(theirs.equals(new Uint8Array(samples.buffer)), JSON.stringify(cases[at]));
    }
  });
});
