import assert from "node:assert/strict";
import { deflateSync, gzipSync } from "node:zlib";
import { packFolder } from "#host-sim/packing/games/pack-folder.js";
import { imageCount } from "#src/graphics/art-format.js";
import { gameFolder, playing, refusalsOf } from "../../../support/games.js";
import { FLIP_X, pattern, properties, tileLayer, tileSet, tmx } from "../../../support/tiled.js";

const CELLS = [1, 1, 1, 1, 0, 2, 3 + FLIP_X, 0, 1, 1, 1, 1];
const BYTES = Buffer.from(Uint32Array.from(CELLS).buffer);
/** `BYTES`, from zstd -19. */
const ZSTD = "KLUv/QRo7QAAqAEAAAAAAAAAAgAAAAMAAIAAAAAAAQIAQbdwlwjjd68o";
const SIZE = 'tilewidth="8" tileheight="8"';
const SET = tileSet(`firstgid="1" ${SIZE}`);
const GROUND = tileLayer("Ground", CELLS);

/** A game whose state is what `body` returns, with the map as `level`. */
function gameWith(map, body = "", files = {}, name = "level.tmx") {
  return gameFolder({
    "game.js": `import { NONE, Side } from "quadcade"; import level from "./${name}";
      import { frames } from "./tiles.8x8.png";
      export default { title: "Map", start() { const found = (() => { ${body} })(); return { state: () => ({ found, columns: level.columns }) }; } };`,
    [name]: map,
    "tiles.png": pattern(32, 16),
    "tiles.8x8.png": pattern(32, 16),
    ...files,
  });
}

const found = async (...game) => (await playing(gameWith(...game))).state.found;
const artOf = async (...game) => (await packFolder(gameWith(...game))).art.bytes;

