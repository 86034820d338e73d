import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { frameCosts } from "#host-sim/bench/frame-costs.js";
import { FRAME_COMPUTRONS } from "#host-sim/bench/limits.js";
import { play } from "#host-sim/bench/play.js";
import { scenarioWorkload } from "#host-sim/bench/workloads.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { campaignFromText } from "#host-sim/packing/campaigns/load-campaign.js";
import { packagePath } from "#host-sim/paths.js";
import { Aim, ENEMIES, Power, TOWERS, TowerKind } from "#src/games/tower-defense/data/figures.js";
import { scratchFolder } from "../../../support/command.js";
import { contentFolder, pngOf, SMALL_CAMPAIGN } from "../../../support/content.js";
import { TestLevel } from "../../../support/tower-defense.js";
import { needXs } from "../../../support/xs.js";

const SIEGE = packagePath("tests", "bench", "tower-defense", "128-enemies");

/** Every kind is changed and 16 are added, which takes the most RAM. Nothing dies, so the load never eases. */
function undyingUnits(tower, enemy) {
  const added = Array.from({ length: 16 }, (_, at) => [
    `${at}`.padStart(24, "é"),
    { like: "Boss", image: "a.png" },
  ]);
  const towers = TOWERS.map(({ name, power }) => [
    name,
    { hp: 4000, ...(power === Power.OnDemand ? {} : tower) },
  ]);
  const enemies = ENEMIES.map(({ name, aim }) => [
    name,
    { hp: 99_999, attack: 0, ...(aim === Aim.Nobody ? {} : enemy) },
  ]);
  return JSON.stringify({
    towers: Object.fromEntries(towers),
    enemies: Object.fromEntries([...enemies, ...added]),
  });
}

describe("The limits of units.json", () => {
  it("overflow nothing: the hardest hit lands whole on the most HP, and its poison too", () => {
    const units = {
      towers: { "Poison Caster": { attack: 999, cost: 0, period: 1 } },
      enemies: {
        "Water Brute": { hp: 99_999, speed: 0.1, target: "none" },
        Minion: { attack: 9999, speed: 8 },
      },
    };
    const waves = { "waves/first.wve": "0|Water Brute\n2.5|Minion" };
    const game = new TestLevel(
      {},
      campaignFromText({ ...SMALL_CAMPAIGN, ...waves, "units.json": JSON.stringify(units) }),
    );
    const hpAfter = (ms) => game.wait(ms).state.enemies[0].hp;
    game.build(TowerKind.PoisonCaster, 2, 1);
    assert.deepEqual([hpAfter(500), hpAfter(1000)], [Math.ceil(99_999 - 1498.5), 99_999 - 2 * 1498.5]);
  });

  const SIDES = {
    "towers at their quickest splash": [{ period: 0.5, splash: 1, range: "any" }, {}],
    "enemies at their quickest splash": [{}, { period: 1, splash: 1.5, range: "any" }],
  };
  for (const [what, sides] of Object.entries(SIDES)) {
    it(`stall no frame of the siege, with all ${what}`, async function () {
      await needXs(this);
      const content = scratchFolder();
      cpSync(join(SIEGE, "content"), content, { recursive: true });
      const [leadIn] = readFileSync(join(SIEGE, "play.scenario"), "utf8")
        .replace(/^expect.*/gm, "")
        .split("# bench: start");
      const scenario = `${leadIn}wait 500\n# bench: start\nwait 10000\n`;
      contentFolder(
        { "units.json": undyingUnits(...sides), "a.png": pngOf(["R"]), "a.scenario": scenario },
        content,
      );
      const workload = await scenarioWorkload(join(content, "a.scenario"), { content });
      const { computrons } = frameCosts(await play(workload, { board: loadBoard() }));
      assert(computrons.mean > 10_000 && computrons.max <= FRAME_COMPUTRONS, JSON.stringify(computrons));
    });
  }
});
