import assert from "node:assert/strict";
import { TouchScreen } from "#hardware/input/touch-screen.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { Button, tune } from "#src/index.js";
import { FrameKind } from "#src/link/frames.js";
import { TestBoard } from "./test-board.js";

/** A board whose only game writes what is held. */
function boardWith(boardName, needs, devices, start = () => {}) {
  let held = "";
  const game = {
    name: "sample",
    title: "Sample",
    ...needs,
    start(services) {
      start(services);
      return {
        advance(_, first, second) {
          held = `held ${first} ${second}`;
        },
        draw(scene) {
          scene.clear(0);
          scene.text(0, 0, held, 1);
        },
      };
    },
  };
  return new TestBoard({ devices: { board: loadBoard(boardName), games: [game], flashed: [], ...devices } });
}

describe("a game with more buttons, on a board", () => {
  it("gets both players' pins", () => {
    const board = boardWith("odroid-go", { pad: true, players: 2 }).hold("left", 10).hold("b2", 10);
    assert.equal(board.runTo(100).text, `held ${Button.Left} ${Button.B}`);
  });

  it("is marked in the menu of a board that lacks them", () => {
    const menuOf = (name) => boardWith(name, { pad: true }).hold("reset", 10, 50).runTo(100).text;
    assert.match(menuOf("devkit-ili9341"), /needs more buttons/);
    assert.match(menuOf("odroid-go"), /Sample/);
    assert.doesNotMatch(menuOf("odroid-go"), /needs more buttons/);
  });

  it("has its keys on a touch screen for as long as it plays, and the menu has its own", () => {
    let fingers = [{ id: 0, x: 20, y: 188 }];
    const sensor = { aligned: true, fingers: () => fingers };
    let shown;
    const board = boardWith(
      "m5stack-core2",
      { pad: true },
      {
        openTouch(sink, store) {
          const screen = new TouchScreen(sensor, sink, store);
          const show = (scene, display, language) =>
            screen.show(
              scene,
              {
                show() {
                  display.show(scene);
                  shown = board.text;
                },
              },
              language,
            );
          return { poll: (now) => screen.poll(now), show };
        },
      },
    );
    board.runTo(100);
    assert.match(shown, new RegExp(`^held ${Button.Left} 0`));
    fingers = [];
    board.runTo(5000);
    assert.match(shown, /^held 0 0 .* B A =$/);
    fingers = [{ id: 0, x: 10, y: 10 }];
    board.runTo(5100);
    assert.match(shown, /Sample.* = ×$/);
  });
});

describe("a game's tune, on a board", () => {
  const THEME = tune("c d e f");

  function playing() {
    const told = [];
    const speaker = { tone() {}, playTune: (playback) => told.push(playback?.ms) };
    const board = boardWith("odroid-go", { pad: true }, { openSpeaker: () => speaker }, ({ sound }) =>
      sound.loop(THEME),
    );
    return { board, told };
  }

  it("is left to the speaker while it plays, and waits under the menu", () => {
    const { board, told } = playing();
    assert.equal(told.splice(0).at(-1), 0);
    board.hold("reset", 2498, 2550).hold("restart", 4000, 4050).runTo(9000);
    assert.deepEqual(told, [undefined, 500]);
  });

  it("stops when a host takes the board", () => {
    const { board, told } = playing();
    board.runTo(100).ask(undefined, FrameKind.Hello);
    board.ask({ kind: "test-colour" });
    assert.equal(told.at(-1), undefined);
  });
});
