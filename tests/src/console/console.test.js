import assert from "node:assert/strict";
import fc from "fast-check";
import { MemoryStore } from "#src/console/memory-store.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { builtInGames } from "../../support/built-in-games.js";
import { TestConsole } from "../../support/console.js";

class ReadOnlyStore extends MemoryStore {
  write() {
    throw new Error("read-only");
  }
}

const GAMES = builtInGames();

describe("the console", () => {
  it("opens the menu when Up and Down have been held for 1,000 ms, and stops the game there", () => {
    const quadcade = new TestConsole().tap("restart").press("up", "down").wait(999);
    assert.equal(quadcade.state.menu, undefined);
    assert.equal(quadcade.wait(5000).state.menu.selected, "resume");
    assert.equal(quadcade.state.ball.x, 251);
    assert.equal(quadcade.tap("restart").wait(4).state.ball.x, 252);
  });

  it("counts that second anew when one of the two comes up", () => {
    const quadcade = new TestConsole().press("up", "down").wait(900).release("up").press("up").wait(900);
    assert.equal(quadcade.state.menu, undefined);
  });

  it("starts each game from the menu", () => {
    for (const { name } of GAMES) assert.equal(new TestConsole().choose(name).state.game, name);
  });

  it("takes a click or a key as a shortcut in the menu", () => {
    const quadcade = new TestConsole().openMenu();
    quadcade.console.click(5, 130);
    assert.ok(quadcade.state.menu);
    quadcade.console.click(320, 130 + 40 * (GAMES.length + 1));
    assert.deepEqual(quadcade.state.menu, { screen: "list", selected: "sound", detail: "off" });
    quadcade.console.key("escape");
    assert.equal(quadcade.state.menu, undefined);
  });

  it("comes back at Reset to a game that was started as the first", () => {
    const quadcade = new TestConsole();
    quadcade.console.startGame("bowling", true);
    assert.equal(quadcade.choose("squash").tap("reset").state.game, "bowling");
  });

  it("scrolls when the menu has more games than rows", () => {
    const games = Array.from({ length: 30 }, (_, n) => ({
      title: "Game",
      buttons: GAMES[0].buttons,
      art: GAMES[0].art,
      name: `game-${n}`,
      load: () => ({ start: () => ({}) }),
    }));
    const quadcade = new TestConsole({ games }).openMenu().tap("up", "up", "up", "up");
    quadcade.picture();
    quadcade.console.click(320, 130 + 40 * 3);
    assert.equal(quadcade.state.game, "game-27");
  });

  it("returns to its power-on state and picture at Reset, from anywhere", () => {
    const powerOn = new TestConsole();
    const places = [
      ...GAMES.map(
        ({ name }) =>
          (quadcade) =>
            quadcade.choose(name).tap("restart").wait(500),
      ),
      (quadcade) => quadcade.openMenu(),
      (quadcade) => quadcade.choose("test"),
      (quadcade) => quadcade.console.pause(),
    ];
    for (const goTo of places) {
      const quadcade = new TestConsole();
      goTo(quadcade);
      quadcade.picture();
      assert.deepEqual(quadcade.tap("reset").state, powerOn.state);
      assert.equal(quadcade.picture().checksum(), powerOn.picture().checksum());
    }
  });

  it("releases every button and stands still while paused", () => {
    const quadcade = new TestConsole().tap("restart").press("down").wait(100);
    quadcade.console.pause();
    assert.equal(quadcade.wait(1000).state.paused, true);
    quadcade.console.resume();
    const { ball, paddle } = quadcade.wait(100).state;
    assert.deepEqual([ball.x, paddle.y], [51, 258]);
  });

  it("shows a white border and each held button on the test screen, at both sizes", () => {
    const quadcade = new TestConsole().choose("test");
    for (const width of [320, 640]) {
      const { pixels, height } = quadcade.picture(new FrameBuffer(width));
      const middle = (height / 2) * width;
      const edges = [width / 2, middle, middle + width - 1, pixels.length - width / 2];
      assert.deepEqual(
        edges.map((at) => pixels[at]),
        [3, 3, 3, 3],
      );
      assert.equal(pixels[middle + 1], 0);
    }
    const idle = quadcade.picture().checksum();
    assert.deepEqual(quadcade.press("restart").state.menu.held, ["restart"]);
    assert.notEqual(quadcade.picture().checksum(), idle);
    assert.equal(quadcade.openMenu().state.menu.screen, "list");
  });

  it("writes nothing when it starts, opens the menu or starts a game", () => {
    const quadcade = new TestConsole();
    for (const { name } of GAMES) quadcade.choose(name).wait(5000);
    assert.equal(quadcade.store.records.size, 0);
  });

  it("keeps both settings when two consoles on one store each change one", () => {
    const store = new MemoryStore();
    const [first, second] = [new TestConsole({ store }), new TestConsole({ store })];
    first.choose("sound");
    second.choose("score-line");
    assert.match(store.read("settings"), /{"scoreLine":false,"sound":false}$/);
  });

  it("plays on with a notice when the store is read-only, until three seconds after the next input", () => {
    const quadcade = new TestConsole({ store: new ReadOnlyStore() }).tap("restart").wait(60000);
    assert.match(quadcade.state.notice, /full or read-only/);
    assert.ok(quadcade.tap("restart").wait(2999).state.notice);
    assert.deepEqual([quadcade.wait(1).state.notice, quadcade.state.phase], [undefined, "playing"]);
  });

  it("sounds a bounce and falls silent again, unless sound is off", () => {
    const bounce = (quadcade) => {
      quadcade.tones.length = 0;
      for (let frame = 0; frame < 70; frame++) quadcade.wait(16);
      return quadcade.tones;
    };
    assert.deepEqual(bounce(new TestConsole().tap("restart")), [330, 0]);
    assert.deepEqual(bounce(new TestConsole().choose("sound").choose("resume").tap("restart")), []);
  });

  it("gives the same state and picture under random inputs, however time is sliced and whenever it draws", () => {
    const input = fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom("up", "down", "restart").map((name) => (it) => it.tap(name)) },
      { weight: 2, arbitrary: fc.constantFrom("up", "down").map((name) => (it) => it.press(name)) },
      {
        weight: 1,
        arbitrary: fc
          .constantFrom("enter", "escape", "w", "n", "a")
          .map((key) => (it) => it.console.key(key)),
      },
      {
        weight: 2,
        arbitrary: fc.tuple(fc.nat(639), fc.nat(479)).map((at) => (it) => it.console.click(...at)),
      },
    );
    const steps = fc.array(fc.tuple(input, fc.nat(2500)), { minLength: 20, maxLength: 60 });
    const property = fc.property(
      fc.constantFrom(...GAMES),
      steps,
      fc.integer({ min: 7, max: 90 }),
      fc.boolean(),
      ({ name }, stepList, sliceMs, writable) => {
        const [whole, sliced] = [0, 1].map(() =>
          new TestConsole({ store: writable ? new MemoryStore() : new ReadOnlyStore() }).choose(name),
        );
        const display = new FrameBuffer(320);
        for (const [act, ms] of stepList) {
          act(whole);
          act(sliced);
          whole.wait(ms);
          for (let left = ms; left > 0; left -= sliceMs)
            sliced.wait(Math.min(left, sliceMs)).console.draw(sliced.scene);
          assert.deepEqual(sliced.state, whole.state);
          sliced.picture(display);
        }
        assert.equal(display.checksum(), whole.picture(new FrameBuffer(320)).checksum());
      },
    );
    fc.assert(property, { numRuns: 60 });
  });
});
