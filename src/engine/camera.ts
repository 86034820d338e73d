import { ART_SCALE, type Image } from "../graphics/art.js";
import { imageCount } from "../graphics/art-format.js";
import type { Scene } from "../graphics/scene.js";
import { checkedImage } from "../graphics/scene-checks.js";
import { MAX_ZOOM } from "../graphics/scene-format.js";
import { wholeOption } from "./given.js";
import { Limit } from "./twins/format.js";

/** Where a game's places are on the screen. It is read at each frame, so changing it scrolls. */
export interface Camera {
  /** Where the place (0, 0) is, in screen pixels. */
  left: number;
  top: number;
  /** Screen pixels for each unit of place, up to 16. It may have a fraction. */
  scale: number;
}

/** How sprites are drawn. Each is centred on its place, on the pixel grid of the art. */
export interface Look {
  readonly camera?: Readonly<Camera>;
  readonly zoom?: number;
  /** The side of the images, in screen pixels. Without it, what is drawn in the first image is centred. */
  readonly size?: number;
}

/** For games whose places are screen pixels. */
const FIXED_CAMERA: Readonly<Camera> = Object.freeze({ left: 0, top: 0, scale: 1 });

export const enum Lens {
  /** Turns a camera's scale into a kernel's. */
  Scale = (1 << Limit.ScaleShift) / ART_SCALE,
}

/** A `Look`, checked and with its defaults. */
export interface Framing {
  readonly camera: Readonly<Camera>;
  readonly zoom: number;
  /** From an image's corner to its centre, in screen pixels. */
  readonly centreX: number;
  readonly centreY: number;
}

export function framingOf(
  { art }: Scene,
  image: Image,
  { camera = FIXED_CAMERA, zoom = 1, size }: Look,
): Framing {
  if (!(camera.scale >= 0 && camera.scale <= Limit.Scale / Lens.Scale))
    throw new RangeError(`a camera's scale is 0 to ${Limit.Scale / Lens.Scale}, not ${camera.scale}`);
  wholeOption("zoom", zoom, 1, MAX_ZOOM);
  // An image's layout is garbage, so it is read only where it is needed, or to say what is wrong.
  if (size !== undefined) {
    if (!(typeof image === "number" && image >= 0 && image < imageCount(art))) checkedImage(art, image);
    const half = (size >> 2) * ART_SCALE;
    return { camera, zoom, centreX: half, centreY: half };
  }
  const { left, top, width, height } = checkedImage(art, image);
  const across = ((2 * left + width) * zoom) >> 1;
  const down = ((2 * top + height) * zoom) >> 1;
  return { camera, zoom, centreX: across * ART_SCALE, centreY: down * ART_SCALE };
}
