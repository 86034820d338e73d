import assert from "node:assert/strict";
import fc from "fast-check";
import { MENU } from "#hardware/input/control.js";
import { BUTTONS, Button, buttonsFor } from "#src/console/buttons.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { pinRecord } from "#src/console/pin-save.js";
import { encodeRecord, savedValue } from "#src/console/saves.js";
import { FONT_ONLY } from "#src/graphics/art.js";
import { builtInGames } from "../../support/built-in-games.js";
import { TestConsole } from "../../support/console.js";

/** `start` also gets the runtime, which packed code has in scope. */
const listed = (name, start, rest = {}) => ({
  name,
  saveScope: name,
  buttons: buttonsFor(rest),
  title: name.toUpperCase(),
  art: FONT_ONLY,
  checksum: 0,
  load: (runtime) => ({ start: (services) => start(services, runtime), ...rest }),
});

function playing(games, host) {
  const quadcade = new TestConsole({ games: [builtInGames()[0], ...games], ...host });
  quadcade.console.startGame(games[0].name);
  return quadcade;
}

describe("a game", () => {
  it("gets the same calls however its host slices time, and however often that draws", () => {
    const callsWith = (slices, drawing) => {
      const calls = [];
      const quadcade = playing([
        listed("hen", (_, runtime) => ({
          press: (button) => calls.push(["press", button]),
          advance: (ms, held) => calls.push(["advance", ms, held]),
          draw: (_, fresh) => calls.push(["draw", fresh, runtime.random()]),
        })),
      ]);
      for (const act of ["press", "release", "tap"]) {
        for (let left = 105, at = 0; left > 0; at++) {
          const ms = Math.min(left, slices[at % slices.length]);
          left -= ms;
          quadcade.wait(ms);
          if (drawing) quadcade.picture();
        }
        quadcade[act]("up");
      }
      return calls;
    };
    const whole = callsWith([1000], false);
    const times = whole.filter(([call]) => call === "advance");
    assert.deepEqual(
      times.slice(0, 3).map(([, ms]) => ms),
      [17, 17, 16],
    );
    assert.equal(times.map(([, , held]) => held).join(""), "000000111111000000");
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 }), (slices) =>
        assert.deepEqual(callsWith(slices, true), whole),
      ),
      { numRuns: 20 },
    );
  });

  it("gets 60 steps a second whatever is pressed or looked at, and a short tap is held in the next", () => {
    const held = [];
    const quadcade = playing([listed("hen", () => ({ advance: (_, bits) => held.push(bits), press() {} }))]);
    for (let ms = 0; ms < 1000; ms += 5) {
      if (ms === 20) quadcade.tap("up").tap("restart");
      quadcade.wait(5).picture();
      quadcade.console.state();
    }
    assert.deepEqual(held, [0, Button.Up | Button.Restart, ...Array(58).fill(0)]);
  });

  it("gets time to the millisecond if it asks, and is drawn only for the host", () => {
    const calls = [];
    const start = () => ({ advance: (...args) => calls.push(args), draw: () => calls.push("draw") });
    playing([listed("hen", start, { exactTime: true })])
      .wait(5)
      .press("up")
      .wait(100)
      .picture();
    assert.deepEqual(calls, [[5, 0], [100, Button.Up], "draw"]);
  });

  it("has its saves pinned under the names that it gave them", () => {
    const saveNames = new Set();
    const pinSave = (name, data, content) => ({ ...data, name, levels: content.length });
    const start = ({ saves }) => ({ press: () => saves.write(savedValue("progress"), { level: 2 }) });
    const games = [{ ...listed("hen", start, { pinSave }), content: new Uint8Array(3) }];
    const [[stored, record]] = playing(games, { saveNames }).tap("up").store.records;
    const pinned = encodeRecord(1, { level: 2, name: "progress", levels: 3 });
    assert.equal(pinRecord(stored, record, games, saveNames), pinned);
    assert.equal(pinRecord("other", record, games, saveNames), record);
  });

  for (const method of ["start", "press", "advance", "draw", "state"]) {
    it(`that throws in ${method} leaves the console in its menu, saying why, and the other games playable`, () => {
      const fail = () => assert.fail(new TypeError("no feathers"));
      const faults = [];
      const onFault = (error, { name }) => faults.push([name, error.message]);
      const quadcade = playing([listed("hen", method === "start" ? fail : () => ({ [method]: fail }))], {
        onFault,
      });
      if (faults.length === 0) quadcade.tap("up").wait(100).console.state();
      assert.deepEqual(faults, [["hen", "no feathers"]]);
      assert.equal(quadcade.state.notice, "HEN stopped. TypeError: no feathers");
      assert.equal(quadcade.choose("resume").tap("restart").state.phase, "playing");
    });
  }

  it("has saves, options and a best score of its own, which the menu shows without loading it", () => {
    const note = savedValue("squash-best");
    const options = [{ name: "hard", setting: "scoreLine", label: "Hard", initial: false }];
    const start = ({ saves, best, settings }) => ({
      press: () => saves.write(note, "mine") && best.offer(7),
      state: () => ({ note: saves.read(note) ?? null, hard: settings.scoreLine, best: best.score }),
    });
    const games = ["hen-house-1", "hen-house-2"].map((name) => listed(name, start, { options }));
    const store = new MemoryStore();
    playing(games, { store }).tap("restart").choose("hard");
    assert.deepEqual(playing(games, { store }).state, {
      game: "hen-house-1",
      note: "mine",
      hard: true,
      best: 7,
    });
    const other = playing(games.toReversed(), { store });
    assert.deepEqual(other.state, { game: "hen-house-2", note: null, hard: false, best: 0 });
    assert.equal(other.openMenu().tap("down", "down", "down").state.menu.detail, "Best: 7");
    // These names are a stored format.
    assert.deepEqual(
      [...store.records.keys()],
      ["hen-hou-16u6x28", "hen-hou-0sjvzmm", "hen-hou-1f26qmp", "hen-hou-0b0dsmm", "hen-hou-1q9zsfk"],
    );
  });

  for (const [what, write, message] of [
    ["name", (saves) => saves.write(savedValue("poule-meilleur-score"), 1), /name is 1 to 15/],
    ["size", (saves) => saves.write(savedValue("long"), "x".repeat(400)), /may take 400/],
    [
      "number",
      (saves) => [..."abcdefghi"].map((name) => saves.write(savedValue(name), 1)),
      /may write 8 saves/,
    ],
  ]) {
    it(`is stopped by a save past the limit on its ${what}`, () => {
      assert.match(playing([listed("hen", ({ saves }) => write(saves))]).state.notice, message);
    });
  }

  it("logs any value as one line, and is told once of a text that cannot be shown", () => {
    const lines = [];
    const start = (_, runtime) => {
      runtime.log("flap", 1, { at: [2] }, new Set([3]), undefined);
      return { draw: (scene) => scene.text(0, 0, "go → now", 3, 1, 5) };
    };
    playing([listed("hen", start)], { log: (line) => lines.push(line) }).wait(100);
    assert.deepEqual(lines, [
      'flap 1 {"at":[2]} [3] undefined',
      'The text "go → now" was cut. Give scene.text more columns.',
      'The font has no "→", so it is drawn as "?".',
    ]);
  });
});

