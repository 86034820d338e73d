import assert from "node:assert/strict";
import { ArtBuilder, Part } from "#src/graphics/art.js";
import { FONT_ROWS, glyphOf } from "#src/graphics/font.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Scene } from "#src/graphics/scene.js";

const glyphsOf = (text) => [...text].map((character) => glyphOf(character.charCodeAt(0)));

describe("a scene", () => {
  for (const [value, text] of [
    [0, "  0"],
    [42, " 42"],
    [999, "999"],
    [1000, "999"],
  ]) {
    it(`shows the number ${value} in three columns as "${text}"`, () => {
      const scene = new Scene();
      scene.setNumber(scene.text(0, 0, "abc", 3), value);
      assert.deepEqual([...scene.pool.subarray(0, 3)], glyphsOf(text));
    });
  }

  it("cuts and pads a text to its columns, and shows an unknown character as a question mark", () => {
    const scene = new Scene();
    scene.text(0, 0, "résumé", 3, 1, 3);
    scene.setText(scene.text(0, 0, "long", 3), "♥");
    assert.deepEqual([...scene.pool.subarray(0, 7)], glyphsOf("r?s♥   "));
  });

  it("gets back the room of what it truncates", () => {
    const scene = new Scene();
    for (let round = 0; round < 1000; round++) {
      scene.text(0, 0, "a dialogue that comes and goes", 3);
      scene.truncate(1);
    }
    assert.equal(scene.count, 1);
  });

  it("says which limit a game has passed", () => {
    const scene = new Scene();
    assert.throws(() => scene.text(0, 0, "x".repeat(2049), 3), /2048 characters/);
    assert.throws(() => Array.from({ length: 768 }, () => scene.box(0, 0, 1, 1, 3)), /768 nodes/);
  });

  it("names a sprite whose image is not in its art", () => {
    const scene = new Scene();
    scene.sprite(0, 0, 7);
    assert.throws(() => new FrameBuffer().show(scene), /image 7 is not in the art/);
  });
});

describe("art", () => {
  const build = (rows) => {
    const builder = new ArtBuilder();
    builder.add(rows);
    return builder.build();
  };

  it("refuses uneven rows and unknown colours", () => {
    assert.throws(() => build(["RR", "R"]), /uneven image/);
    assert.throws(() => build(["Rx"]), /"x" is not a colour/);
  });

  it("has a different glyph for each character, all within the font's room", () => {
    const glyphs = Array.from({ length: FONT_ROWS.length / 8 }, (_, n) =>
      FONT_ROWS.slice(n * 8, n * 8 + 8).join(),
    );
    assert.equal(new Set(glyphs).size, glyphOf("✓".charCodeAt(0)) + 1);
    assert.ok(FONT_ROWS.length <= Part.Stamp);
  });
});
