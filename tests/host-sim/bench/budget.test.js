// Every figure here is a count that repeats exactly, so a miss is a change in the code and never in the machine.
import assert from "node:assert/strict";
import { frameCosts } from "#host-sim/bench/frame-costs.js";
import { frameChecks, isMet, latencyCheck } from "#host-sim/bench/limits.js";
import { firmwareLoop } from "#host-sim/bench/long-runs.js";
import { play } from "#host-sim/bench/play.js";
import { BUILT_IN, loadWorkload } from "#host-sim/bench/workloads.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { needXs } from "../../support/xs.js";

const board = loadBoard();

function assertMet(checks, count) {
  assert.equal(checks.length, count);
  assert.deepEqual(
    checks.filter((check) => !isMet(check)),
    [],
  );
}

describe("the budget of a board", () => {
  const costs = new Map();

  before(async function () {
    await needXs(this);
    for (const name of BUILT_IN.keys())
      costs.set(name, frameCosts(await play(await loadWorkload(name), { board })));
  });

  const checksOf = (...names) => frameChecks(new Map(names.map((name) => [name, costs.get(name)])), true);

  for (const name of BUILT_IN.keys()) {
    it(`holds the computrons, pixels and panel bytes of ${name}`, () => assertMet(checksOf(name), 5));
  }

  it("is missed by a still picture", () => {
    const still = { ...costs.get("crowd"), sentPerChanged: null, pixelsChanged: { mean: 0 } };
    const missed = frameChecks(new Map([["crowd", still]]), true).filter((check) => !isMet(check));
    assert.equal(missed.length, 2);
  });

  it("is not drawn on by a moving crowd's garbage: there is none", () => {
    assert.equal(costs.get("crowd").allocatedBytes.max, 0);
    assert.ok(costs.get("crowd").pixelsChanged.mean > 1000);
  });

  it("shows a button's edge in the next frame", async () => {
    assert.equal(latencyCheck(await firmwareLoop(board)).value, 1);
  });
});
