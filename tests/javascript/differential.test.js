import { startVirtualBoard } from "../support/virtual-board.js";
import { needXs } from "../support/xs.js";
import { assertStates, generatedGames } from "./compare.js";

describe("generated programs give what plain Node gives", function () {
  this.timeout(120_000);
  let games;
  before(async () => {
    games = await generatedGames([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  it("on node", () => assertStates("node", games));

  it("on xs, however they are cut", async function () {
    await needXs(this);
    await assertStates("xs", games);
  });

  it("on the virtual board", async function () {
    const board = await startVirtualBoard(this);
    await assertStates(board.path, games).finally(() => board.stop());
  });
});
