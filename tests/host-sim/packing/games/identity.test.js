import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { gamesAt } from "#host-sim/packing/folder/game-folder.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { packToFile } from "#host-sim/packing/games/pack-to-file.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { scratchFolder } from "../../../support/command.js";
import { gameFolder, gameSource, refusalsOf } from "../../../support/games.js";

const withId = (text, file = "game.id") => gameFolder({ "game.ts": gameSource(""), [file]: text });

describe("A game's id", () => {
  it("is read from its file, however an editor saved that", async () => {
    for (const folder of [withId("k3f9x2"), withId("\ufeff# Mine\r\n K3F9X2 \r\n\r\n", "Game.ID.txt")])
      assert.equal((await packGame(folder)).name, "sample@k3f9x2");
  });

  it("is a fault when it is not one, so that no game loses its saves unseen", async () => {
    for (const text of ["", "k3f9x", "k3f9x2\nk3f9x3", "k3f9@2"])
      assert.match((await refusalsOf(withId(text)))[0], /^game\.id: a game's id is 6 digits and letters/);
  });

  it("keeps pack from replacing another student's cartridge", async () => {
    const [home, cwd] = [process.cwd(), scratchFolder()];
    process.chdir(cwd);
    try {
      for (const id of ["aaaaaa", "tttttt", "aaaaaa"]) await packToFile(withId(id));
    } finally {
      process.chdir(home);
    }
    assert.deepEqual(readdirSync(cwd).sort(), ["sample.cartridge", "sample@tttttt.cartridge"]);
  });
});

describe("A cartridge's file", () => {
  it("is refused when its second block is cut short or changed", async () => {
    const { bytes } = await packGame(withId("k3f9x2"));
    const file = join(scratchFolder(), "sample.cartridge");
    const first = openCartridge(bytes).boardBytes.length;
    for (const length of [first + 1, first + 16, bytes.length - 1]) {
      writeFileSync(file, bytes.subarray(0, length));
      await assert.rejects(packGame(file), /sample\.cartridge: This cartridge is damaged: it is cut short/);
    }
    writeFileSync(file, bytes.with(-9, 0));
    await assert.rejects(packGame(file), /its checksum is wrong/);
  });
});

describe("A class's folder", () => {
  it("holds games at any depth, but not within a game, a hidden folder or node_modules", () => {
    const paths = ["ada/mine", "ada/mine/old", "tom/work/mine", "zoe", ".trash/mine", "node_modules/one"];
    const files = paths.map((path) => [`${path}/game.ts`, ""]);
    const root = gameFolder({ ...Object.fromEntries(files), "kim/mine.cartridge": "" });
    assert.deepEqual(
      gamesAt(root).map((path) => relative(root, path).replaceAll(sep, "/")),
      ["ada/mine", "kim/mine.cartridge", "tom/work/mine", "zoe"],
    );
  });
});
