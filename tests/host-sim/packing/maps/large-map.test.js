import assert from "node:assert/strict";
import { open } from "quadcade/test";
import { gameFolder } from "../../../support/games.js";
import { pattern, properties, tileLayer, tileSet, tmx } from "../../../support/tiled.js";
import { needXs } from "../../../support/xs.js";

const size = [256, 64];
const layer = (name, cellAt) =>
  tileLayer(
    name,
    Array.from({ length: 256 * 64 }, (_, at) => cellAt(at % 256, at >> 8)),
    { size },
  );

describe("a map of 256×64 cells in three layers", () => {
  it("plays on XS as on Node, in the heap of a board, with 200 of its cells changed", async function () {
    await needXs(this);
    const set = tileSet(
      'firstgid="1" tilewidth="16" tileheight="16"',
      `<tile id="0">${properties(["solid", true, "bool"])}</tile><tile id="1" type="coin"/>`,
    );
    const objects = Array.from(
      { length: 500 },
      (_, at) => `<object id="${at}" type="${at < 3 ? "bat" : "bush"}" x="${8 * at}" y="0"/>`,
    );
    const folder = gameFolder({
      "tiles.png": pattern(256, 256),
      "level.tmx": tmx(
        set +
          layer("Back", (x, y) => 3 + ((x * y) % 250)) +
          layer("Ground", (_, y) => Number(y === 63)) +
          layer("Coins", (x, y) => (y === x >> 2 && x < 200 ? 2 : 0)) +
          `<objectgroup name="Things">${objects.join("")}</objectgroup>`,
        { size, cell: [16, 16] },
      ),
      "game.js": `import { NONE } from "quadcade"; import level from "./level.tmx";
        const box = { ...level.objects("bat")[2], width: 20, height: 20 };
        const state = { coins: level.replace("coin", NONE), touched: level.move(box, 7000.5, 9000), box };
        export default { title: "Large", start: () => ({
          draw(scene) { scene.clear(0); scene.camera(box.x, 1568); scene.map(0, 0, level); },
          state: () => state,
        }) };`,
    });
    const results = [];
    for (const target of ["node", "xs"]) {
      const board = await open({ target, with: [folder], board: "cyd" });
      try {
        await board.run("game sample\nwait 50");
        results.push({ ...(await board.state()), frame: (await board.picture()).checksum });
      } finally {
        await board.close();
      }
    }
    const [{ coins, touched, box }] = results;
    assert.deepEqual([coins, touched, box.x, box.y], [200, 8, 7032.5, 1996]);
    assert.deepEqual(results[1], results[0]);
  });
});

describe("a text of 256×64 characters", () => {
  it("becomes a map in the heap of a board", async function () {
    await needXs(this);
    const folder = gameFolder({
      "level.txt": `${".o".repeat(128)}\n`.repeat(63) + "#".repeat(256),
      "game.js": `import { TileMap } from "quadcade"; import text from "./level.txt";
        const level = TileMap.fromText(text, { o: 0, "#": 700 }, 32);
        export default { title: "Text", start: () => ({ state: () => ({ tiles: [level.get(0, 0), level.get(255, 62), level.get(255, 63)] }) }) };`,
    });
    const board = await open({ target: "xs", with: [folder], board: "cyd" });
    try {
      await board.run("game sample");
      assert.deepEqual((await board.state()).tiles, [-1, 0, 700]);
    } finally {
      await board.close();
    }
  });
});
