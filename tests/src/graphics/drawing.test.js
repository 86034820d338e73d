import assert from "node:assert/strict";
import fc from "fast-check";
import { Group } from "#src/engine/group.js";
import { Particles } from "#src/engine/particles.js";
import { ArtBuilder, LEGEND } from "#src/graphics/art.js";
import { Cell, CLEAR, TINT } from "#src/graphics/art-format.js";
import { encodeArt } from "#src/graphics/encode-art.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { shownColour } from "#src/graphics/gamut.js";
import { Colour, FULL_DIM, PALETTE, rgb } from "#src/graphics/palette.js";
import { areaOf } from "#src/graphics/region.js";
import { Scene } from "#src/graphics/scene.js";
import { TileLayer } from "#src/graphics/tile-layer.js";

const builder = new ArtBuilder();
const FLAG = builder.add(["RG..", "B..."]);
const [RED, GREEN, CORNER, TALL] = [
  ["RR", "RR"],
  ["GG", "GG"],
  ["YB", ".."],
  ["PP", "PP", "PP"],
].map((rows) => builder.add(rows));
const ART = builder.build();

function shown(draw, { art = ART, gamut } = {}) {
  const scene = new Scene();
  scene.clear(Colour.Black, art);
  draw(scene);
  scene.refresh();
  const display = new FrameBuffer(320, gamut);
  display.show(scene);
  return display;
}

/** The display's top-left corner has these letters, with a full stop for black. */
function assertDraws(draw, rows) {
  const { pixels } = shown(draw);
  const letters = (row, y) =>
    Array.from(row, (_, x) => LEGEND[pixels[y * 320 + x]].replace("K", ".")).join("");
  assert.deepEqual(rows.map(letters), rows);
}

const { White: W } = Colour;

