import { type TouchZone, touchZones } from "../../../../hardware/input/touch-zones.js";
import { FrameBuffer } from "../../../../src/graphics/frame-buffer.js";
import { boundsOf, type Region } from "../../../../src/graphics/region.js";
import type { Scene } from "../../../../src/graphics/scene.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../../src/graphics/scene-format.js";
import { byId, contextOf, element, whenChanged } from "../browser/dom.js";
import type { ScreenChoice } from "../protocol/setup.js";

/** The art and the font are drawn on a grid of this many pixels across. */
const ART_WIDTH = 320;
/** The share of the room that a whole scale must fill, to be preferred. Smoothing hardly shows on a dense display. */
const WHOLE_SHARE = { coarse: 0.75, dense: 0.95 };

/**
 * The chosen display's picture, as large as there is room for. At a whole scale its pixels are copied. At any other
 * they are enlarged by a whole factor and then smoothed down, so that all are alike and no stroke drops out.
 */
export class Screen {
  choice!: ScreenChoice;
  picture!: FrameBuffer;
  #image!: ImageData;
  #palette: readonly number[] = [];
  /** For each colour of `#palette`, a pixel of an `ImageData`. */
  #inks = new Uint32Array();
  /** The shown canvas's pixels for one of the display's. */
  #factor = 1;
  /** The picture at the display's own size. */
  readonly source = element("canvas");
  readonly #canvas = byId<HTMLCanvasElement>("screen");

  constructor() {
    const observer = new ResizeObserver(() => this.fit());
    for (const id of ["room", "messages"]) observer.observe(byId(id));
    // A zoom, or a move to another monitor, may leave the room as it was.
    addEventListener("resize", () => this.fit());
  }

  /** Call it before the first `show`. */
  choose(choice: ScreenChoice): void {
    this.choice = choice;
    this.picture = new FrameBuffer(choice.width, choice.gamut);
    this.source.width = this.picture.width;
    this.source.height = this.picture.height;
    this.#image = new ImageData(this.picture.width, this.picture.height);
    byId("zones").hidden = !choice.touch;
    this.fit();
  }

  show(scene: Scene): void {
    this.picture.show(scene);
    const { pixels, palette, regions, width } = this.picture;
    if (palette !== this.#palette) {
      const bytes = palette.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb, 0xff]);
      this.#inks = new Uint32Array(Uint8Array.from(bytes).buffer);
      this.#palette = palette;
    }
    const inks = this.#inks;
    const rgba = new Uint32Array(this.#image.data.buffer);
    for (const { left, top, right, bottom } of regions) {
      for (let y = top; y < bottom; y++) {
        for (let at = y * width + left; at < y * width + right; at++) rgba[at] = inks[pixels[at]];
      }
      contextOf(this.source).putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
    }
    // One copy of the bounds costs less than one for each region.
    if (regions.length > 0) this.#enlarge(regions.reduce(boundsOf));
  }

  /** A touch board has other zones for a game with more buttons. `buttons` is `Console.buttons`. */
  readonly showZones = whenChanged((buttons: number) =>
    byId("zones").replaceChildren(...touchZones(buttons).map(zoneSign)),
  );

  /** Follows the room that the style sheet leaves. */
  fit(): void {
    const { width, height } = this.picture;
    const { style } = document.body;
    const frame = widthWithin(byId("room").getBoundingClientRect().width * devicePixelRatio);
    style.setProperty("--frame", `${frame / devicePixelRatio}px`);
    const shown = widthWithin(frame - (byId("messages").offsetHeight * devicePixelRatio * 4) / 3);
    const copied = shown % width === 0;
    this.#factor = copied ? 1 : Math.max(1, Math.ceil(shown / width));
    style.setProperty("--screen", `${shown / devicePixelRatio}px`);
    this.#canvas.style.imageRendering = copied ? "pixelated" : "auto";
    this.#canvas.width = width * this.#factor;
    this.#canvas.height = height * this.#factor;
    this.#enlarge({ left: 0, top: 0, right: width, bottom: height });
  }

  #enlarge({ left, top, right, bottom }: Region): void {
    const context = contextOf(this.#canvas);
    const box = [left, top, right - left, bottom - top] as const;
    context.imageSmoothingEnabled = false;
    context.setTransform(this.#factor, 0, 0, this.#factor, 0, 0);
    context.drawImage(this.source, ...box, ...box);
  }
}

/** In the device's pixels. */
function widthWithin(room: number): number {
  const whole = room - (room % ART_WIDTH);
  const isEnough = whole >= room * WHOLE_SHARE[devicePixelRatio < 2 ? "coarse" : "dense"];
  return isEnough ? whole : Math.floor(room / 4) * 4;
}

function zoneSign({ name, mark, x, y, width, height }: TouchZone): HTMLElement {
  const sign = element("span", mark);
  const [across, down] = [100 / SCREEN_WIDTH, 100 / SCREEN_HEIGHT];
  sign.dataset.zone = name;
  sign.style.cssText = `left: ${x * across}%; top: ${y * down}%; width: ${width * across}%; height: ${height * down}%`;
  return sign;
}
