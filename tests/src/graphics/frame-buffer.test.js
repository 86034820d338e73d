import assert from "node:assert/strict";
import fc from "fast-check";
import { ArtBuilder } from "#src/graphics/art.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Colour, FULL_DIM, PALETTE } from "#src/graphics/palette.js";
import { areaOf } from "#src/graphics/region.js";
import { Scene } from "#src/graphics/scene.js";
import { playHistory, sceneHistories } from "../../support/random-scenes.js";

function shown(scene, width) {
  const display = new FrameBuffer(width);
  display.show(scene);
  return display;
}

const samePixels = (a, b) => Buffer.compare(a, b) === 0;
const pixelsSent = (display) => display.regions.reduce((sum, region) => sum + areaOf(region), 0);

describe("a frame buffer", () => {
  for (const width of [320, 640]) {
    it(`has the same pixels after partial redraws as after a full one, ${width} wide`, () => {
      const property = fc.property(sceneHistories, (history) => {
        const display = new FrameBuffer(width);
        playHistory(history, (scene) => {
          display.show(scene);
          assert.ok(samePixels(display.pixels, shown(scene, width).pixels));
        });
      });
      fc.assert(property, { numRuns: 80 });
    });
  }

  it("shows, at half size, the screen pixels of even coordinates", () => {
    const property = fc.property(sceneHistories, (history) =>
      playHistory([history.flat()], (scene) => {
        const full = shown(scene, 640).pixels;
        const half = shown(scene, 320).pixels;
        assert.ok(half.every((pixel, at) => pixel === full[Math.floor(at / 320) * 1280 + (at % 320) * 2]));
      }),
    );
    fc.assert(property);
  });

  it("repaints only the edges of a box that moves", () => {
    const scene = new Scene();
    const box = scene.box(100, 100, 16, 16, Colour.White);
    const display = shown(scene, 640);
    scene.move(box, 104, 96);
    display.show(scene);
    assert.equal(pixelsSent(display), 2 * (16 * 16 - 12 * 12));
  });

  it("repaints only the characters that change, and nothing when a screen is laid out again", () => {
    const scene = new Scene();
    const layOut = (text) => [scene.clear(Colour.Blue), scene.text(0, 0, text, Colour.White)];
    layOut("Score 18");
    const display = shown(scene, 320);
    layOut("Score 18");
    display.show(scene);
    assert.deepEqual(display.regions, []);
    layOut("Score 19");
    display.show(scene);
    assert.deepEqual(display.regions, [{ left: 42, top: 0, right: 48, bottom: 8 }]);
  });

  it("draws a sprite's colours, tint and clear pixels at its zoom, and carries what is attached", () => {
    const builder = new ArtBuilder();
    const image = builder.add(["...", ".R*", "..G"]);
    const scene = new Scene();
    scene.clear(Colour.Navy, builder.build());
    const sprite = scene.sprite(100, 100, image, 2, Colour.Sand);
    scene.setFill(scene.attach(scene.bar(0, 12, 12, 2, Colour.White, Colour.Slate)), 4);
    scene.move(sprite, 0, 0);

    const { pixels } = shown(scene, 320);
    const { Navy: n, Red: R, Sand: s, Green: G, White: W, Slate: d } = Colour;
    const row = (y) => [...pixels.subarray(y * 320, y * 320 + 7)];
    assert.deepEqual([1, 2, 3, 4, 6].map(row), [
      [n, n, n, n, n, n, n],
      [n, n, R, R, s, s, n],
      [n, n, R, R, s, s, n],
      [n, n, n, n, G, G, n],
      [W, W, d, d, d, d, n],
    ]);

    scene.show(sprite, false);
    assert.ok(shown(scene, 320).pixels.every((pixel) => pixel === Colour.Navy));
  });

  it("fades all 16 colours to black", () => {
    const scene = new Scene();
    for (let colour = 0; colour < 16; colour++) scene.box(colour * 40, 0, 40, 40, colour);
    assert.equal(new Set(shown(scene, 320).pixels).size, 16);
    scene.dim = FULL_DIM;
    assert.deepEqual(new Set(shown(scene, 320).pixels), new Set([Colour.Black]));
  });

  it("has 16 colours that six resistors can show", () => {
    assert.equal(new Set(PALETTE).size, 16);
    for (const rgb of PALETTE) assert.match(rgb.toString(16).padStart(6, "0"), /^(00|55|aa|ff){3}$/);
  });
});
