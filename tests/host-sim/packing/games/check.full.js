import assert from "node:assert/strict";
import { builtInBoards } from "#host-sim/boards/load-board.js";
import { checkGame } from "#host-sim/check/check-game.js";
import { packagePath } from "#host-sim/paths.js";
import { gameFolder } from "../../../support/games.js";

describe("quadcade check, on games that it plays at length", () => {
  // templates.full.js checks every example, on one board.
  for (const example of ["crepes", "ducklings"]) {
    it(`finds that ${example} has no fault, and fits every board`, async () => {
      const { faults, summary } = await checkGame(packagePath("docs/examples", example));
      assert.deepEqual(faults, []);
      const boards = builtInBoards().map(({ name }) => name);
      for (const line of ["Types: valid", `Fits ${boards.join(", ")}`])
        assert.ok(summary.includes(line), summary.join("\n"));
      assert.doesNotMatch(summary.join("\n"), /stutter|garbage|nearly full|Too much/);
    });
  }

  it("plays a game on XS, and explains a slow frame, a full heap and an exception", async () => {
    const checked = (topLevel, step) =>
      checkGame(
        gameFolder({
          "game.js": `${topLevel}\nexport default { title: "A", start: () => ({ advance: () => ${step} }) };`,
        }),
      );
    const slow = await checked(
      "let n = 0; function crunch() { for (let i = 0; i < 1500; i++) n ^= i; }",
      "n >= 0 && crunch()",
    );
    assert.match(slow.summary.join("\n"), /It will stutter on a board.* the work is in crunch/);
    assert.deepEqual(slow.faults, []);
    assert.match(
      (await checked("const all = [];", "all.push(new Uint8Array(999))")).faults[0],
      /heap is full.*was made at .*game\.js:2/s,
    );
    assert.match((await checked("function fall() { null.x; }", "fall()")).faults[0], /game\.js:1: TypeError/);
  });
});
