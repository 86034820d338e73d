import assert from "node:assert/strict";
import fc from "fast-check";
import { artData, Cell, CLEAR, coloursOf, layoutOf, pixelsOf, TINT } from "#src/graphics/art-format.js";
import { encodeArt, imageBytes } from "#src/graphics/encode-art.js";
import { encodeLayer } from "#src/graphics/encode-layer.js";
import { TileLayer } from "#src/graphics/tile-layer.js";

const whole = (min, max) => fc.integer({ min, max });
const imageOf = (width, height, pixelAt) => ({
  width,
  height,
  pixels: Array.from({ length: width * height }, (_, at) => pixelAt(at)),
});

describe("encoded art", () => {
  it("gives back every pixel, colour and byte of data", () => {
    const values = fc.array(fc.oneof(whole(0, 255), fc.constantFrom(TINT, CLEAR)), {
      minLength: 1,
      maxLength: 40,
    });
    const image = fc
      .tuple(whole(1, 20), whole(1, 20), values, whole(1, 99))
      .map(([width, height, list, step]) => imageOf(width, height, (at) => list[(at * step) % list.length]));
    const colours = fc.array(whole(0, 0xffffff), { maxLength: 240 });
    const property = fc.property(fc.array(image), colours, fc.uint8Array(), (images, colours, data) => {
      const art = encodeArt({ images, colours, data });
      assert.deepEqual([coloursOf(art), artData(art)], [colours, data]);
      images.forEach(({ width, pixels }, number) => {
        const layout = layoutOf(art, number);
        const read = pixels.map(() => CLEAR);
        pixelsOf(art, layout).forEach((value, at) => {
          read[(layout.top + Math.floor(at / layout.width)) * width + layout.left + (at % layout.width)] =
            value;
        });
        assert.deepEqual(read, pixels);
      });
    });
    fc.assert(property, { numRuns: 50 });
  });

  it("takes as few bits as an image's colours need, and stores equal images once", () => {
    const bitsWith = (count) => (imageBytes(imageOf(16, 16, (at) => at % count)) - 13 - count) / 32;
    assert.deepEqual([1, 2, 3, 4, 5, 16, 17, 256].map(bitsWith), [0, 1, 2, 2, 4, 4, 8, 8]);
    const image = imageOf(16, 16, (at) => at % 7);
    assert.equal(encodeArt({ images: [image, image] }).length - encodeArt({ images: [image] }).length, 12);
  });
});

describe("a tile layer", () => {
  const images = Array.from({ length: 300 }, () => imageOf(1, 1, () => 0));

  it("reads as a plain array does, through any changes", () => {
    const changes = fc.array(fc.tuple(whole(0, 999), whole(0, 300)), { maxLength: 60 });
    const kinds = fc.constantFrom(1, 2, 4, 16, 200, 301);
    const property = fc.property(
      whole(1, 30),
      whole(1, 30),
      kinds,
      changes,
      (columns, rows, kinds, changes) => {
        const stored = Array.from({ length: columns * rows }, (_, at) => (at * 3) % kinds);
        const layer = new TileLayer(
          encodeLayer({ columns, rows, cellWidth: 8, cellHeight: 8, cells: stored }, images),
        );
        const cells = [...stored];
        for (const [place, image] of changes) {
          const at = place % cells.length;
          cells[at] = image && image | Cell.FlipX;
          layer.set(at % columns, Math.floor(at / columns), cells[at]);
        }
        const read = new Uint16Array(cells.length);
        layer.read(0, 0, columns, rows, read);
        assert.deepEqual([...read], cells);
        assert.deepEqual([layer.get(-1, 0), layer.get(columns, 0), layer.get(0, rows)], [0, 0, 0]);
        layer.reset();
        layer.read(0, 0, columns, rows, read);
        assert.deepEqual([...read], stored);
      },
    );
    fc.assert(property, { numRuns: 60 });
  });

  it("names a cell that is outside it", () => {
    assert.throws(
      () => TileLayer.empty(4, 3, 8, 8).set(4, 0, 1),
      /column 4, row 0 is outside this map of 4×3/,
    );
  });
});
