import assert from "node:assert/strict";
import { frameCosts } from "#host-sim/bench/frame-costs.js";
import { FRAME_COMPUTRONS } from "#host-sim/bench/limits.js";
import { play } from "#host-sim/bench/play.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { TowerKind } from "#src/games/tower-defense/data/figures.js";
import { SMALL_CAMPAIGN } from "../../../support/content.js";
import { QUICKEST_SPLASH, undyingSiege, workloadOf } from "../../../support/heavy-campaigns.js";
import { campaignFromText } from "../../../support/text-campaign.js";
import { TestLevel } from "../../../support/tower-defense.js";
import { needXs } from "../../../support/xs.js";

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

  for (const side of ["tower", "enemy"]) {
    it(`stall no frame of the siege, with every ${side} at its quickest splash`, async function () {
      await needXs(this);
      const { content, leadIn } = undyingSiege({ [side]: QUICKEST_SPLASH[side] });
      const workload = await workloadOf(`${leadIn}# bench: start\nwait 10000\n`, { content });
      const { computrons } = frameCosts(await play(workload, { board: loadBoard() }));
      assert(computrons.mean > 10_000 && computrons.max <= FRAME_COMPUTRONS, JSON.stringify(computrons));
    });
  }
});
