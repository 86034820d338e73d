import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { artLines } from "#host-sim/check/art-lines.js";
import { readPicture } from "#host-sim/packing/art/picture.js";
import { gameFolder, playing, png } from "../../../support/games.js";
import { needProgram } from "../../../support/prerequisite.js";

const RGBA = {
  K: 0x000000ff,
  d: 0x555555ff,
  g: 0xaaaaaaff,
  W: 0xffffffff,
  R: 0xff0000ff,
  S: 0x55aaffff,
  ".": 0,
};
const drawn = (rows) => Buffer.from(png(rows[0].length, rows.length, (x, y) => RGBA[rows[y][x]]));

describe("a game's PNG", () => {
  it("is read alike in every colour type, depth and interlacing", function () {
    const convert = needProgram(this, "magick", "convert-im6");
    const forms = [
      [0, [1], "KW"],
      [0, [2, 4, 8, 16], "KdgW"],
      [0, [8, 16], "dW."],
      [2, [8, 16], "RSd"],
      [2, [8, 16], "RS."],
      [3, [1], "RS"],
      [3, [2, 4, 8], "RS."],
      [4, [8, 16], "dW."],
      [6, [8, 16], "RS."],
    ];
    for (const [type, depths, letters] of forms) {
      const rows = Array.from({ length: 9 }, (_, y) =>
        Array.from({ length: 11 }, (_, x) => letters[(x * x + y) % letters.length]).join(""),
      );
      for (const depth of depths) {
        for (const interlace of [0, 1]) {
          const options = [`png:color-type=${type}`, `png:bit-depth=${depth}`].flatMap((set) => [
            "-define",
            set,
          ]);
          const args = [
            "png:-",
            "-strip",
            "-interlace",
            interlace ? "PNG" : "none",
            ...options,
            type === 3 ? "png8:-" : "png:-",
          ];
          const file = execFileSync(convert, args, { input: drawn(rows) });
          assert.deepEqual([file[24], file[25], file[28]], [depth, type, interlace]);
          const { frames, changes } = readPicture(file, "a.png");
          assert.deepEqual({ frames, changes }, { frames: [rows], changes: [] }, args.join(" "));
        }
      }
    }
  });

  it("takes the nearest colours, and lists them", () => {
    const row = [0xf01010ff, 0xf01010ff, 0xffffff20, 0x55aaffc0, 0x12345600, 0xffff00ff];
    const picture = readPicture(Buffer.from(png(6, 1, (x) => row[x])), "a.png");
    assert.deepEqual(picture.frames, [["RR.S.Y"]]);
    assert.deepEqual(artLines({ art: { pictures: new Map([["a.png", picture]]) } }).slice(1), [
      "  a.png: #f01010 becomes Red #ff0000 (2 pixels)",
      "  a.png: #ffffff at 13% opacity becomes clear (1 pixel)",
      "  a.png: #55aaff at 75% opacity becomes Sky #55aaff (1 pixel)",
    ]);
  });

  it("is cut into frames, and tinted, by its name", () => {
    const sheet = Buffer.concat([drawn(["RRWS", "d.gK"]), Buffer.from("a program's own data")]);
    assert.deepEqual(readPicture(sheet, "a.2x1.png").frames, [["RR"], ["WS"], ["d."], ["gK"]]);
    assert.deepEqual(readPicture(sheet, "a.4X2.tint.PNG").frames, [["RR*S", "d.gK"]]);
  });

  it("is refused with a reason", () => {
    const small = drawn(["RRR"]);
    const photograph = Buffer.from(small);
    photograph.writeUInt32BE(4_000_000, 20);
    assert.throws(() => readPicture(small, "a.2x1.png"), /3×1 pixels do not divide into frames of 2×1/);
    assert.throws(() => readPicture(small, "a.0x0.png"), /do not divide/);
    assert.throws(() => readPicture(drawn(["R".repeat(320)]), "a.png"), /at most 255×255/);
    assert.throws(() => readPicture(Buffer.from(png(65, 64, () => 0)), "a.1x1.png"), /4096 images/);
    assert.throws(() => readPicture(photograph, "a.png"), /may have 262144 pixels/);
    for (let length = 0; length < small.length; length++)
      assert.throws(() => readPicture(small.subarray(0, length), "a.png"), /not a PNG|damaged or cut short/);
  });

  it("is packed only when used, and as a tile comes before any number of sprites", async () => {
    const console = await playing(
      gameFolder({
        "game.js": `import { frames as many } from "./many.1x2.png";
          import unused from "./unused.png";
          import { frames, width, height } from "./ground.2x2.png";
          export default { title: "Art", start: () => ({
            draw(scene, fresh) { if (fresh) scene.tiles(0, 0, 2, [frames[1], frames[0]]); },
            state: () => ({ images: Math.max(...many) + 1, width, height }),
          }) };`,
        "many.1x2.png": png(300, 2, () => RGBA.W),
        "unused.png": drawn(["R"]),
        "ground.2x2.png": drawn(["RRSS", "RRSS"]),
      }),
    );
    assert.deepEqual(console.state, { game: "sample", images: 302, width: 4, height: 4 });
    assert.deepEqual([...console.picture().pixels.subarray(0, 9)], [6, 6, 6, 6, 11, 11, 11, 11, 0]);
  });
});
