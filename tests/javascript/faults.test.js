import assert from "node:assert/strict";
import { packagePath } from "#host-sim/paths.js";
import { quadcade } from "../support/command.js";
import { gameFolder, gameSource } from "../support/games.js";
import { startVirtualBoard } from "../support/virtual-board.js";
import { needXs } from "../support/xs.js";

const FOLDERS = "tagged-template inherited-names long-before-super scores emoji-log rx chase garbage"
  .split(" ")
  .map((name) => packagePath("tests/faults", name));

for (const target of ["node", "xs"]) {
  describe(`games whose JavaScript engines differ in, on ${target}`, function () {
    this.timeout(120_000);
    before(function () {
      return needXs(this);
    });

    it("pass their scenarios", async () => {
      const { status, stderr } = await quadcade(["run", ...FOLDERS, "--target", target]);
      assert.equal(status, 0, stderr);
      assert.match(stderr, /log: dice 🎲\n/);
    });

    it("are told the line that threw what is no error", async () => {
      const folder = gameFolder({
        "game.js": gameSource('\nthrow "oops";'),
        "a.scenario": "game sample\nwait 20",
      });
      const { stderr } = await quadcade(["run", folder, "--target", target]);
      assert.match(stderr, /stopped at .*game\.js:2: .*oops/);
    });
  });
}

describe("games whose JavaScript engines differ in, on the virtual board", () => {
  it("pass their scenarios", async function () {
    const board = await startVirtualBoard(this);
    try {
      const { status, stderr } = await quadcade(["run", ...FOLDERS, "--target", board.path, "--install"]);
      assert.equal(status, 0, stderr);
      assert.match(stderr, /log: dice 🎲\n/);
    } finally {
      await board.stop();
    }
  });
});
