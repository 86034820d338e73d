import assert from "node:assert/strict";
import { Clock } from "#src/console/clock.js";
import { Random } from "#src/console/random.js";
import { effect } from "#src/sound/effect.js";
import { Sound } from "#src/sound/sound.js";

describe("the clock", () => {
  it("counts across the wrap of a signed or an unsigned 32-bit counter", () => {
    assert.equal(new Clock(2 ** 31 - 6).elapsed(-(2 ** 31) + 10), 16);
    assert.equal(new Clock(2 ** 32 - 6).elapsed(10), 16);
  });

  it("loses no fractions of a millisecond", () => {
    const clock = new Clock(0);
    let total = 0;
    for (let frame = 1; frame <= 240; frame++) total += clock.elapsed((frame * 1000) / 240);
    assert.equal(total, 1000);
  });

  it("drops a backlog of more than 250 ms", () => {
    const clock = new Clock(0);
    assert.deepEqual(
      [250, 501, 517].map((now) => clock.elapsed(now)),
      [250, 0, 16],
    );
  });
});

describe("chance", () => {
  const rolls = (random, count) => Array.from({ length: count }, () => random.below(6));

  it("repeats from a seed, and differs between seeds", () => {
    const random = new Random(1);
    const first = rolls(random, 20);
    random.restart(1);
    assert.deepEqual(rolls(random, 20), first);
    assert.notDeepEqual(rolls(new Random(2), 20), first);
  });

  it("is even", () => {
    const all = rolls(new Random(0), 60000);
    for (let face = 0; face < 6; face++)
      assert.ok(Math.abs(all.filter((roll) => roll === face).length - 10000) < 400);
  });
});

describe("sound", () => {
  it("plays notes in turn, skips those that a long frame passed, and lets no lesser effect cut in", () => {
    const tones = [];
    const sound = new Sound({ tone: (hz) => tones.push(hz) }, { sound: true });
    sound.play(effect(5, 100, 20, 200, 20, 300, 20, 400, 20));
    sound.play(effect(4, 999, 20));
    for (const ms of [19, 1, 45, 15, 100]) sound.advance(ms);
    sound.play(effect(4, 500, 20));
    assert.deepEqual(tones, [100, 200, 400, 0, 500]);
  });
});
