import assert from "node:assert/strict";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { gameFolder, gameSource, playing, refusalsOf } from "../../../support/games.js";
import { skipOnWindows } from "../../../support/prerequisite.js";

describe("packing", () => {
  it("runs none of a game's code, nor its libraries'", async () => {
    const folder = gameFolder({
      "game.js": gameSource('import "loud"; throw "ran";'),
      "node_modules/loud/index.js": 'if (typeof process !== "undefined") process.exit(3); for (;;);',
      "node_modules/loud/package.json": '{ "scripts": { "prepare": "touch ran" } }',
    });
    assert.equal((await packGame(folder)).name, "sample");
    assert.ok(!existsSync(join(folder, "node_modules/loud/ran")));
  });

  it("tells nothing of a file outside the folder, not even its name", async function () {
    skipOnWindows(this, "a link takes special rights");
    const attempts = [
      'import data from "../private.txt"; console.log(data);',
      'console.log(require("../" + Math.random() + ".txt"));',
      'import data from "far"; console.log(data);',
      'import data from "linked"; console.log(data);',
    ];
    for (const attempt of attempts) {
      const folder = gameFolder({
        "game.js": gameSource(attempt),
        "node_modules/far/package.json": '{ "main": "../../../PRIVATE.txt" }',
        "node_modules/linked/index.txt": "",
      });
      writeFileSync(join(folder, "../PRIVATE.txt"), '{ "key": PRIVATE }');
      symlinkSync(join(folder, "../PRIVATE.txt"), join(folder, "node_modules/linked/package.json"));
      assert.doesNotMatch((await refusalsOf(folder)).join(), /PRIVATE/, attempt);
    }
  });

  it("refuses data that is far past what a board holds, and names its file", async () => {
    const folder = gameFolder({
      "game.js": gameSource('import cells from "./cells.json";', "{ cells }"),
      "cells.json": JSON.stringify(Array(200_000).fill(1)),
    });
    assert.match((await refusalsOf(folder))[0], /^cells\.json:1:\d+: the game's code and data pass 300000/);
  });

  it("lets a library mention a global that games lack, which throws only if it is reached", async () => {
    const folder = gameFolder({
      "game.js": gameSource(
        'import seeded from "seeded"; let fault; try { seeded(); } catch (error) { fault = String(error); }',
        "{ seed: seeded(4), fault }",
      ),
      "node_modules/seeded/index.js": "module.exports = (seed) => seed ?? +new Date;",
    });
    const { seed, fault } = (await playing(folder)).state;
    assert.deepEqual([seed, fault], [4, "ReferenceError: this library uses Date, which a game lacks"]);
  });
});