describe("shapes", () => {
  it("draws a line through the dots nearest to it, the same from either end", () => {
    const end = fc.tuple(fc.nat(60), fc.nat(60));
    const property = fc.property(end, end, ([x1, y1], [x2, y2]) => {
      const { pixels } = shown((scene) => scene.line(2 * x1, 2 * y1, 2 * x2, 2 * y2, W));
      assert.deepEqual(pixels, shown((scene) => scene.line(2 * x2, 2 * y2, 2 * x1, 2 * y1, W)).pixels);
      const long = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
      const lit = [];
      for (let at = pixels.indexOf(W); at >= 0; at = pixels.indexOf(W, at + 1))
        lit.push([at % 320, Math.floor(at / 320)]);
      assert.equal(lit.length, long + 1);
      for (const [x, y] of lit) assert.ok(2 * Math.abs((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) <= long);
    });
    fc.assert(property, { numRuns: 30 });
  });

  // biome-ignore format: pictures
  for (const [what, draw, rows] of [
    ["a circle", (scene) => scene.circle(4, 4, 4, W), [".WWW..", "WWWWW.", "WWWWW.", "WWWWW.", ".WWW..", "......"]],
    ["a circle's outline", (scene) => scene.circleOutline(4, 4, 4, W), [".WWW.", "W...W", "W...W", "W...W", ".WWW."]],
    ["a box's outline", (scene) => scene.boxOutline(-2, 0, 8, 6, W), ["WWW.", "..W.", "WWW.", "...."]],
    ["a polygon", (scene) => scene.polygon([0, 0, 6, 0, 0, 6], W), ["WWWW.", "WWW..", "WW...", "W....", "....."]],
    ["a polygon's outline", (scene) => scene.polygonOutline([0, 0, 6, 0, 0, 6], W), ["WWWW", "W.W.", "WW..", "W..."]],
    ["a polygon turned and scaled", (scene) => scene.polygon([0, 0, 1, 0, 0, 0.5], W, 4, 0, 90, 8), ["WWW.", ".WW.", ".WW.", "..W.", "..W."]],
    ["a sprite flipped within its margins", (scene) => scene.sprite(0, 0, FLAG, { flipX: true }), ["..GR", "...B"]],
    ["a sprite upside down", (scene) => scene.flip(scene.sprite(0, 0, FLAG), false, true), ["B...", "RG.."]],
    ["a centred sprite", (scene) => scene.sprite(6, 4, FLAG, { centred: true }), [".....", ".RG..", ".B..."]],
    ["a sprite turned clockwise", (scene) => scene.sprite(4, 4, FLAG, { centred: true, angle: 90 }), [".BR.", "..G.", "...."]],
    ["a sprite turned back", (scene) => scene.turn(scene.sprite(0, 0, FLAG), -180), ["...B", "..GR"]],
    ["nothing for a place that 16 bits would wrap", (scene) => scene.box(65_536, 0, 4, 4, W), ["..", ".."]],
    ["a grid with clear pixels", (scene) => scene.tiles(0, 0, 2, [RED, CORNER, GREEN]), ["RRYB", "RR..", "GG..", "GG.."]],
  ])
    it(`draws ${what}`, () => assertDraws(draw, rows));
});

describe("a map", () => {
  const layerOf = (columns, ...cells) => {
    const layer = TileLayer.empty(columns, 2, 2, 2);
    for (const [at, cell] of cells.entries()) layer.set(at % columns, Math.floor(at / columns), cell);
    return layer;
  };

  it("flips and turns tiles as Tiled's flags say, and lets a tall one stand on its cell", () => {
    const corner = CORNER + 1;
    const turned = Cell.Diagonal | Cell.FlipX;
    const layer = layerOf(
      4,
      corner | Cell.FlipX,
      corner | turned,
      corner | Cell.FlipY,
      RED + 1,
      0,
      0,
      0,
      TALL + 1,
    );
    assertDraws((scene) => scene.map(0, 0, layer), ["BY.Y..RR", "...BYBPP", "......PP", "......PP"]);
  });

  it("follows a camera that is moved, shows later changes, and leaves the score in place", () => {
    const layer = layerOf(4000);
    const draw = (scene) => {
      const camera = scene.camera(0, 0);
      scene.map(0, 0, { layers: [layer] });
      scene.box(12_004, 0, 2, 2, Colour.Blue);
      scene.camera();
      scene.box(6, 0, 2, 2, W);
      scene.move(camera, 12_000, 0);
      layer.set(3000, 0, GREEN + 1);
    };
    assertDraws(draw, ["GGBW", "GG.."]);
  });

  it("has its cells on every part of the screen, wherever it is", () => {
    const wide = new ArtBuilder();
    wide.add(Array(14).fill("R".repeat(14)));
    const art = wide.build();
    const big = TileLayer.empty(60, 60, 14, 14);
    for (let at = 0; at < 3600; at++) big.set(at % 60, Math.floor(at / 60), 1);
    const property = fc.property(fc.nat(1040), fc.nat(1200), (x, y) => {
      const { pixels } = shown((scene) => scene.map(-x, -y, big), { art });
      assert.ok(!pixels.includes(Colour.Black));
    });
    fc.assert(property, { numRuns: 25 });
  });

  it("sends a panel only the edges that a scroll moves", () => {
    const scene = new Scene();
    scene.clear(Colour.Black, ART);
    const map = scene.map(0, 0, layerOf(4, RED + 1, RED + 1, GREEN + 1, GREEN + 1), 64);
    const display = new FrameBuffer(320);
    for (const x of [4, 2, 0, -4]) {
      scene.move(map, x, 0);
      scene.refresh();
      display.show(scene);
    }
    assert.equal(
      display.regions.reduce((sum, region) => sum + areaOf(region), 0),
      2 * 128,
    );
  });
});

describe("colours", () => {
  const TEAL = 0x2eb082;
  const artWith = (colours, pixel) =>
    encodeArt({ colours, images: [{ width: 3, height: 1, pixels: [pixel, TINT, CLEAR] }] });
  const firstColours = ({ pixels, palette }, count) =>
    Array.from(pixels.subarray(0, count), (pixel) => palette[pixel]);
  const draw = (dim) => (scene) => {
    scene.setColour(0, rgb("#f80"));
    scene.sprite(0, 0, 0, { tint: rgb(1, 2, 200) });
    scene.dim = dim;
  };

  it("shows an image's own, a tint and a named one, and dims them all", () => {
    const at = (dim) => firstColours(shown(draw(dim), { art: artWith([TEAL], 16) }), 3);
    assert.deepEqual(at(0), [TEAL, 0x0102c8, 0xff8800]);
    assert.deepEqual(at(FULL_DIM / 2), [0x175841, 0x000164, 0x7f4400]);
    assert.deepEqual(at(FULL_DIM), [0, 0, 0]);
  });

  it("tints groups and particles with a named one", () => {
    const show = (scene) => {
      const group = new Group({ max: 1 });
      group.add(0, 0);
      group.show(scene, 0, { tint: rgb(9, 9, 9), size: 0 });
      const particles = new Particles();
      particles.add(4, 0, 0, 0, rgb(7, 7, 7));
      particles.show(scene, 0, { size: 0 });
    };
    assert.deepEqual(firstColours(shown(show, { art: artWith([], 0) }), 4), [0, 0x090909, 0, 0x070707]);
  });

  it("sums a frame by its colours, whatever their order in the palette, and whatever the display", () => {
    const sum = (colours, pixel, gamut) => shown(draw(0), { art: artWith(colours, pixel), gamut }).checksum();
    assert.equal(sum([TEAL], 16), sum([7, TEAL], 17, "vga16"));
    assert.notEqual(sum([TEAL], 16), sum([TEAL + 1], 16));
    assert.equal(rgb(255, 0, 0), Colour.Red);
  });

  for (const gamut of ["vga64", "vga16"]) {
    it(`keeps the console's 16, and keeps green green and grey grey, in ${gamut}`, () => {
      for (const colour of PALETTE) assert.equal(shownColour(colour, gamut), colour);
      const parts = (colour) => [16, 8, 0].map((shift) => (shownColour(colour, gamut) >> shift) & 0xff);
      for (const green of [TEAL, 0x36e377, 0x6cb88c, 0x84c669, 0x4e974c, 0x48a840]) {
        const [r, g, b] = parts(green);
        assert.ok(g > r && g > b, green.toString(16));
      }
      for (const grey of [0x404448, 0x78828a, 0xc0c0c8])
        assert.equal(new Set(parts(grey)).size, 1, grey.toString(16));
    });
  }
});
