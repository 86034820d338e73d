import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "#host-sim/packing/authoring/new-game.js";
import { findTemplate, templateList, templateNames } from "#host-sim/packing/authoring/templates.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { idOf, shortName } from "#src/console/game-name.js";
import { quadcade, scratchFolder } from "../../../support/command.js";
import { gameFolder } from "../../../support/games.js";
import { runHere } from "../../scenarios/run/run-here.js";

describe("quadcade new", () => {
  it("names the game and its scenario after the folder, whatever that is called", async () => {
    const cases = [
      ["l'été de $& Zoé", "l-ete-de-zoe", "L'été de $& Zoé"],
      ["游戏", "my-game", "Pearl Diver"],
    ];
    for (const [folderName, name, title] of cases) {
      const folder = join(scratchFolder(), "class", folderName);
      newGame(folder, findTemplate("Pearl Diver", "en"));
      const game = await packGame(folder);
      assert.deepEqual([shortName(game.name), openCartridge(game.bytes).title], [name, title]);
      assert.ok(readFileSync(join(folder, "first-pearl.scenario"), "utf8").includes(`\ngame ${name}\n`));
      assert.match(readFileSync(join(folder, "palette.gpl"), "utf8"), /^170 {2}85 255\tPurple$/m);
    }
  });

  it("gives each game an id of its own", async () => {
    const folders = [0, 1].map(() => join(scratchFolder(), "my-game"));
    for (const folder of folders) newGame(folder);
    const [one, other] = await Promise.all(
      folders.map(async (folder) => idOf((await packGame(folder)).name)),
    );
    assert.ok(one && other && one !== other);
  });

  it("gives a short game with a passing scenario, in English or in French", async () => {
    const cwd = scratchFolder();
    newGame(join(cwd, "bee"));
    assert.match((await quadcade(["new", "jeu", "--language", "fr"], { cwd })).stdout, /^Le dossier jeu/);
    const [english, french] = ["bee", "jeu"].map((name) => readFileSync(join(cwd, name, "game.ts"), "utf8"));
    assert.match(french, /Les règles.*`Fleurs/s);
    for (const source of [english, french]) assert.ok(source.match(/^ *[^\s/]/gm).length <= 30);
    assert.match((await runHere(["bee", "jeu", "--target", "node"], cwd)).stderr, /^2 passed/m);
  });

  it("offers each example, with a sentence on it", () => {
    assert.deepEqual(templateList().match(/(?<=^ {2})\S+(?= +\S.*[.!]$)/gm), templateNames());
    for (const typed of ["05-two-players", "5", "05", "Two players"])
      assert.match(findTemplate(typed, "en").folder, /05-two-players$/);
    assert.throws(() => findTemplate("../src", "en"), /There is no template "\.\.\/src".*\n {2}ducklings /s);
  });

  it("writes nothing where one of its files, or a game, is there", () => {
    for (const file of ["bee.png", "game.id", "game.js"]) {
      const folder = gameFolder({ [file]: "mine" });
      assert.throws(() => newGame(folder), new RegExp(`already has ${file}, so nothing was written`));
      assert.deepEqual(readdirSync(folder), [file]);
      assert.throws(() => newGame(join(folder, file)), /cannot make the folder/);
    }
  });
});
