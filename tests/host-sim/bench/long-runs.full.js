import assert from "node:assert/strict";
import { collectionCheck, heapChecks, isMet } from "#host-sim/bench/limits.js";
import {
  GAME_NAMES,
  heapAfterRandomButtons,
  heapAfterSwitches,
  steadyCollections,
} from "#host-sim/bench/long-runs.js";
import { builtInBoards, loadBoard } from "#host-sim/boards/load-board.js";
import { needXs } from "../../support/xs.js";

// What fits this board's memory fits every other's.
const tightest = {
  ...loadBoard(),
  xsMemoryKiB: Math.min(...builtInBoards().map((each) => each.xsMemoryKiB)),
};

function assertMet(checks, count) {
  assert.equal(checks.length, count);
  assert.deepEqual(
    checks.filter((check) => !isMet(check)),
    [],
  );
}

describe("long runs on a board", () => {
  before(function () {
    return needXs(this);
  });

  for (const game of GAME_NAMES) {
    it(`holds the collections in ten minutes of ${game}`, async () => {
      assertMet([collectionCheck(game, await steadyCollections(game, tightest))], 1);
    });
  }

  it("keeps the heap flat over 1,000 switches between games", async () => {
    const trend = await heapAfterSwitches(tightest);
    assertMet(heapChecks("switches", trend), 2);
    assert.ok(trend.peakBytes > 2 * trend.afterBytes, "no level of Tower Defense was started");
  });

  it("keeps the heap flat over an hour of random buttons", async () => {
    assertMet(heapChecks("random buttons", await heapAfterRandomButtons(tightest)), 2);
  });
});
