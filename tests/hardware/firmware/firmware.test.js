import assert from "node:assert/strict";
import { FrameKind } from "#src/link/frames.js";
import { HOST_TIMEOUT_MS } from "#src/link/messages.js";
import { pictureAfter, TestBoard } from "./test-board.js";

const STRAIGHT = { up: "up", down: "down", restart: "restart", reset: "reset" };
const POWER_ON = pictureAfter((console) => console);

/** The menu is open from 1,010 ms. Its cursor counts the presses of Down. */
const inMenu = (options) => new TestBoard(options).hold("up", 10, 1100).hold("down", 10, 1100).runTo(1200);
const menuAfter = (...taps) => pictureAfter((console) => console.openMenu().tap(...taps));

describe("the firmware's loop", () => {
  it("shows 60 frames a second, and writes nothing at start-up", () => {
    const board = new TestBoard().runTo(10_000);
    assert.equal(board.frames, 600);
    assert.equal(board.store.records.size, 0);
  });

  it("counts a button once 5 ms of chatter have ended, to the millisecond", () => {
    const board = new TestBoard({ chatterMs: 5 }).hold("restart", 20, 90).hold("down", 107, 230).runTo(1000);
    const clean = (console) =>
      console.tap("restart").wait(87).press("down").wait(123).release("down").wait(763);
    assert.equal(board.picture, pictureAfter(clean));
  });

  it("counts a chattering press once, wherever it falls in a frame and however slow frames are", () => {
    assert.notEqual(menuAfter("down"), menuAfter("down", "down"));
    for (const frameMs of [0, 12, 31, 90]) {
      for (let startMs = 1400; startMs < 1417 + frameMs; startMs += 2) {
        const board = inMenu({ chatterMs: 5 }).hold("down", startMs, startMs + 120);
        board.frameMs = frameMs;
        assert.equal(
          board.runTo(2000).picture,
          menuAfter("down"),
          `at ${startMs} ms, frames of ${frameMs} ms`,
        );
      }
    }
  });

  it("counts a 10 ms tap once, even one that comes and goes while a frame is drawn", () => {
    for (const frameMs of [0, 31]) {
      for (let startMs = 1400; startMs < 1432; startMs++) {
        const board = inMenu({ chatterMs: 2 }).hold("down", startMs, startMs + 10);
        board.frameMs = frameMs;
        assert.equal(
          board.runTo(1600).picture,
          menuAfter("down"),
          `at ${startMs} ms, frames of ${frameMs} ms`,
        );
      }
    }
  });

  it("counts a tap that outlasts one slow frame, on a pin that has no interrupt", () => {
    for (let startMs = 1400; startMs < 1432; startMs++) {
      const board = inMenu().hold("down", startMs, startMs + 38);
      Object.assign(board.pins.down, { takeTapMs: () => 0 }).watch(() => {});
      board.frameMs = 31;
      assert.equal(board.runTo(1600).picture, menuAfter("down"), `at ${startMs} ms`);
    }
  });

  it("ignores buttons that are held at boot until they are let go and pressed", () => {
    const board = new TestBoard({ held: ["up", "down", "restart"] })
      .hold("restart", 0, 1500)
      .hold("restart", 2100);
    assert.equal(board.runTo(2000).picture, POWER_ON);
    assert.equal(
      board.runTo(3000).picture,
      pictureAfter((console) => console.tap("restart").wait(898)),
    );
  });

  for (const [wrap, lastTicks] of [
    ["2³¹", 0x7fffffff],
    ["2³²", 0xffffffff],
  ]) {
    it(`plays on as the clock wraps at ${wrap}, in the middle of a button's chatter`, () => {
      const play = (startTicks) =>
        new TestBoard({ startTicks, chatterMs: 5 }).hold("restart", 498, 600).runTo(1000);
      const board = play(lastTicks - 500);
      assert.equal(board.frames, 60);
      assert.equal(board.picture, play(0).picture);
      assert.notEqual(board.picture, POWER_ON);
    });
  }

  it("skips a stall of over 250 ms instead of racing through it", () => {
    const board = new TestBoard().hold("restart", 10, 50).runTo(990);
    board.frameMs = 2000;
    board.runTo(1001).frameMs = 0;
    assert.equal(
      board.runTo(3001).picture,
      pictureAfter((console) => console.tap("restart").wait(990)),
    );
  });
});

