import assert from "node:assert/strict";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { largeDataAdvice } from "#host-sim/packing/maps/data-advice.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { gameFolder, gameSource } from "../../../support/games.js";

describe("the advice for a full heap", () => {
  it("names each large JSON file, and tells a map of Tiled's to become a .tmj", async () => {
    const data = Array(2048).fill(1);
    const imports =
      'import a from "./level.json"; import b from "./words.json"; import c from "./small.json";';
    const { bytes } = await packGame(
      gameFolder({
        "game.ts": gameSource(imports, "{ a, b, c }"),
        "level.json": JSON.stringify({ tilewidth: 8, layers: [{ data }, { data }] }),
        "words.json": JSON.stringify(data),
        "small.json": "[1, null]",
      }),
    );
    const advice = largeDataAdvice(openCartridge(bytes));
    assert.equal(advice.length, 2);
    assert.match(advice[0], /^level.json takes about 64 KiB of the heap. .* save it as level.tmj/);
    assert.match(advice[1], /^words.json takes about 32 KiB of the heap. Keep such data in content.bin/);
  });
});
