// Shapes into pixels. The twin of hardware/renderer/paint.c and images.c.

import { Cell, CLEAR, glyphStart, type ImageLayout, layoutOf, pixelsOf, TINT } from "./art-format.js";
import { Font } from "./font.js";
import { Colour } from "./palette.js";
import { grown, intersection, isEmpty, overlap, type Region } from "./region.js";
import { Flag, Kind } from "./scene-format.js";
import { cellOf, cornersIn, overhangOfTiles, type Shape, tileOf, unknownKind } from "./shapes.js";
import { circleSpans, polygonSpans, type Span } from "./spans.js";
import { cosine, sine } from "./turns.js";

/** Paints a whole display's palette indexes, row by row, from one art. */
export class Painter {
  readonly #images = new Map<number, (ImageLayout & { pixels: Uint16Array }) | undefined>();
  #clip: Region = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(
    private readonly pixels: Uint8Array,
    private readonly width: number,
    private readonly art: Uint8Array,
  ) {}

  paint(region: Region, shapes: readonly (Shape | undefined)[]): void {
    this.#clip = region;
    this.#fill(region, Colour.Black);
    for (const shape of shapes) {
      if (!shape || !overlap(shape, region)) continue;
      this.#clip = intersection(shape, region);
      this.#paintShape(shape);
    }
  }

  #paintShape(shape: Shape): void {
    const { kind, x, width, dot } = shape;
    const colour = shape.colour & 0xff;
    switch (kind) {
      case Kind.Box:
        this.#fill(shape, colour);
        break;
      case Kind.BoxOutline:
        this.#fill({ ...shape, bottom: shape.top + dot }, colour);
        this.#fill({ ...shape, top: shape.bottom - dot }, colour);
        this.#fill({ ...shape, right: shape.left + dot }, colour);
        this.#fill({ ...shape, left: shape.right - dot }, colour);
        break;
      case Kind.Bar:
        this.#fill({ ...shape, right: x }, colour);
        this.#fill({ ...shape, left: x }, shape.style);
        break;
      case Kind.Sprite: {
        const flips =
          (shape.flags & Flag.FlipX ? Cell.FlipX : 0) | (shape.flags & Flag.FlipY ? Cell.FlipY : 0);
        if (width === 0) this.#image(this.#clip, x, shape.y, shape.data, flips, shape.style * dot, colour);
        else this.#turnedSprite(shape, colour);
        break;
      }
      case Kind.Text:
        for (let index = 0; index < width; index++)
          this.#glyph(cellOf(shape, index), shape.bytes[index], colour);
        break;
      case Kind.Tiles:
        for (let index = 0; index < width * shape.height; index++) this.#tile(shape, index);
        break;
      case Kind.Circle:
      case Kind.CircleOutline:
        this.#spans(shape, colour, (row) => circleSpans(width, row, kind === Kind.Circle));
        break;
      case Kind.Polygon:
      case Kind.PolygonOutline: {
        const corners = cornersIn(shape.bytes);
        this.#spans(shape, colour, (row) => polygonSpans(corners, row, kind === Kind.Polygon));
        break;
      }
      case Kind.Map:
      case Kind.Camera:
        break;
      default:
        unknownKind(kind);
    }
  }

  #fill(place: Region, colour: number): void {
    const { left, top, right, bottom } = intersection(place, this.#clip);
    for (let y = top; y < bottom && left < right; y++)
      this.pixels.fill(colour, y * this.width + left, y * this.width + right);
  }

  #spans({ x, y, dot }: Shape, colour: number, spansOf: (row: number) => Span[]): void {
    for (let top = this.#clip.top; top < this.#clip.bottom; top++) {
      for (const [first, last] of spansOf(Math.floor((top - y) / dot)))
        this.#fill({ left: x + first * dot, top, right: x + (last + 1) * dot, bottom: top + 1 }, colour);
    }
  }

  #glyph(cell: Region, glyph: number, colour: number): void {
    const start = glyphStart(this.art, glyph);
    if (!overlap(cell, this.#clip) || start < 0 || start + Font.Rows > this.art.length) return;
    const size = (cell.bottom - cell.top) / Font.Rows;
    this.#eachPixel(intersection(cell, this.#clip), colour, (x, y) => {
      const column = Math.floor((x - cell.left) / size);
      return this.art[start + Math.floor((y - cell.top) / size)] & ((1 << (Font.Columns - 1)) >> column)
        ? TINT
        : CLEAR;
    });
  }

  /** As in Tiled, a tile stands on its cell's bottom-left corner. */
  #tile(shape: Shape, index: number): void {
    const cell = tileOf(shape, index);
    const number = (cell & Cell.Image) - 1;
    if (number < 0) return;
    const size = shape.style * shape.dot;
    const place = cellOf(shape, index);
    const clip = intersection(grown(place, overhangOfTiles(shape) * size), this.#clip);
    const image = isEmpty(clip) ? undefined : this.#decoded(number);
    if (!image) return;
    const height = cell & Cell.Diagonal ? image.fullWidth : image.fullHeight;
    const top = place.bottom + (image.offsetY - height) * size;
    this.#image(clip, place.left + image.offsetX * size, top, number, cell, size, shape.colour);
  }

  /** `x` and `y` are the corner of the image with its margins, and `flips` has the flags of a `Cell`. */
  #image(
    clip: Region,
    x: number,
    y: number,
    number: number,
    flips: number,
    size: number,
    tint: number,
  ): void {
    const image = this.#decoded(number);
    if (!image) return;
    const axes = [
      { margin: image.left, length: image.width, full: image.fullWidth, step: 1 },
      { margin: image.top, length: image.height, full: image.fullHeight, step: image.width },
    ];
    if (flips & Cell.Diagonal) axes.reverse();
    const [across, down] = axes.map(({ margin, length, full, step }, axis) =>
      flips & (axis === 0 ? Cell.FlipX : Cell.FlipY)
        ? { margin: full - margin - length, length, first: (length - 1) * step, step: -step }
        : { margin, length, first: 0, step },
    );
    const left = x + across.margin * size;
    const top = y + down.margin * size;
    const area = intersection(
      { left, top, right: left + across.length * size, bottom: top + down.length * size },
      clip,
    );
    // Not through `#eachPixel`: a browser runs this for the whole screen in each frame of a scroll.
    const { pixels, width } = this;
    for (let row = area.top; row < area.bottom; row++) {
      const first = across.first + down.first + (((row - top) / size) | 0) * down.step;
      for (let column = area.left; column < area.right; column++) {
        const value = image.pixels[first + (((column - left) / size) | 0) * across.step];
        if (value !== CLEAR) pixels[row * width + column] = value === TINT ? tint : value;
      }
    }
  }

  /** Each dot shows the pixel of the image that its centre falls on, once turned back. Places are in half dots. */
  #turnedSprite({ x, y, width: angle, flags, data, style: zoom, dot }: Shape, tint: number): void {
    const image = this.#decoded(data);
    if (!image) return;
    const { fullWidth, fullHeight } = image;
    const [cos, sin] = [cosine(angle), sine(angle)].map((value) => Math.trunc((4 * value) / zoom));
    this.#eachPixel(this.#clip, tint, (pixelX, pixelY) => {
      const across = 2 * Math.floor((pixelX - x) / dot) + 1 - fullWidth * zoom;
      const down = 2 * Math.floor((pixelY - y) / dot) + 1 - fullHeight * zoom;
      const u = (across * cos + down * sin + (fullWidth << 16)) >> 17;
      const v = (down * cos - across * sin + (fullHeight << 16)) >> 17;
      const column = (flags & Flag.FlipX ? fullWidth - 1 - u : u) - image.left;
      const row = (flags & Flag.FlipY ? fullHeight - 1 - v : v) - image.top;
      const inside = column >= 0 && column < image.width && row >= 0 && row < image.height;
      return inside ? image.pixels[row * image.width + column] : CLEAR;
    });
  }

  #eachPixel(area: Region, tint: number, valueAt: (x: number, y: number) => number): void {
    for (let y = area.top; y < area.bottom; y++) {
      for (let x = area.left; x < area.right; x++) {
        const value = valueAt(x, y);
        if (value !== CLEAR) this.pixels[y * this.width + x] = value === TINT ? tint : value;
      }
    }
  }

  #decoded(number: number) {
    if (!this.#images.has(number)) {
      const layout = layoutOf(this.art, number);
      this.#images.set(number, layout && { ...layout, pixels: pixelsOf(this.art, layout) });
    }
    return this.#images.get(number);
  }
}
