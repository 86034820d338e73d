import assert from "node:assert/strict";
import { ArtBuilder } from "#src/graphics/art.js";
import { glyphStart } from "#src/graphics/art-format.js";
import { FONT_ROWS, glyphOf, hasGlyph } from "#src/graphics/font.js";
import { Colour, rgb } from "#src/graphics/palette.js";
import { Scene } from "#src/graphics/scene.js";
import { TileLayer } from "#src/graphics/tile-layer.js";

const glyphsOf = (text) => [...text].map((character) => glyphOf(character.charCodeAt(0)));

describe("a scene", () => {
  for (const [value, text] of [
    [0, "  0"],
    [42, " 42"],
    [999, "999"],
    [1000, "999"],
    [-1, " -1"],
    [-12, "-12"],
    [-100, "-99"],
    [7.9, "  7"],
    [-0.5, "  0"],
  ]) {
    it(`shows the number ${value} in three columns as "${text}"`, () => {
      const scene = new Scene();
      scene.setNumber(scene.text(0, 0, "abc", 3), value);
      assert.deepEqual([...scene.pool.subarray(0, 3)], glyphsOf(text));
    });
  }

  it("cuts and pads a text to its columns, and shows an unknown character as a question mark", () => {
    const scene = new Scene();
    scene.text(0, 0, "r→sumé", 3, 1, 3);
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
    assert.throws(() => scene.text(0, 0, "x".repeat(16385), 3), /16384 bytes/);
    assert.throws(() => Array.from({ length: 768 }, () => scene.box(0, 0, 1, 1, 3)), /768 nodes/);
  });

  it("names a sprite whose image is not in its art", () => {
    const scene = new Scene();
    assert.throws(() => scene.sprite(0, 0, 7), /image 7 is not in the art/);
  });

  const builder = new ArtBuilder();
  builder.addAll([["RR", "RR"], ["G"]]);
  const art = builder.build();
  // biome-ignore format: a table
  for (const [call, reason] of [
    [(scene) => scene.clear("red"), /a colour is one such as Colour.Red or rgb\(255, 136, 0\), not "red"/],
    [(scene) => scene.box(0, 0, 9, 9, 0xff8800), /a colour is one such as .* not 16746496/],
    [(scene) => scene.text(0, 0, "hi"), /a colour is .* not undefined/],
    [(scene) => scene.box(0, Number.NaN, 9, 9, 3), /y must be a number, not NaN/],
    [(scene) => scene.box(0, 0, 70_000, 9, 3), /width is at most 32767 pixels/],
    [(scene) => scene.sprite(0, 0, [0, 1]), /expected an image, not a list/],
    [(scene) => scene.sprite(0, 0, 0, 1.5), /a zoom is a whole number/],
    [(scene) => scene.sprite(0, 0, 0, { flipx: true }), /no option "flipx"; it has centred, flipX/],
    [(scene) => scene.sprite(0, 0, 0, { angle: "up" }), /an angle is a number of degrees, not "up"/],
    [(scene) => scene.move(1, 0, 0), /move takes a node that is in the scene/],
    [(scene) => scene.setImage(0, 1), /setImage does not work on a box/],
    [(scene) => scene.polygon([0, 0, 9], 3), /an x and a y for each of 2 to 128 corners, not 3 numbers/],
    [(scene) => scene.line(0, 0, 20_000, 0, 3), /reaches under 16384 pixels/],
    [(scene) => scene.camera(40_000, 0), /a camera's x is from -30000 to 30000/],
    [(scene) => scene.tiles(0, 0, 2, [0, 1]), /one size, but number 1 differs/],
    [(scene) => scene.tiles(0, 0, 2, [0, 260]), /image 260 is not in the art/],
    [(scene) => scene.tiles(0, 0, 2, [0, undefined]), /expected an image, not undefined/],
    [(scene) => scene.map(0, 0, 0), /expected a map or a layer of one, not 0/],
    [(scene) => scene.map(0, 0, TileLayer.empty(2000, 2, 16, 16)), /at most 32000 screen pixels/],
    [() => rgb(256, 0, 0), /each from 0 to 255, not 256/],
    [() => rgb("orange"), /such as "#ff8800", not "orange"/],
  ]) {
    it(`refuses ${String(call).replace(/.*=> /, "")}, and adds nothing`, () => {
      const scene = new Scene();
      scene.clear(Colour.Navy, art);
      assert.throws(() => call(scene), reason);
      assert.deepEqual([scene.count, scene.poolUsed], [1, 0]);
    });
  }

  it("takes back the places of colours that are no longer shown, and says when all are", () => {
    const scene = new Scene();
    for (let frame = 1; frame < 1000; frame++) scene.clear(rgb(frame >> 2, frame & 3, 7));
    const tooMany = () => Array.from({ length: 240 }, (_, at) => scene.box(0, 0, 1, 1, rgb(at, 9, 9)));
    assert.throws(tooMany, /256 colours at once, and its images leave 240/);
    assert.equal(scene.count, 240);
  });

  it("takes memory as its picture grows, keeps the picture, and gives the memory back", () => {
    const scene = new Scene();
    const first = scene.nodes.byteLength + scene.pool.length;
    for (let at = 0; at < 700; at++) scene.text(at % 640, 0, "ab", 3);
    assert.deepEqual([...scene.pool.subarray(0, 1400)], glyphsOf("ab".repeat(700)));
    assert.equal(scene.nodes[700 * 8 + 1], 699 % 640);
    scene.shrink();
    assert.equal(scene.nodes.byteLength + scene.pool.length, first);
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

  it("has a different glyph for each of Latin-1's letters and French's signs", () => {
    const range = (first, last) =>
      Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at));
    const letters = range(0xa0, 0xff).filter((character) => /\p{L}/u.test(character));
    const characters = [...range(0x20, 0x7e), ...letters, ..."♥●★▲▼◀▶×✓ŒœŸ€…«»‘’“”"];
    const art = build(["R"]);
    const drawings = characters.map((character) => {
      assert.ok(hasGlyph(character.charCodeAt(0)), character);
      const glyph = glyphOf(character.charCodeAt(0));
      const rows = art.subarray(glyphStart(art, glyph)).subarray(0, 8);
      assert.deepEqual(rows, FONT_ROWS.subarray(glyph * 8, glyph * 8 + 8));
      return rows.join();
    });
    assert.equal(new Set(drawings).size, characters.length);
    assert.equal(hasGlyph("→".charCodeAt(0)), false);
  });
});
