import assert from "node:assert/strict";
import fc from "fast-check";
import { parseScenario } from "#host-sim/scenarios/format/parse.js";
import { Replay } from "#host-sim/scenarios/format/replay.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { encodeRecord } from "#src/console/saves.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Scene } from "#src/graphics/scene.js";
import { Machine } from "#src/link/machine.js";
import { builtInGames } from "../../../support/built-in-games.js";

function replayOf(text) {
  const machine = new Machine({
    store: new MemoryStore(),
    speaker: { tone() {} },
    games: builtInGames(new Uint8Array()),
  });
  const scene = new Scene();
  const target = {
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
  return { replay: new Replay(parseScenario(text).steps, target), target };
}

function pictureAfter(text) {
  const { replay, target } = replayOf(text);
  replay.advance(1000);
  return target.frameChecksum();
}

describe("a replay", () => {
  it("ends at the same moment however its time is sliced", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 3000 }), (sliceMs) => {
        const { replay } = replayOf("tap restart\nwait 3\nuntil score 1 5000\nexpect ball.x 496\nwait 7");
        while (!replay.finished) replay.advance(sliceMs);
        assert.deepEqual([replay.failure, replay.timeMs], [undefined, 1990]);
      }),
    );
  });

  it("stays at a failed line", () => {
    const { replay, target } = replayOf("tap restart\nuntil score 5 105\ntap reset");
    replay.advance(1000);
    replay.advance(1000);
    const message = "at 105 ms, expected score to be 5 within 105 ms, but it is 0";
    assert.deepEqual(replay.failure, { line: 2, message });
    assert.equal(target.state().phase, "playing");
  });

  it("does not take a missing field for null, nor an inherited one for a field", () => {
    for (const line of ["expect nothing null", "expect constructor.name Object", "expect phase.length 5"]) {
      const { replay } = replayOf(line);
      replay.advance(0);
      assert.match(replay.failure.message, /no such field/);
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
