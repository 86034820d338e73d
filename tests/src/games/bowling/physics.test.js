import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Body, InverseMass, Posture } from "#src/games/bowling/body.js";
import { collide } from "#src/games/bowling/collision.js";
import { Delivery, MAX_STEPS } from "#src/games/bowling/delivery.js";
import { FULL_RACK, Hook, hookDrift, isSplit, Length, pinsOf } from "#src/games/bowling/lane.js";
import { Duration, Sweep } from "#src/games/bowling/match.js";
import { PLOT_PATH, plot } from "./plot.js";
import { bowl, HOOKS, isStrike, RELEASES, share, strikeWindowMs, sweep } from "./sweep.js";

const rackOf = (...pins) => pins.reduce((rack, pin) => rack | (1 << (pin - 1)), 0);
const MIRRORED_PINS = [1, 3, 2, 6, 5, 4, 10, 9, 8, 7];
const mirrored = (rack) => rackOf(...pinsOf(rack).map((pin) => MIRRORED_PINS[pin - 1]));
const percent = (part) => `${Math.round(100 * part)}%`;

const REACH = Sweep.Edge + Sweep.Chance;
const anyThrow = fc.tuple(
  fc.integer({ min: -REACH, max: REACH }),
  fc.constantFrom(...HOOKS),
  fc.oneof(fc.constant(FULL_RACK), fc.integer({ min: 1, max: FULL_RACK })),
);

describe("Bowling's sweep of every release point and hook", () => {
  const inPockets = () => {
    const strikes = sweep(Hook.Straight).filter(isStrike);
    return strikes.filter(({ entry }) => Math.abs(Math.abs(entry) - 2.5) <= 1.5).length / strikes.length;
  };
  const carry = (hook) => share(hook, 1.5, 3.5, isStrike);
  const splitsHeadOn = () => share(Hook.Straight, -0.5, 0.5, ({ standing }) => isSplit(standing));
  const mostAtEdge = () =>
    Math.max(
      ...sweep(Hook.Straight)
        .filter(({ release }) => Math.abs(release) >= 18.5)
        .map(({ pins }) => pins),
    );

  it("gathers strikes in the two pockets", () => {
    assert.ok(inPockets() > 0.9);
    assert.ok(share(Hook.Straight, 2, 3, isStrike) > 0.9);
    assert.ok(share(Hook.Straight, -3, -2, isStrike) > 0.9);
  });

  it("carries more often with a hook into the pocket than with a straight ball", () => {
    assert.ok(carry(Hook.Left) > carry(Hook.Straight) + 0.15);
  });

  it("tends to leave a split from a hit straight on the head pin", () => {
    assert.ok(splitsHeadOn() > 0.75);
    assert.equal(share(Hook.Straight, -0.5, 0.5, isStrike), 0);
  });

  it("takes three pins at most from the lane's edge", () => {
    assert.ok(mostAtEdge() <= 3);
  });

  it("takes none from a gutter, whichever way the ball hooks", () => {
    const gutterBalls = HOOKS.flatMap(sweep).filter(
      ({ release, entry }) => Math.max(Math.abs(release), Math.abs(entry)) > 20.75,
    );
    assert.ok(gutterBalls.length > 2000);
    assert.deepEqual(new Set(gutterBalls.map(({ pins }) => pins)), new Set([0]));
  });

  it("can pick up every single pin with a straight ball, in a window of half a second", () => {
    const everyTenMs = RELEASES.filter((_, ms) => ms % 10 === 0);
    for (let pin = 1; pin <= 10; pin++) {
      const hits = everyTenMs.filter((x) => bowl(x, Hook.Straight, rackOf(pin)).standing === 0);
      assert.ok(hits.length >= 50, `pin ${pin}`);
    }
  });

  it("leaves a straight ball 50 ms or more to strike in at level 1", () => {
    assert.ok(strikeWindowMs(Hook.Straight) >= 50);
  });

  it("is the same from either side, pin for pin", () => {
    for (const hook of [Hook.Straight, Hook.Left]) {
      assert.deepEqual(
        sweep(hook).map(({ standing }) => mirrored(standing)),
        sweep(hook && Hook.Right)
          .map(({ standing }) => standing)
          .reverse(),
      );
    }
  });

  it("is what the docs plot and tabulate", () => {
    const stale = "the physics changed: run node tests/src/games/bowling/plot.js";
    assert.ok(readFileSync(PLOT_PATH, "utf8") === plot(), stale);
    const page = readFileSync(new URL("../../../../docs/design.md", import.meta.url), "utf8");
    const figures = [...page.matchAll(/\| \*\*(.+)\*\* \|$/gm)].map(([, figure]) => figure);
    assert.deepEqual(figures, [
      ...[inPockets(), carry(Hook.Straight), carry(Hook.Left), splitsHeadOn()].map(percent),
      `${mostAtEdge()}`,
      `${strikeWindowMs(Hook.Straight)} ms`,
      `${strikeWindowMs(Hook.Left)} ms`,
    ]);
  });
});

