import assert from "node:assert/strict";
import { differenceEuclidean } from "culori";
import { artLines } from "#host-sim/check/art-lines.js";
import { chooseColours } from "#host-sim/packing/art/colours.js";
import { packFolder } from "#host-sim/packing/games/pack-folder.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { PALETTE } from "#src/graphics/palette.js";
import { gameFolder, playing, png } from "../../../support/games.js";

const difference = differenceEuclidean("oklab");
/** In Oklab, for a pixel among others. */
const HARDLY_SEEN = 0.03;

const hex = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;
const opaque = (rgb) => rgb * 256 + 255;

function showing(picture, more = "") {
  return gameFolder({
    "game.js": `import { rgb } from "quadcade"; import picture from "./picture.png";
      export default { title: "Art", start: () => ({ draw(scene) { scene.clear(0); scene.sprite(0, 0, picture); ${more} } }) };`,
    "picture.png": picture,
  });
}

async function rgbAt(folder) {
  const { pixels, palette } = (await playing(folder)).picture(new FrameBuffer(320));
  return (x, y) => palette[pixels[y * 320 + x]];
}

describe("a game's colours", () => {
  it("are its PNG's own, so that a green tree stays green", async () => {
    const colours = [0x84c669, 0x479f4a, 0xff0000, 0x010101];
    const at = await rgbAt(showing(png(4, 1, (x) => opaque(colours[x]))));
    assert.deepEqual([at(0, 0), at(1, 0), at(2, 0), at(3, 0)], colours);
  });

  it("are merged past 256, the most alike first, and the others stay exact", () => {
    const counts = new Map(
      [0x208040, 0x218140, 0xfe0101, 0x804020, 0xffffff, 0xc0c0ff].map((rgb, at) => [rgb, 9 - at]),
    );
    const { added, merged } = chooseColours(counts, 3);
    assert.deepEqual(added, [0x208040, 0x804020, 0xc0c0ff]);
    assert.deepEqual(
      [...merged],
      [
        [0x218140, 0x208040],
        [0xfe0101, 0xff0000],
      ],
    );
  });

  it("stay near a photograph's, beside clear pixels and the game's named ones, and check says so", async () => {
    const colourAt = (x, y) => (y === 0 ? PALETTE[x % 16] : ((4 * x) << 16) | ((4 * y) << 8) | 0x60);
    const photograph = png(64, 64, (x, y) => (x === 63 ? 0 : opaque(colourAt(x, y))));
    const named = "for (let n = 0; n < 32; n++) scene.box(200 + 2 * n, 0, 2, 2, rgb(n, 9, 250));";
    for (const more of ["", named]) {
      const folder = showing(photograph, more);
      const at = await rgbAt(folder);
      for (let place = 0; place < 63 * 64; place++) {
        const [x, y] = [place % 63, Math.floor(place / 63)];
        assert.ok(difference(hex(at(x, y)), hex(colourAt(x, y))) < HARDLY_SEEN, `${x}, ${y}`);
      }
      if (more) assert.equal(at(131, 0), 0x1f09fa);
      assert.match(
        artLines(await packFolder(folder))[1],
        /room for 256 colours, so 37\d\d colours were merged into the most alike: #/,
      );
    }
  });

  it("come with a list of the cartridge's bytes by file", async () => {
    const packed = await packFolder(showing(png(32, 32, (x, y) => opaque(PALETTE[(x + y) % 4]))));
    const rows = artLines(packed)
      .slice(2)
      .map((line) => line.trim().replace(",", "").split("  "));
    assert.deepEqual(
      rows.map(([, file]) => file),
      ["picture.png", "game.js", "the font, the colours and headers"],
    );
    // Two bits for each pixel, its four colours and their count, and its entry.
    assert.equal(packed.art.bytesByFile.get("picture.png"), 256 + 5 + 12);
    assert.equal(
      rows.reduce((sum, [size]) => sum + Number(size), 0),
      openCartridge(packed.bytes).boardBytes.length,
    );
  });
});