describe("a map from Tiled", () => {
  it("is the same in every encoding, as XML and as JSON, with its tile set inside or apart", async () => {
    const wanted = await artOf(tmx(SET + GROUND));
    const encoded = {
      "": BYTES,
      gzip: gzipSync(BYTES),
      zlib: deflateSync(BYTES),
      zstd: Buffer.from(ZSTD, "base64"),
    };
    const set = { image: "tiles.png", tilewidth: 8, tileheight: 8 };
    const json = (layer, tiles = set) =>
      JSON.stringify({
        width: 4,
        height: 3,
        tilewidth: 8,
        tileheight: 8,
        tilesets: [{ firstgid: 1, ...tiles }],
        layers: [{ type: "tilelayer", name: "Ground", ...layer }],
      });
    const xml = (data) => tmx(SET + tileLayer("Ground", [], { data }));
    const maps = [
      [xml(`<data>${CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`)],
      [json({ data: CELLS }), {}, "level.tmj"],
      [json({ data: CELLS }, { source: "set.tsj" }), { "set.tsj": JSON.stringify(set) }, "level.tmj"],
      [
        `\ufeff${tmx(`<tileset firstgid="1" source="Sets\\Set.tsx"/>${GROUND}`).replaceAll("\n", "\r\n")}`,
        { "sets/set.tsx": tileSet(SIZE, "", "../TILES.png") },
      ],
      ...Object.entries(encoded).flatMap(([compression, bytes]) => [
        [
          xml(
            `<data encoding="base64" compression="${compression}">\n   ${bytes.toString("base64")}\n  </data>`,
          ),
        ],
        [json({ encoding: "base64", compression, data: bytes.toString("base64") }), {}, "level.tmj"],
      ]),
    ];
    for (const [map, ...more] of maps) assert.deepEqual(await artOf(map, "", ...more), wanted, map);
  });

  it("packs the tiles that it uses, each once, and those whose Class the code names", async () => {
    const set = tileSet(
      `firstgid="1" ${SIZE}`,
      '<tile id="5" type="open"/><tile id="6" class="lava"/><tile id="1" type="shut"/>',
    );
    const map = tmx(set + GROUND + GROUND);
    assert.equal(imageCount(await artOf(map)), 3);
    const body = 'return [level.replace("shut", "open"), level.get(1, 1) === level.image("open")];';
    assert.equal(imageCount(await artOf(map, body)), 4);
    assert.deepEqual(await found(map, body), [2, true]);
    await assert.rejects(found(map, 'level.set(0, 0, "la".concat("va"));'), /the tile "lava" was left out/);
  });

  it("has the frames of its sheet as its tiles", async () => {
    const map = tmx(tileSet(`firstgid="1" ${SIZE}`, "", "tiles.8x8.png") + GROUND);
    assert.deepEqual(
      await found(map, "return [0, 1, 2].map((column) => frames.indexOf(level.get(column, 1)));"),
      [-1, 1, 2],
    );
  });

  it("is read and changed from its top layer down, or by layer", async () => {
    const map = tmx(
      SET +
        GROUND +
        tileLayer("Top", [4, ...Array(11).fill(0)]) +
        tileLayer("Hidden", Array(12).fill(5), { attributes: 'visible="0"' }),
    );
    const body = `const seen = [level.get(0, 0)];
      level.set(0, 0, NONE); seen.push(level.get(0, 0), level.layer("Top").get(0, 0));
      level.set(0, 1, 3); seen.push(level.layer("Ground").get(0, 1));
      level.reset(); level.layer("Hidden").visible = true;
      return [...seen, level.layer("Top").get(0, 0), level.get(0, 0)];`;
    assert.deepEqual(await found(map, body), [3, 0, -1, 3, 3, 4]);
  });

  it("is solid where a tile or a layer has the property, hidden or offset as it may be", async () => {
    const set = tileSet(`firstgid="1" ${SIZE}`, `<tile id="0">${properties(["Solid", "top"])}</tile>`);
    const wall = tileLayer("Wall", [0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0], {
      attributes: 'visible="0" offsetx="3"',
      inside: properties(["solid", true, "bool"]),
    });
    const body =
      "const box = { x: 0, y: 20, width: 8, height: 8 }; return [level.move(box, 99, 99), box.x, box.y, level.move(box, 0, -99), level.solidAt(53, 20), level.solidAt(54, 20)];";
    assert.deepEqual(await found(tmx(set + GROUND + wall), body), [10, 46, 24, 0, false, true]);
  });

  it("gives objects and properties as data, in screen pixels", async () => {
    const set = tileSet(
      `firstgid="1" ${SIZE}`,
      `<tile id="0" type="bat">${properties(["speed", 2, "int"], ["wings", 2, "int"])}</tile>`,
    );
    const objects = `<group offsetx="10"><objectgroup name="Things">
      <object id="1" name="start" x="1.5" y="2"><point/></object>
      <object id="2" gid="${1 + FLIP_X}" x="0" y="16" width="8" height="8">${properties(["speed", 0.5, "float"])}</object>
      <object id="3" class="path" x="1" y="1"><polyline points="0,0 4,-1"/></object>
      <object id="4" name="007" x="0" y="0" width="9" height="5" rotation="90"><text>Été &amp; co</text></object>
      </objectgroup></group>`;
    const own =
      '<properties><property name="story">Once\nupon</property><property name="at" type="class"><properties><property name="dark" type="bool" value="true"/></properties></property></properties>';
    const map = tmx(
      own + set + tileLayer("Ground", CELLS, { inside: properties(["depth", "12"]) }) + objects,
    );
    const body = `level.objects("start")[0].x = 99;
      return [level.properties, level.layer("Ground").properties, level.propertiesOf("bat"), level.objects(), ["bat", "Things", "007", "cat"].map((label) => level.objects(label).length)];`;
    const plain = { name: "", type: "", layer: "Things", width: 0, height: 0, properties: {} };
    assert.deepEqual(await found(map, body), [
      { story: "Once\nupon", at: { dark: true } },
      { depth: "12" },
      { speed: 2, wings: 2 },
      [
        { ...plain, id: 1, name: "start", x: 23, y: 4 },
        {
          ...plain,
          id: 2,
          type: "bat",
          x: 20,
          y: 16,
          width: 16,
          height: 16,
          image: 0,
          flipX: true,
          properties: { speed: 0.5, wings: 2 },
        },
        {
          ...plain,
          id: 3,
          type: "path",
          x: 22,
          y: 2,
          points: [
            { x: 22, y: 2 },
            { x: 30, y: 0 },
          ],
        },
        { ...plain, id: 4, name: "007", x: 20, y: 0, width: 18, height: 10, rotation: 90, text: "Été & co" },
      ],
      [1, 4, 1, 0],
    ]);
  });

  it("is refused by the name of what cannot be taken", async () => {
    const layer = (attributes) => tmx(SET + tileLayer("Ground", CELLS, { attributes }));
    const data = (data) => tmx(SET + tileLayer("Ground", [], { data }));
    const set = (attributes, ...more) => tmx(tileSet(`firstgid="1" ${attributes}`, ...more) + GROUND);
    const bomb = gzipSync(Buffer.alloc(1e7)).toString("base64");
    // biome-ignore format: a table
    const cases = [
      [tmx(SET, { attributes: 'orientation="isometric"' }), /its orientation is "isometric"/],
      [tmx(SET, { attributes: 'infinite="1"' }), /an infinite map/],
      [tmx(SET, { size: [2001, 1] }), /width in cells must be a whole number from 1 to 2000, not 2001/],
      [tmx(SET, { size: [2000, 2000] }), /may have 524288 cells/],
      [tmx(tileSet('firstgid="1" tilewidth="8" tileheight="8"', '<tileoffset x="1"/>') + GROUND, { attributes: 'renderorder="left-up"' }), /overlap in the order "left-up"/],
      [tmx('<imagelayer name="Sky"/>'), /layer "Sky": it is an image layer/],
      [layer('opacity="0.5"'), /layer "Ground": it has an opacity of 0.5/],
      [tmx(`${SET}<group tintcolor="#ff0000">${GROUND}</group>`), /a tint colour/],
      [layer('parallaxx="0.5"'), /a parallax factor/],
      [layer('mode="multiply"'), /the blend mode "multiply"/],
      [data('<data encoding="csv">1,2</data>'), /it has 2 cells, and the map has 12/],
      [data('<data encoding="base64" compression="lzma">AA==</data>'), /its format, "lzma", is unknown/],
      [data(`<data encoding="base64" compression="gzip">${bomb}</data>`), /its cells are damaged/],
      [data(`<data encoding="base64" compression="zstd">${ZSTD.slice(0, 32)}</data>`), /its cells are damaged/],
      [tmx(SET + tileLayer("Ground", Array(12).fill(9))), /uses tile 8, and "tiles.png" has only tiles 0 to 7/],
      [tmx(GROUND), /tile 1 is in no tile set/],
      [set(SIZE, '<tile id="1"><animation/></tile>'), /tile 1 is animated/],
      [set(`${SIZE} tilerendersize="grid"`), /stretched to the grid/],
      [set(SIZE, `<tile id="0">${properties(["solid", "very"])}</tile>`), /solid is a bool, or .* not "very"/],
      [set(SIZE, "", "lost.png"), /"lost.png": there is no such file/],
      [set(SIZE, "", "../lost.png"), /lies outside the game's folder/],
      [set(SIZE, "", "C:\\art\\tiles.png"), /lies outside the game's folder/],
      [tmx('<tileset firstgid="1" source="game.js"/>'), /tile set "game.js": it is damaged/],
      [tmx('<objectgroup name="A"><object id="7" template="bat.tx"/></objectgroup>'), /object 7: it comes from the template "bat.tx"/],
      [tmx(properties(["loot", "", "list"])), /the property "loot" is a kind of "list"/],
      [tmx(SET + GROUND).slice(0, -20), /damaged or cut short/],
      [SET, /this is not a map of Tiled's/],
      ['{"tilewidth": 8, "tileheight": 8, "width": 1, "height": 1, "layers": [null]}', /its layers are not a list/],
    ];
    for (const [map, words] of cases) {
      const [line, ...others] = await refusalsOf(gameWith(map));
      assert.match(line, /^game.js:1:\d+: level.tmx: /);
      assert.match(line, words);
      assert.deepEqual(others, []);
    }
    assert.match(
      (await refusalsOf(gameWith(SET, "", {}, "set.tsx")))[0],
      /a tile set of Tiled's. Import a .tmx/,
    );
  });
});
