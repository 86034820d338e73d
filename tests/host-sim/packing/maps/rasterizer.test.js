import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { gameFolder, playing, png } from "../../../support/games.js";
import { pixelsOf } from "../../../support/png.js";
import { needProgram } from "../../../support/prerequisite.js";
import { DIAGONAL, pattern, tileLayer, tileSet, tmx } from "../../../support/tiled.js";

const size = [16, 9];
/** Each of the first `tiles` tiles from `firstGid`, in all eight flips, with gaps. */
const scattered = (firstGid, tiles, every) =>
  Array.from({ length: size[0] * size[1] }, (_, at) =>
    at % every === 0 ? firstGid + (at % tiles) + (Math.floor(at / every) % 8) * DIAGONAL : 0,
  );
const layer = (cells, attributes) => tileLayer("Layer", cells, { size, attributes });

const FILES = {
  "tiles.png": pattern(43, 25),
  "tall.png": pattern(30, 14),
  "one.png": pattern(5, 19),
  "keyed.png": png(8, 8, (x, y) => (x > y ? 0xff00ffff : 0x203040ff)),
};
const SPACED = tileSet('firstgid="1" tilewidth="8" tileheight="8" spacing="3" margin="1"');

const MAPS = {
  "flipped and turned tiles, from a sheet with gaps": tmx(SPACED + layer(scattered(1, 7, 1)), { size }),
  "large and offset tiles that overlap": tmx(
    SPACED +
      tileSet('firstgid="20" tilewidth="10" tileheight="14"', '<tileoffset x="-3" y="2"/>', "tall.png") +
      layer(scattered(1, 7, 2)) +
      layer(scattered(20, 3, 5)),
    { size, cell: [8, 6] },
  ),
  "groups, offsets, a hidden layer, a collection and a transparent colour": tmx(
    `${SPACED}<tileset firstgid="20" name="loose" tilewidth="5" tileheight="19"><tile id="4"><image source="one.png"/></tile></tileset>
    <tileset firstgid="40" name="keyed" tilewidth="8" tileheight="8"><image source="keyed.png" trans="ff00ff"/></tileset>
    ${layer(scattered(40, 1, 1))}<group offsetx="2" offsety="5">${layer(scattered(24, 1, 7), 'offsetx="1"')}</group>
    <group visible="0">${layer(scattered(1, 7, 1))}</group>`,
    { size },
  ),
};

describe("a map is drawn as Tiled's tmxrasterizer draws it", () => {
  for (const [name, map] of Object.entries(MAPS)) {
    it(`with ${name}`, async function () {
      const rasterizer = needProgram(this, "tmxrasterizer");
      const folder = gameFolder({
        ...FILES,
        "level.tmx": map,
        "game.js": `import level from "./level.tmx";
          export default { title: "Map", start: () => ({ draw(scene) { scene.clear(0); scene.map(0, 0, level); } }) };`,
      });
      const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
      execFileSync(rasterizer, ["--no-smoothing", "level.tmx", "theirs.png"], {
        cwd: folder,
        env,
        stdio: "pipe",
      });
      const theirs = pixelsOf(readFileSync(join(folder, "theirs.png")));
      const { pixels, palette } = (await playing(folder)).picture(new FrameBuffer(320));
      const wrong = theirs.pixels.findIndex(
        (rgb, at) => rgb !== palette[pixels[Math.floor(at / theirs.width) * 320 + (at % theirs.width)]],
      );
      assert.equal(wrong, -1, `at ${wrong % theirs.width}, ${Math.floor(wrong / theirs.width)}`);
      assert.ok(new Set(theirs.pixels).size > 20);
    });
  }
});
