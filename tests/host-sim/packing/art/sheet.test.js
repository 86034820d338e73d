import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readPicture } from "#host-sim/packing/art/picture.js";
import { readSheet } from "#host-sim/packing/art/sheet.js";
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
          assert.deepEqual(readSheet(file, "a.png"), readSheet(drawn(rows), "a.png"), args.join(" "));
        }
      }
    }
  });

  it("takes the console's nearest colours as a campaign's unit, whose fingerprint rests on them", () => {
    const row = [0xf01010ff, 0x84c669ff, 0xffffff20, 0x55aaffc0, 0x12345600, 0xffff00ff];
    const file = png(6, 1, (x) => row[x]);
    assert.deepEqual(readPicture(file, "a.png").frames, [["Rg.S.Y"]]);
    assert.deepEqual(readSheet(file, "a.png").notes, [
      "2 partly clear pixels drawn as clear or as opaque, whichever is nearer",
    ]);
  });

  it("is cut with the one spacing and margin that fit its size", () => {
    const spaced = drawn(["RR.SS.dd", "RR.SS.dd"]);
    assert.deepEqual(readPicture(spaced, "a.2x2.spacing1.png").frames, [
      ["RR", "RR"],
      ["SS", "SS"],
      ["dd", "dd"],
    ]);
    const gridOf = (width, height, name) => {
      const { grid, frames } = readSheet(
        png(width, height, () => 0),
        name,
      );
      return [frames.length, grid.spacing, grid.margin];
    };
    assert.deepEqual(gridOf(26, 8, "a.8x8.png"), [3, 1, 0]);
    assert.deepEqual(gridOf(379, 170, "a.18x18.png"), [180, 1, 0]);
    assert.deepEqual(gridOf(54, 20, "a.16x16.png"), [3, 1, 2]);
    assert.deepEqual(gridOf(32, 32, "a.8x8.png"), [16, 0, 0]);
    assert.deepEqual(gridOf(27, 9, "a.8x8.spacing1.png"), [3, 1, 0]);
    assert.deepEqual(gridOf(20, 20, "a.8x8.spacing2.margin1.png"), [4, 2, 1]);
    assert.throws(
      () => gridOf(20, 20, "a.8x8.png"),
      /Rename it a.8x8.spacing4.png \(2×2 frames\) or a.8x8.spacing2.margin1.png .* or a.8x8.margin2.png/,
    );
    assert.throws(() => gridOf(30, 8, "a.8x8.spacing1.png"), /with a spacing of 1 and a margin of 0/);
  });

  it("stays one image under an art pack's name, with advice", () => {
    const strip = (frames) => png(38 * frames, 28, () => 0);
    for (const [name, renamed] of [
      ["Run (38x28).png", "Run.38x28.png"],
      ["run_38x28.png", "run.38x28.png"],
      ["38x28.png", "sheet.38x28.png"],
    ]) {
      const { frames, notes } = readSheet(strip(3), name);
      assert.deepEqual(
        [frames.length, notes],
        [1, [`it is one image. To cut it into 3 frames, rename it ${renamed}`]],
      );
    }
    assert.deepEqual(readSheet(strip(1), "Idle (38x28).png").notes, []);
    assert.throws(() => readSheet(strip(8), "Run (38x28).png"), /255×255.* rename it Run.38x28.png/);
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
    assert.throws(() => readPicture(Buffer.from(png(128, 64, () => 0)), "a.1x1.png"), /8191 images/);
    assert.throws(() => readPicture(photograph, "a.png"), /may have 262144 pixels/);
    for (let length = 0; length < small.length; length++)
      assert.throws(() => readPicture(small.subarray(0, length), "a.png"), /not a PNG|damaged or cut short/);
  });

  it("is packed only when used", async () => {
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
    assert.deepEqual(console.state, { game: "sample", images: 300, width: 4, height: 4 });
    assert.deepEqual([...console.picture().pixels.subarray(0, 9)], [6, 6, 6, 6, 11, 11, 11, 11, 0]);
  });

  it("serves scene.tiles with any of its frames, clear ones too", async () => {
    const console = await playing(
      gameFolder({
        "game.js": `import { frames } from "./many.1x1.png";
          export default { title: "Art", start: () => ({ draw(scene) { scene.clear(0); scene.tiles(0, 0, 3, [frames[1], frames[0], frames[260]]); } }) };`,
        "many.1x1.png": png(300, 1, (x) => (x === 0 ? 0 : x < 256 ? RGBA.R : RGBA.S)),
      }),
    );
    assert.deepEqual([...console.picture().pixels.subarray(0, 7)], [11, 11, 0, 0, 6, 6, 0]);
  });
});
