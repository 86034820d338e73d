import assert from "node:assert/strict";
import { CAUSES, describeFailure, detailOf, FAILURE_RECORD, PARTS } from "#hardware/firmware/failure.js";
import { CartridgeStore } from "#hardware/storage/cartridge-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { wrap } from "#src/console/banner.js";
import { encodeRecord } from "#src/console/saves.js";
import { gameWith } from "../../support/cartridges.js";
import { pictureAfter, TestBoard } from "./test-board.js";

const broken = (message) => () => {
  throw new Error(message);
};

/** A built-in game that is the first in the menu. */
const only = (game) => ({
  games: [
    {
      name: "mine",
      title: "My game",
      start: () => ({ press() {}, advance() {}, draw() {}, state: () => ({}), ...game }),
    },
  ],
});

function flashWith(...cartridges) {
  const flash = new MemoryFlash(68);
  for (const bytes of cartridges) {
    const { name, boardBytes } = openCartridge(bytes);
    const upload = new CartridgeStore(flash).begin(name, boardBytes.length);
    upload.append(boardBytes);
    upload.commit();
  }
  return flash;
}

describe("a board that has failed", () => {
  it("keeps a built-in game's exception without restarting, and gives the reason on its screen and over the link", () => {
    const board = new TestBoard({ devices: only({ press: broken("no paddle") }) })
      .hold("up", 50, 90)
      .runTo(200);
    assert.equal(board.restarts, 0);
    assert.match(board.text, /My game stopped\. Error: no paddle/);
    assert.deepEqual(board.about().failure, {
      cause: "exception",
      game: "mine",
      detail: "Error: no paddle",
      recent: true,
    });
  });

  it("restarts after an exception of its own, and gives the reason", () => {
    let fails = 1;
    const show = () => fails-- > 0 && broken("no glass")();
    const board = new TestBoard({ devices: { openDisplay: () => ({ show }) } }).runTo(200);
    assert.equal(board.restarts, 1);
    assert.equal(board.about().failure.detail, "Error: no glass");
  });

  for (const [cause, words] of [
    ["full-heap", /Squash stopped: the memory was full/],
    ["hang", /stuck for 5 seconds/],
    ["brown-out", /Try another cable/],
    ["panic", /the chip crashed/],
  ]) {
    it(`names a ${cause}, and the game that was running`, () => {
      const board = new TestBoard().runTo(50).restart(cause).runTo(100);
      assert.match(board.text, words);
      assert.deepEqual(board.about().failure, { cause, game: "squash", recent: true });
    });
  }

  it("speaks the flashed language, and names a low xsMemoryKiB", () => {
    const board = new TestBoard({ devices: { language: "fr", board: { xsMemoryKiB: 72, buttons: {} } } });
    assert.match(board.restart("full-heap").runTo(50).text, /la mémoire était pleine\. xsMemoryKiB is 72/);
  });

  it("still tells a host after a power cut, and no longer the player", () => {
    const board = new TestBoard().restart("hang").restart().runTo(50);
    assert.equal(
      board.picture,
      pictureAfter((console) => console),
    );
    assert.deepEqual(board.about().failure, { cause: "hang", game: "squash", recent: false });
    assert.equal(board.store.read("last-failure"), encodeRecord(1, { cause: "hang", game: "squash" }));
  });

  it("keeps the cause when the note beside it is spoiled", () => {
    const board = new TestBoard();
    board.retained.fill(0xa5);
    assert.deepEqual(board.restart("brown-out").about().failure, { cause: "brown-out", recent: true });
  });

  it("keeps a user's game's exception without restarting", () => {
    const flashed = [openCartridge(gameWith("press() { null.x; }", "squash"))];
    const board = new TestBoard({ devices: { flashed } }).hold("up", 50, 90).runTo(200);
    assert.equal(board.restarts, 0);
    assert.match(board.text, /squash stopped\. TypeError/);
    assert.match(board.about().failure.detail, /^TypeError/);
  });

  it("does not start again with a cartridge that has the first game's place and took it down", () => {
    const flash = flashWith(gameWith("", "squash"));
    const engine = { run: () => ({ start: () => ({}) }) };
    const board = new TestBoard({ devices: { engine, openCartridgeFlash: () => flash } }).restart(
      "full-heap",
    );
    assert.match(board.runTo(50).text, /Bowling.*squash.*squash stopped: the memory was full/);
    assert.equal(board.restart("panic").about().failure.game, "bowling");
  });

  it("has room for every reason, on the screen and in its record", () => {
    for (const language of ["en", "fr"])
      for (const cause of CAUSES)
        for (const failure of [{ cause, game: "W".repeat(24) }, ...PARTS.map((part) => ({ cause, part }))])
          assert.ok(wrap(describeFailure(failure, language), 9).length <= 3, `${cause} in ${language}`);
    for (const message of ["word ".repeat(99), "é ".repeat(99), "#".repeat(500)]) {
      const detail = detailOf(new Error(message));
      assert.match(detail, /(word|é|#)…$/);
      const failure = { cause: "missing-built-in", game: "g".repeat(32), detail };
      assert.ok(encodeRecord(FAILURE_RECORD.version, failure).length <= 400);
    }
  });
});

describe("a board with a part that does not open", () => {
  for (const [part, opener] of Object.entries({
    display: "openDisplay",
    saves: "openStore",
    speaker: "openSpeaker",
    buttons: "openButtons",
    cartridges: "openCartridgeFlash",
    touch: "openTouch",
  })) {
    it(`plays a scenario without its ${part}, and says why`, () => {
      const board = new TestBoard({ devices: { [opener]: broken("no such thing") } }).runTo(50);
      if (part !== "display") assert.match(board.text, /Could not open the .*no such thing/);
      assert.deepEqual(board.about().faults, { [part]: "Error: no such thing" });
      board.begin().ask({ kind: "tap", button: "restart" });
      board.ask({ kind: "wait", ms: 100 });
      assert.equal(board.ask({ kind: "state", path: "ball.x" }).value, 26);
    });
  }

  it("leaves out a damaged cartridge, and lists the others", () => {
    const flash = flashWith(gameWith("", "one"), gameWith("", "two"));
    flash.bytes[4096 + 100] ^= 1;
    const { games } = new TestBoard({ devices: { openCartridgeFlash: () => flash } }).about();
    assert.deepEqual(
      games.slice(3).map(({ name }) => name),
      ["two"],
    );
  });
});

describe("safe mode", () => {
  it("follows three failed starts, shows the reason, answers, and is left by a button", () => {
    let fails = true;
    const seed = () => (fails ? broken("no chance")() : 1);
    const board = new TestBoard({ devices: { seed } }).runTo(500);
    assert.equal(board.restarts, 3);
    assert.match(board.text, /Safe mode.*no chance.*quadcade doctor/);
    assert.equal(board.about().safeMode, true);
    board.ask({ kind: "end" });
    fails = false;
    assert.equal(board.hold("up", 600, 650).runTo(700).about().safeMode, false);
  });

  it("leaves alone a display that takes the chip down", () => {
    let opened = 0;
    let atTheDip;
    const openDisplay = () => {
      opened++;
      atTheDip = board?.retained.slice();
      return { show() {} };
    };
    let board;
    board = new TestBoard({ devices: { openDisplay } });
    board.restart();
    for (let dips = 0; dips < 3; dips++) {
      board.retained.set(atTheDip);
      board.restart("brown-out");
    }
    const { safeMode, failure, faults } = board.about();
    assert.deepEqual(
      [opened, safeMode, failure.part, Object.keys(faults)],
      [4, true, "display", ["display"]],
    );
  });

  it("does not follow failures that come after a good start, or after someone has played", () => {
    const board = new TestBoard();
    for (let round = 0; round < 4; round++) board.runTo(board.timeMs + 5100).restart("hang");
    for (let round = 0; round < 4; round++)
      board
        .hold("up", board.timeMs + 10, board.timeMs + 50)
        .runTo(board.timeMs + 100)
        .restart("hang");
    assert.equal(board.about().safeMode, false);
  });
});

describe("a board under test", () => {
  it("shows a card, sounds a tone and reports its buttons, then plays on", () => {
    const board = new TestBoard().hold("down", 100, 150).hold("reset", 120, 170);
    board.about();
    board.ask({ kind: "test-colour" });
    assert.equal(board.text, "TOP LEFT RED GREEN BLUE WHITE");
    board.ask({ kind: "test-tone", hz: 440 });
    assert.deepEqual(board.ask({ kind: "test-buttons" }), []);
    assert.deepEqual(board.runTo(200).ask({ kind: "test-buttons" }), ["down", "reset"]);
    assert.deepEqual(board.ask({ kind: "test-buttons" }), []);
    assert.equal(board.tones.at(-1), 440);
    assert.match(board.ask({ kind: "test-tone", hz: "loud" }).detail, /a tone is 0 to/);
    board.ask({ kind: "end" });
    assert.equal(board.tones.at(-1), 0);
    assert.equal(
      board.runTo(300).picture,
      pictureAfter((console) => console),
    );
  });
});

describe("live play", () => {
  it("drops presses while the game is busy, but not Reset", () => {
    const seen = [];
    const game = only({ press: (button) => seen.push(button), busy: () => seen.length > 0 });
    const board = new TestBoard({ devices: game }).hold("up", 10, 50).hold("down", 100, 150).runTo(200);
    assert.deepEqual(seen, [1]);
    const { start } = game.games[0];
    game.games[0].start = () => {
      seen.push("reset");
      return start();
    };
    board.hold("reset", 210, 250).runTo(300);
    assert.deepEqual(seen, [1, "reset"]);
  });

  it("takes a touch as a click, and drops the second of a pair whose first changed the screen", () => {
    const clicks = [];
    let sink;
    const openTouch = (given) => {
      sink = given;
      return { poll() {}, show: (scene, display) => display.show(scene) };
    };
    const game = only({ click: () => clicks.push(board.timeMs), screen: () => Math.min(clicks.length, 2) });
    const board = new TestBoard({ devices: { ...game, openTouch } });
    for (const atMs of [10, 100, 200, 900, 950]) {
      board.runTo(atMs);
      sink.click(atMs === 200 ? 300 : 0, 0);
    }
    assert.equal(sink.takesClicks(), true);
    assert.deepEqual(clicks, [10, 200, 900, 950]);
  });
});