describe("the firmware with a host", () => {
  it("plays on through a hello, and through noise", () => {
    const board = new TestBoard().hold("restart", 10, 50).runTo(100);
    board.host.write(Buffer.from("\xc0\xffets Jul 29 2019\r\n\xc0", "latin1"));
    assert.equal(board.ask(undefined, FrameKind.Hello).name, "test");
    assert.equal(
      board.runTo(6000).picture,
      pictureAfter((console) => console.tap("restart").wait(5990)),
    );
  });

  it("keeps a scenario apart from the clock, the real buttons and the player's saves", () => {
    const board = new TestBoard({ room: 7 }).hold("reset", 500, 600);
    board.store.write("mine", "kept");
    board.begin().ask({ kind: "store", name: "theirs", record: "x" });
    board.ask({ kind: "tap", button: "restart" });
    const { value } = board.runTo(2000).ask({ kind: "state" });
    assert.deepEqual([value.phase, value.ball.x], ["playing", 1]);
    assert.deepEqual(board.ask({ kind: "names" }), ["theirs"]);
    assert.deepEqual([...board.store.records], [["mine", "kept"]]);
  });

  it("goes back to normal play, and lets the jumpers go, when its host vanishes", () => {
    const board = new TestBoard({ jumpers: STRAIGHT, startTicks: 0x7fffffff - 2000 }).begin({ wired: true });
    board.ask({ kind: "press", button: "restart" });
    board.ask({ kind: "wait", ms: 500 });
    assert.notEqual(board.runTo(board.timeMs + HOST_TIMEOUT_MS - 50).picture, POWER_ON);
    assert.equal(board.runTo(board.timeMs + 100).picture, POWER_ON);
    assert.equal(board.pins.restart.isDown(), false);
    assert.deepEqual(board.ask({ kind: "state" }), { reason: "closed" });
  });

  it("plays a wait by its own clock in real time, exactly, and reports its frames", () => {
    const board = new TestBoard().begin({ realtime: true });
    board.ask({ kind: "tap", button: "restart" });
    board.frameMs = 5;
    assert.deepEqual(board.ask({ kind: "wait", ms: 1980 }), { ms: 1980, held: false });
    assert.ok(Math.abs(board.timeMs - 1980) < 20);
    assert.equal(board.ask({ kind: "state", path: "ball.x" }).value, 496);
    board.frameMs = 40;
    board.ask({ kind: "wait", ms: 1 });
    assert.deepEqual(board.ask({ kind: "figures" }), {
      frames: 120,
      framesPerSecond: 60,
      meanFrameMs: 5.3,
      p99FrameMs: 5,
      worstFrameMs: 40,
      freeBytes: 1234,
    });
  });

  it("reports the lower frame rate of a slow display", () => {
    const board = new TestBoard().begin({ realtime: true });
    board.frameMs = 39;
    board.ask({ kind: "wait", ms: 2500 });
    assert.equal(Math.round(board.ask({ kind: "figures" }).framesPerSecond), 25);
  });
});

describe("the firmware's jumpers", () => {
  const tapUp = (options) => new TestBoard(options).begin({ wired: true }).ask({ kind: "tap", button: "up" });

  it("pass each edge through the pin while game time stands still", () => {
    const board = new TestBoard({ jumpers: STRAIGHT, chatterMs: 5 }).begin({ wired: true });
    board.ask({ kind: "tap", button: "restart" });
    board.ask({ kind: "press", button: "down" });
    assert.equal(board.pins.down.isDown(), true);
    board.ask({ kind: "wait", ms: 100 });
    const { paddle, ball } = board.ask({ kind: "state" }).value;
    assert.deepEqual([paddle.y, ball.x], [258, 26]);
  });

  it("can press at once a button that the last scenario left held", () => {
    const board = new TestBoard({ jumpers: STRAIGHT, chatterMs: 5 }).begin({ wired: true });
    board.ask({ kind: "press", button: "up" });
    board.ask({ kind: "begin", wired: true });
    assert.equal(board.ask({ kind: "press", button: "up" }), null);
  });

  for (const [fault, options, message] of [
    ["a missing wire", { jumpers: { up: "nowhere" } }, /up button does not follow its jumper/],
    ["crossed wires", { jumpers: { up: "down" } }, /driving the up button moved the down button/],
    ["a stuck button", { jumpers: { up: "nowhere" }, held: ["up"] }, /up button stays down/],
    ["long chatter", { jumpers: STRAIGHT, chatterMs: 30, bounceMs: 3 }, /up button counted twice/],
  ]) {
    it(`name ${fault}`, () => assert.match(tapUp(options).detail, message));
  }
});
