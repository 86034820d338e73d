import assert from "node:assert/strict";
import fc from "fast-check";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Bowler } from "./player.js";

const anyOptions = fc.record({
  players: fc.integer({ min: 1, max: 4 }),
  level: fc.constantFrom(1, 2),
  chance: fc.boolean(),
  scoring: fc.constantFrom("classic", "ten-pin"),
});

/** Buttons, and the time after each. The longer plays finish a game and start another. */
const anyPlay = fc.array(
  fc.tuple(fc.constantFrom("restart", "restart", "restart", "up", "down"), fc.nat(9000)),
  { maxLength: 70, size: "max" },
);

const anySlices = fc.array(fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 2500 })), {
  minLength: 3,
});

/** Plays in slices of time, and calls `afterSlice` with each one's number. */
function playSliced(bowler, play, slices, afterSlice) {
  let count = 0;
  for (const [button, ms] of play) {
    bowler.tap(button);
    for (let left = ms; left > 0; count++) {
      const slice = Math.min(left, slices[count % slices.length]);
      bowler.wait(slice);
      left -= slice;
      afterSlice(count);
    }
  }
  return bowler;
}

describe("Bowling's state and picture", () => {
  const outcome = (bowler) => [
    bowler.state,
    [...bowler.store.records],
    bowler.picture(new FrameBuffer(320)).checksum(),
  ];

  it("do not depend on how time is sliced, or on when and how often the game is drawn", () => {
    fc.assert(
      fc.property(
        anyOptions,
        anyPlay,
        anySlices,
        fc.integer({ min: 1, max: 60 }),
        (options, play, slices, drawEvery) => {
          const whole = playSliced(new Bowler().answer(options), play, [Number.POSITIVE_INFINITY], () => {});
          const sliced = new Bowler().answer(options);
          playSliced(sliced, play, slices, (count) => count % drawEvery || sliced.console.draw(sliced.scene));
          assert.deepEqual(outcome(sliced), outcome(whole));
        },
      ),
      { numRuns: 200 },
    );
  });

  it("come back from the menu as they were", () => {
    fc.assert(
      fc.property(anyOptions, anyPlay, (options, play) => {
        const [plain, paused] = [0, 1].map(() =>
          playSliced(new Bowler().answer(options), play, [500], () => {}),
        );
        plain.tap("up", "down").wait(1000);
        paused.picture();
        paused.openMenu().wait(5000).picture();
        assert.deepEqual(outcome(paused.choose("resume")), outcome(plain));
      }),
      { numRuns: 20 },
    );
  });

  it("show the same after redrawing only what changed as after a full redraw", () => {
    fc.assert(
      fc.property(anyOptions, anyPlay, fc.constantFrom(320, 640), (options, play, width) => {
        const bowler = new Bowler().answer(options);
        const display = new FrameBuffer(width);
        playSliced(bowler, play.slice(0, 8), [150], () => bowler.picture(display));
        assert.equal(bowler.picture(display).checksum(), bowler.picture(new FrameBuffer(width)).checksum());
      }),
      { numRuns: 10 },
    );
  });
});
