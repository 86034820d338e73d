import assert from "node:assert/strict";
import { LIMITS } from "#src/games/tower-defense/campaign/campaign.js";
import { TOWER_RANGES } from "#src/games/tower-defense/campaign/units.js";
import { Hint, Panel } from "#src/games/tower-defense/controls/places.js";
import { Rule, TOWERS, TowerKind } from "#src/games/tower-defense/data/figures.js";
import { Speech } from "#src/games/tower-defense/rules/voices.js";
import { WORDS } from "#src/games/tower-defense/text/words.js";
import { cardOf } from "#src/games/tower-defense/view/tower-card.js";
import { hasGlyph } from "#src/graphics/font.js";
import { ENEMY_NAMES, TOWER_NAMES } from "../../../support/battle.js";
import { TestConsole } from "../../../support/console.js";
import { OPENING_MS, TestLevel } from "../../../support/tower-defense.js";

const SCREEN = 53;
const MENU = 42;
/** A save's line starts with the cursor and its slot. */
const SAVE = MENU - "▶ 8  ".length;
const NAME = LIMITS.nameLength;
const LAST = [LIMITS.levels, LIMITS.waves];
const BANNER = 28;
/** An offer's line has its letter, its label, a space and its price. */
const OFFER = Panel.Columns - "A  60●".length;

const each = (columns, names) => Object.fromEntries(names.split(" ").map((name) => [name, [columns]]));

/** For each text: its columns, which may differ along a list, then the arguments that make it longest. */
const PLACES = {
  ...each(MENU - NAME, "pickGame deleteWhich"),
  ...each(SAVE, "newGame deleteSave keepIt deleteIt back"),
  ...each(SAVE - "Niveau 64, vague 64 ".length, "otherVersion draft"),
  ...each(24, "campaignWon"),
  ...each(SCREEN, "savesHint savesFull campaignDamaged wonEveryLevel backToSaves"),
  ...each(50, "notSaved"),
  ...each([SAVE - NAME - 1, SCREEN], "campaign-absent campaign-changed"),
  ...each([SAVE, SCREEN], "damaged newer"),
  ...each(NAME, "levelTitles"),
  ...each(Math.floor(SCREEN / 3), "baseFell levelWon"),
  ...each(Math.floor(SCREEN / 4), "victory"),
  ...each(BANNER / 2, "levelLost"),
  ...each(BANNER, "tryAgain"),
  ...each(Panel.Columns, "nextWave cancel towers traits elements onDemand anyRange kingOffers notNow"),
  ...each(OFFER, "bonuses"),
  ...each(Hint.Columns, "freeTileHint armedHint takenTileHint railgunHint merchantHint offersHint shopHint"),
  ...each(Hint.Columns, "cancelHint giftHint bonusHints refusals"),
  ...each(Speech.Columns, "speech"),
  ...each(12, "previous next actions"),
  // The tests of whole lines, below, hold these.
  ...each(Panel.Columns, "decimalMark hp attack range free"),
  every: [Panel.Columns, "59.9"],
  gift: [OFFER, Rule.GiftCoins],
  deleteForGood: [23, 8],
  progress: [24, ...LAST],
  level: [33 - NAME - 1, ...LAST],
  wave: [10, ...LAST],
  inWave: [SCREEN, ...LAST],
  hpLeft: [SCREEN, Rule.StartingHp],
};

function assertFits(text, columns) {
  assert(text.length <= columns, `"${text}" is longer than ${columns}`);
  for (const character of text) assert(hasGlyph(character.charCodeAt(0)), `the font lacks ${character}`);
}

for (const [language, words] of Object.entries(WORDS)) {
  describe(`Tower Defense's text in "${language}"`, () => {
    it("has as many lines in each list as the English", () => {
      const shape = (value) => (Array.isArray(value) ? value.map(shape) : typeof value);
      for (const name in WORDS.en) assert.deepEqual(shape(words[name]), shape(WORDS.en[name]), name);
    });

    it("fits its place, in characters that the font has", () => {
      assert.deepEqual(Object.keys(words).sort(), Object.keys(PLACES).sort());
      for (const [name, [columns, ...longest]] of Object.entries(PLACES)) {
        const texts = [longest.length > 0 ? words[name](...longest) : words[name]].flat(2);
        for (const [at, text] of texts.entries()) assertFits(text, columns[at] ?? columns);
      }
      assertFits(words.wave(9, LIMITS.waves), PLACES.wave[0]);
      assertFits(`D ${words.gift(Rule.GiftCoins)} ${words.free}`, Panel.Columns);
    });

    it("fits a tower's card, with any figures and every bonus", () => {
      const most = (figure, percent) =>
        (TOWER_RANGES[figure].most * TOWER_RANGES[figure].step * percent) / 100;
      for (const kind of TOWERS.keys()) {
        for (const attack of [9990, 9996, most("attack", 150)]) {
          const towers = {
            figures: { [kind]: { ...TOWERS[kind], period: most("period", 100) - 100 } },
            fullHps: { [kind]: most("hp", 225) },
            attacks: { [kind]: attack },
            ranges: { [kind]: most("range", 99) },
          };
          for (const line of cardOf(words, kind, { towers, combat: { towerPace: 100 } }))
            assertFits(line, Panel.Columns);
        }
      }
    });
  });
}

describe("Tower Defense in French", () => {
  it("keeps its state in English, under another picture", () => {
    const waves = [ENEMY_NAMES.map((name, at) => `${at}|${name}`).join("\n")];
    const [english, french] = ["en", "fr"].map((language) => new TestLevel({ language, waves }));
    const steps = [
      (game) => game.wait(1500),
      (game) => game.build(TowerKind.Railgun, 1, 1),
      (game) => game.wait(22_000).tap("up", "restart"),
      (game) => game.key("escape").key("n").wait(500),
      (game) => game.wait(3000),
      (game) => game.tap("restart"),
      (game) => game.key("d"),
    ];
    for (const step of steps) {
      assert.deepEqual(step(french).state, step(english).state);
      assert.notEqual(french.picture().checksum(), english.picture().checksum());
    }
    assert.deepEqual(WORDS.en.towers, TOWER_NAMES);
  });

  it("shows the same whether it was chosen before the level or during it", () => {
    const [early, late] = ["fr", "en"].map((language) => {
      const game = new TestConsole({ language });
      game.console.startGame("tower-defense");
      game
        .tap("restart")
        .wait(OPENING_MS + 6000)
        .picture();
      return game;
    });
    late.console.setLanguage("fr");
    assert.equal(late.picture().checksum(), early.picture().checksum());
  });
});