describe("Bowling's physics", () => {
  it("keeps momentum and a restitution of 0.67 when the ball meets a pin squarely", () => {
    const ball = new Body(InverseMass.Ball, Length.BallRadius);
    const pin = new Body(InverseMass.Pin, Length.PinRadius);
    ball.place(Posture.Moving, 0, -6.5 * Length.Inch);
    pin.place(Posture.Standing, 0, 0);
    ball.speedY = 500;
    collide(ball, pin, 0, 0, pin.x - ball.x, pin.y - ball.y);
    const ballSpeed = ball.speedY + ball.pushY;
    assert.ok(Math.abs((7 * ballSpeed + 1.6 * pin.pushY) / (7 * 500) - 1) < 0.005);
    assert.ok(Math.abs((pin.pushY - ballSpeed) / 500 - 0.67) < 0.01);
  });

  it("brings a hook to the pins at the angle that it keeps among them, about 6°", () => {
    const { ball } = bowl(-10 * Length.Inch, Hook.Right, 0);
    const degrees = (aside, along) => (Math.atan2(aside, along) * 180) / Math.PI;
    assert.equal(Math.round(degrees(hookDrift(0) - hookDrift(-4000), 4000)), 6);
    assert.equal(Math.round(degrees(ball.speedX, ball.speedY)), 6);
  });

  it("mirrors any throw at any pins", () => {
    fc.assert(
      fc.property(anyThrow, ([x, hook, rack]) => {
        assert.equal(bowl(-x, -hook, mirrored(rack)).standing, mirrored(bowl(x, hook, rack).standing));
      }),
      { numRuns: 1000 },
    );
  });

  it("carries nothing over from one throw to the next", () => {
    const used = new Delivery();
    fc.assert(
      fc.property(anyThrow, ([x, hook, rack]) => {
        used.setPins(rack);
        used.release(x, hook);
        while (used.step());
        assert.deepEqual(used.bodies, bowl(x, hook, rack).bodies);
      }),
      { numRuns: 2000 },
    );
  });

  it("holds whole numbers only, small enough that their products fit 31 bits, and raises no pin", () => {
    fc.assert(
      fc.property(anyThrow, ([x, hook, rack]) => {
        let standing = rack;
        bowl(x, hook, rack, (delivery) => {
          assert.equal(delivery.standing & ~standing, 0);
          standing = delivery.standing;
          for (const body of delivery.bodies) {
            assert.ok(Object.values(body).every((value) => Object.is(value, value | 0)));
            assert.ok(Math.hypot(body.speedX, body.speedY) < 1024 && Math.abs(body.spin) < 1024);
            assert.ok(Math.abs(body.x) < Length.Kickback);
          }
        });
      }),
      { numRuns: 300 },
    );
  });

  it("plays a throw out within 6 s, with its cheer, and the limit cuts no fall short", () => {
    assert.ok(MAX_STEPS * Duration.Step + Duration.Cheer <= 6000);
    fc.assert(
      fc.property(anyThrow, ([x, hook, rack]) => {
        const delivery = bowl(x, hook, rack);
        const counted = delivery.standing;
        assert.ok(delivery.steps <= MAX_STEPS);
        for (let more = 0; more < 200; more++) delivery.step();
        assert.equal(delivery.standing, counted);
      }),
      { numRuns: 1000 },
    );
  });

  it("knows the splits that bowlers know", () => {
    for (const pins of [
      [7, 10],
      [4, 6, 7, 10],
      [3, 10],
      [5, 6],
      [2, 7],
      [8, 10],
    ]) {
      assert.ok(isSplit(rackOf(...pins)), `${pins}`);
    }
    for (const pins of [[], [7], [1, 7, 10], [2, 8], [6, 10], [2, 4, 5, 8], [3, 6, 10]]) {
      assert.ok(!isSplit(rackOf(...pins)), `${pins}`);
    }
  });
});
