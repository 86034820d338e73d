import assert from "node:assert/strict";
import fc from "fast-check";
import { Colour } from "#src/graphics/palette.js";
import { TestConsole } from "../../../support/console.js";

const isFree = (x, y, paddleY) =>
  x >= 0 &&
  y >= 0 &&
  x + 16 <= 640 &&
  y + 16 <= 480 &&
  !(x + 16 > 512 && x < 528 && y + 16 > paddleY && y < paddleY + 64);

/** The rules of docs/playing.md word for word, a millisecond at a time, with no shortcut. */
class LiteralSquash {
  state = {
    game: "squash",
    phase: "ready",
    score: 0,
    lives: 3,
    ball: { x: 1, y: 232, dx: 1, dy: 1 },
    paddle: { x: 512, y: 208 },
  };

  restart() {
    Object.assign(this.state, { phase: "playing", score: 0, lives: 3 });
    Object.assign(this.state.ball, { x: 1, dx: 1 });
    this.clock = 0;
  }

  tick(direction) {
    const { state } = this;
    const { ball, paddle } = state;
    if (state.phase !== "playing") return;
    this.clock++;
    const paddleY = paddle.y + direction;
    if (this.clock % 2 === 0 && paddleY >= 0 && paddleY <= 416 && isFree(ball.x, ball.y, paddleY))
      paddle.y = paddleY;
    if (this.clock % 4 !== 0) return;
    if (isFree(ball.x + ball.dx, ball.y, paddle.y)) ball.x += ball.dx;
    if (isFree(ball.x, ball.y + ball.dy, paddle.y)) ball.y += ball.dy;
    if (!isFree(ball.x + ball.dx, ball.y, paddle.y)) {
      if (ball.dx > 0 && ball.x === 624 && --state.lives === 0) state.phase = "lost";
      if (ball.dx > 0 && ball.x === 496 && ++state.score === 10) state.phase = "won";
      ball.dx = -ball.dx;
    }
    if (!isFree(ball.x, ball.y + ball.dy, paddle.y)) ball.dy = -ball.dy;
  }
}

// "chase" crowds the ball, which reaches all four faces of the paddle and squeezes the ball against the walls.
const moves = fc.array(
  fc.record({
    hold: fc.constantFrom("none", "up", "down", "both", "chase", "chase", "chase"),
    ms: fc.integer({ min: 1, max: 900 }),
    restart: fc.integer({ min: 0, max: 30 }).map((roll) => roll === 15),
  }),
  { minLength: 30, maxLength: 90 },
);

/** Plays the moves in slices of `sliceMs`, and calls `after` with what each slice held. */
function play(moveList, sliceMs, after = () => {}) {
  const quadcade = new TestConsole().tap("restart");
  after(quadcade, { restart: true, ms: 0 });
  for (const { hold, ms, restart } of moveList) {
    const { ball, paddle } = quadcade.state;
    const chased = ball.y + ball.dy * (ms >> 2) < paddle.y + 24 ? "up" : "down";
    const held = { none: [], up: ["up"], down: ["down"], both: ["up", "down"], chase: [chased] }[hold];
    const direction = held.includes("down") - held.includes("up");
    quadcade.release("up", "down").press(...held);
    if (restart) quadcade.tap("restart");
    for (let done = 0; done < ms; done += sliceMs) {
      const slice = Math.min(sliceMs, ms - done);
      after(quadcade.wait(slice), { restart: restart && done === 0, ms: slice, direction });
    }
  }
  return quadcade;
}

describe("Squash", () => {
  it("follows its written rules exactly", () => {
    const property = fc.property(moves, (moveList) => {
      const literal = new LiteralSquash();
      play(moveList, 900, (quadcade, { restart, ms, direction }) => {
        if (restart) literal.restart();
        for (let tick = 0; tick < ms; tick++) literal.tick(direction);
        assert.deepEqual(quadcade.state, literal.state);
      });
    });
    fc.assert(property, { numRuns: 400 });
  });

  it("never has the ball inside the paddle or off the screen", () => {
    const property = fc.property(moves, (moveList) => {
      play(moveList, 2, (quadcade) => {
        const { ball, paddle } = quadcade.console.state();
        assert.ok(isFree(ball.x, ball.y, paddle.y));
      });
    });
    fc.assert(property);
  });

  it("ends in the same state and picture however time is sliced", () => {
    const property = fc.property(moves, fc.integer({ min: 1, max: 40 }), (moveList, sliceMs) => {
      const whole = play(moveList, 900);
      const sliced = play(moveList, sliceMs, (quadcade) => quadcade.console.draw(quadcade.scene));
      assert.deepEqual(sliced.state, whole.state);
      assert.equal(sliced.picture().checksum(), whole.picture().checksum());
    });
    fc.assert(property, { numRuns: 30 });
  });

  it("draws only the ball and the paddle below the top 40 rows, and nothing else with the score line off", () => {
    const strays = (quadcade) => {
      const expected = new Uint8Array(640 * 480).fill(Colour.Blue);
      for (let y = 232; y < 248; y++) expected.fill(Colour.White, y * 640 + 1, y * 640 + 17);
      for (let y = 208; y < 272; y++) expected.fill(Colour.Yellow, y * 640 + 512, y * 640 + 528);
      return [...quadcade.picture().pixels].flatMap((pixel, at) => (pixel === expected[at] ? [] : [at]));
    };
    const quadcade = new TestConsole();
    assert.ok(strays(quadcade).at(-1) < 40 * 640);
    assert.deepEqual(strays(quadcade.choose("score-line").choose("resume")), []);
  });

  it("says to press Restart only while no rally is under way", () => {
    const hintShows = (game) => new Set(game.picture().pixels.subarray(24 * 640, 40 * 640)).has(Colour.Ice);
    const game = new TestConsole();
    const shown = [hintShows(game), hintShows(game.tap("restart").wait(500)), hintShows(game.wait(20_000))];
    assert.deepEqual(shown, [true, false, true]);
  });

  it("turns red when lost", () => {
    assert.equal(new TestConsole().tap("restart").wait(16444).picture().pixels.at(-1), Colour.Red);
  });
});
