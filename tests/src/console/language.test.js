import assert from "node:assert/strict";
import { LANGUAGES } from "#src/console/language.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { encodeRecord } from "#src/console/saves.js";
import { CONSOLE_WORDS } from "#src/console/words.js";
import { Character } from "#src/graphics/index.js";
import { Kind } from "#src/graphics/scene-format.js";
import { shapesOf } from "#src/graphics/shapes.js";
import { TestConsole } from "../../support/console.js";
import { AIM, Bowler } from "../games/bowling/player.js";

const rowsOf = (quadcade) => {
  const rows = new Set();
  for (quadcade.openMenu(); !rows.has(quadcade.state.menu.selected); quadcade.tap("down"))
    rows.add(quadcade.state.menu.selected);
  return [...rows];
};

describe("the console's language", () => {
  it("has a row in the menu only once one has been chosen", () => {
    assert.ok(!rowsOf(new TestConsole()).includes("language"));
    assert.ok(rowsOf(new TestConsole({ language: "en" })).includes("language"));
  });

  it("is switched in the menu, and kept beside the other settings", () => {
    const store = new MemoryStore([["settings", encodeRecord(1, { sound: false, scoreLine: true })]]);
    new TestConsole({ store, language: "en" }).choose("language");
    assert.match(store.read("settings"), /:1:{"sound":false,"scoreLine":true,"language":"fr"}$/);
    assert.equal(new TestConsole({ store, language: "en" }).console.language, "fr");
  });

  it("changes the picture at once, and never the state", () => {
    const damaged = () => new MemoryStore([["squash-best", "damaged"]]);
    const [english, french] = ["en", "fr"].map((language) => {
      const quadcade = new TestConsole({ store: damaged() }).openMenu().tap("down", "down", "down", "down");
      quadcade.picture();
      quadcade.console.setLanguage(language);
      return quadcade;
    });
    assert.deepEqual(french.state, english.state);
    assert.equal(french.state.notice, 'The save "squash-best" is damaged');
    assert.notEqual(french.picture().checksum(), english.picture().checksum());
  });
});

/** No text is cut, lacks a glyph, leaves the screen or runs into another. */
function assertFits({ console, scene }, what) {
  console.draw(scene);
  assert.deepEqual([scene.cutText, scene.missingCharCode], ["", 0], what);
  const texts = shapesOf(scene, 0).flatMap((shape) => {
    if (shape?.kind !== Kind.Text) return [];
    const pitch = Character.Width * shape.style;
    const glyphs = [...shape.bytes];
    const [first, last] = [glyphs.findIndex(Boolean), glyphs.findLastIndex(Boolean)];
    return first < 0 ? [] : { ...shape, left: shape.x + first * pitch, right: shape.x + (last + 1) * pitch };
  });
  for (const text of texts) {
    assert.ok(text.left >= 0 && text.right <= 640, `${what}: a text leaves the screen`);
    const meets = (other) =>
      other !== text &&
      other.left < text.right &&
      text.left < other.right &&
      other.top < text.bottom &&
      text.top < other.bottom;
    assert.ok(!texts.some(meets), `${what}: two texts meet at ${text.left}, ${text.top}`);
  }
}

for (const language of LANGUAGES) {
  describe(`every text in ${language}`, () => {
    it("fits in the menu, on the test screen and in a notice", () => {
      const store = new MemoryStore([
        ["squash-best", encodeRecord(1, { score: 10, lives: 3 })],
        ["bowling-best", encodeRecord(1, { classic: [0, 0], "ten-pin": [300, 0] })],
      ]);
      const quadcade = new TestConsole({ store, language });
      assertFits(quadcade.openMenu(), "the menu");
      assertFits(quadcade.choose("test").press("restart"), "the test screen");
      const { damagedSave, newerSave, storeRefused } = CONSOLE_WORDS[language];
      for (const notice of [damagedSave("x".repeat(15)), newerSave, storeRefused])
        assert.ok(notice.length <= 50, notice);
    });

    it("fits in Squash", () => {
      const quadcade = new TestConsole({ language });
      assertFits(quadcade, "ready");
      assertFits(quadcade.tap("restart"), "playing");
      assertFits(quadcade.press("up").wait(60_000), "the end");
    });

    it("fits in Bowling", () => {
      const bowler = new Bowler({ language });
      for (let question = 0; question < 4; question++, bowler.tap("restart"))
        for (let answer = 0; answer < 4; answer++) assertFits(bowler.tap("up"), "a question");
      const aims = Object.values(AIM);
      for (const [players, kinds] of [
        [1, 4],
        [2, 3],
        [4, 1],
      ]) {
        const game = new Bowler({ language }).answer({ players });
        for (let ball = 0; game.state.phase !== "finished"; ball++) {
          assertFits(game.tap(ball % 2 ? "up" : "down"), "aiming");
          assertFits(game.tap(ball % 2 ? "down" : "up").throwAt(aims[ball % kinds]), "a call");
          while (game.state.call) game.wait(1);
        }
        assertFits(game, "the result");
      }
    });
  });
}
