import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { Bot } from "#host-sim/check/campaigns/bot.js";
import { sensible } from "#host-sim/check/campaigns/sensible.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { packagePath } from "#host-sim/paths.js";
import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import { ENEMIES, TOWERS, TowerKind } from "#src/games/tower-defense/data/figures.js";
import { needCourse } from "../../../support/content.js";
import { RecordingBot } from "../../../support/tower-defense-bot.js";

const RECORDING = packagePath("tests/scenarios/tower-defense/campaign.scenario");

const content = loadCampaign({});
const campaign = new Campaign(content);
const levels = Array.from({ length: campaign.levelCount }, (_, index) => campaign.level(index));

function kindsOf(level) {
  const waves = Array.from({ length: level.waveCount }, (_, index) => level.wave(index));
  return waves.flatMap((wave) => Array.from({ length: wave.size }, (_, index) => wave.kind(index)));
}

/** Plays level after level, and returns the number of the first that it loses, if any. */
function firstLoss(bot) {
  for (let level = 1; level <= bot.campaign.levelCount; level++) if (!bot.playLevel().won) return level;
  return undefined;
}

describe("The built-in Tower Defense campaign", () => {
  it("has eight levels, each of which brings in one or two new enemies, until all have come", () => {
    const met = new Set();
    assert.equal(levels.length, 8);
    for (const level of levels) {
      const newcomers = new Set(kindsOf(level).filter((kind) => !met.has(kind)));
      assert([1, 2].includes(newcomers.size), level.name);
      for (const kind of newcomers) met.add(kind);
    }
    assert.equal(met.size, ENEMIES.length);
  });

  it("sends more HP at each level than at the one before", () => {
    const totals = levels.map((level) => kindsOf(level).reduce((sum, kind) => sum + ENEMIES[kind].hp, 0));
    assert.deepEqual(
      totals,
      totals.toSorted((one, other) => one - other),
    );
  });

  for (const seed of [2, 3, 4]) {
    it(`is won by the sensible bot with seed ${seed}`, () => {
      assert.equal(firstLoss(new Bot(sensible, content, seed)), undefined);
    });
  }

  it("is lost at every level by building nothing", () => {
    levels.forEach(({ name }, index) => {
      const bot = new Bot(() => undefined, content);
      for (let skipped = 0; skipped < index; skipped++) {
        bot.playLevel(0);
        bot.console.key("n");
      }
      const { level, won } = bot.playLevel();
      assert.deepEqual([level, won], [index + 1, false], name);
    });
  });

  TOWERS.forEach(({ name }, kind) => {
    it(`is not won by the ${name} alone`, () => {
      assert.notEqual(firstLoss(new Bot(() => kind, content)), undefined);
    });

    // Most kinds cost more than a level starts with, which would make the test above too easy on them.
    if (kind === TowerKind.Archer || kind === TowerKind.Railgun) return;
    it(`is not won by the ${name} after two Archers either`, () => {
      const strategy = ({ state }) => (state.towers.length < 2 ? TowerKind.Archer : kind);
      assert.notEqual(firstLoss(new Bot(strategy, content)), undefined);
    });
  });

  it("is won by campaign.scenario, which is what the sensible bot does", () => {
    const bot = new RecordingBot(sensible, content);
    bot.tap("restart");
    for (const [index, { name }] of levels.entries()) {
      bot.lines.push("", `# ${name}`);
      const { won, hp, coins } = bot.playLevel();
      assert(won, name);
      bot.lines.push(`expect level ${index + 1}`, `expect hp ${hp}`, `expect coins ${coins}`);
    }
    bot.wait(2000);
    assert.equal(bot.state.phase, "won");
    bot.lines.push("expect phase won");
    bot.snapshot();

    const advice = "run tests/src/games/tower-defense/campaign-bots.test.js with RECORD=1";
    const text = `# The sensible bot wins the campaign, by buttons alone.\n# To record it again, ${advice}.\n${bot.lines.join("\n")}\n`;
    if (process.env.RECORD) writeFileSync(RECORDING, text);
    assert(readFileSync(RECORDING, "utf8") === text, `The game has changed. If that was meant, ${advice}.`);
  });
});

describe("The course's campaign", () => {
  it("is won by the sensible bot", function () {
    const bot = new Bot(sensible, loadCampaign({ content: needCourse(this) }));
    assert.equal(bot.campaign.levelCount, 3);
    assert.equal(firstLoss(bot), undefined);
  });
});
