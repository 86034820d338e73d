import assert from "node:assert/strict";
import fc from "fast-check";
import { parseScenario } from "#host-sim/scenarios/format/parse.js";
import { replay } from "#host-sim/scenarios/format/replay.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { encodeRecord } from "#src/console/saves.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Scene } from "#src/graphics/scene.js";
import { Machine } from "#src/link/machine.js";
import { builtInGames } from "../../../support/built-in-games.js";

function played(text, sliceMs = 1000) {
  const machine = new Machine({
    store: new MemoryStore(),
    speaker: { tone() {} },
    games: builtInGames(new Uint8Array()),
  });
  const scene = new Scene();
  const target = {
    get timeMs() {
      return machine.timeMs;
    },
    apply: (input) => machine.apply(input),
    advance: (ms) => machine.advance(ms),
    state: () => machine.console.state(),
    frameChecksum() {
      const picture = new FrameBuffer();
      machine.console.draw(scene);
      picture.show(scene);
      return picture.checksum();
    },
  };
  const run = replay(parseScenario(text).steps, target, sliceMs);
  let next = run.next();
  while (!next.done) next = run.next();
  return { failure: next.value, target };
}

function pictureAfter(text) {
  return played(text).target.frameChecksum();
}

describe("a replay", () => {
  it("ends at the same moment however its time is sliced", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 3000 }), (sliceMs) => {
        const { failure, target } = played(
          "tap restart\nwait 3\nuntil score 1 5000\nexpect ball.x 496\nwait 7",
          sliceMs,
        );
        assert.deepEqual([failure, target.timeMs], [undefined, 1990]);
      }),
    );
  });

  it("stays at a failed line", () => {
    const { failure, target } = played("tap restart\nuntil score 5 105\ntap reset");
    const message = "at 105 ms, expected score to be 5 within 105 ms, but it is 0";
    assert.deepEqual(failure, { line: 2, message });
    assert.equal(target.state().phase, "playing");
  });

  it("does not take a missing field for null, nor an inherited one for a field", () => {
    for (const line of ["expect nothing null", "expect constructor.name Object", "expect phase.length 5"]) {
      assert.match(played(line).failure.message, /no such field/);
    }
  });
});

describe("stored settings", () => {
  const store = `store settings ${encodeRecord(1, { sound: true, scoreLine: false })}`;

  it("apply at once before any input or time", () => {
    assert.notEqual(pictureAfter(`seed 2\n${store}`), pictureAfter(""));
  });

  it("apply at the next power cycle otherwise", () => {
    assert.equal(pictureAfter(`wait 1\n${store}`), pictureAfter(""));
    assert.equal(pictureAfter(`wait 1\n${store}\npower-cycle`), pictureAfter(store));
  });
});