describe("a game's buttons", () => {
  function watched(needs, host) {
    const calls = [];
    const note =
      (name) =>
      (...args) =>
        calls.push([name, ...args.filter((arg) => arg !== undefined)].join(" "));
    const start = () => ({ press: note("press"), release: note("release"), advance: note("advance") });
    return { calls, quadcade: playing([listed("hen", start, needs)], host) };
  }

  it("are one bit each, and the menu's control is none of them", () => {
    const bits = [...Object.values(BUTTONS), MENU];
    assert.equal(new Set(bits).size, bits.length);
    for (const bit of bits) assert.equal(bit & (bit - 1), 0);
  });

  it("are Up, Down and Restart unless it asks for more", () => {
    const { calls, quadcade } = watched({});
    quadcade.press("left", "b", "up2", "down").wait(17).release("down");
    assert.deepEqual(calls, ["press 2", "advance 17 2"]);
  });

  it("take in the pad and a second player, and all come up at a pause", () => {
    const { calls, quadcade } = watched({ pad: true, players: 2 });
    quadcade.press("left", "b2").wait(17).release("left").console.pause();
    assert.deepEqual(calls, ["press 16 1", "press 64 2", "advance 17 16 64", "release 16 1", "release 64 2"]);
  });

  it("never open the menu in such a game: Reset does, and resets from there", () => {
    const { quadcade } = watched({ players: 2 });
    assert.equal(quadcade.openMenu().state.menu, undefined);
    assert.equal(quadcade.tap("reset").state.menu.selected, "resume");
    assert.equal(quadcade.choose("hen").state.notice, "Reset opens the menu");
    assert.equal(quadcade.tap("reset", "reset").state.game, "squash");
  });

  it("are said to be lacking in a board's menu, which Up and Down open where there is no Reset", () => {
    const { quadcade } = watched({ pad: true }, { buttons: buttonsFor({}) });
    assert.equal(quadcade.openMenu().tap("down", "down").state.menu.detail, "needs more buttons");
  });
});
