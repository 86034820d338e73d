// What a scene asks of a game's arguments. A call that cannot be drawn as asked throws, and says why.
import { type Image, type ImageLayout, imageCount, layoutOf } from "./art-format.js";
import { Kind, MAX_ZOOM } from "./scene-format.js";
import { stepsOf } from "./turns.js";

/** What a node's 16 bits hold. */
const FAR = 32_767;
/** From this far out, a camera still cannot see what was placed beyond `FAR`. */
const CAMERA_REACH = 30_000;

export const KIND_NAMES: Readonly<Record<Kind, string>> = Object.freeze({
  [Kind.Box]: "a box",
  [Kind.BoxOutline]: "a box",
  [Kind.Bar]: "a bar",
  [Kind.Sprite]: "a sprite",
  [Kind.Text]: "a text",
  [Kind.Tiles]: "a grid of tiles",
  [Kind.Circle]: "a circle",
  [Kind.CircleOutline]: "a circle",
  [Kind.Polygon]: "a polygon",
  [Kind.PolygonOutline]: "a line or a polygon",
  [Kind.Map]: "a map",
  [Kind.Camera]: "a camera",
});

/** A wrong value, for a message. */
export function described(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function checkedNumber(name: string, value: number): number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw new TypeError(`${name} must be a number, not ${described(value)}`);
}

/** A fraction is dropped. A place that a node cannot hold stays out of sight. */
export function checkedPlace(name: string, value: number): number {
  return Math.max(-FAR, Math.min(FAR, checkedNumber(name, value))) | 0;
}

/** One below 0 draws nothing, as a gauge that has run out should. */
export function checkedSize(name: string, value: number): number {
  if (value >= FAR + 1) throw new RangeError(`${name} is at most ${FAR} pixels, not ${value}`);
  return checkedPlace(name, value);
}

export function checkedCamera(name: string, value: number): number {
  if (typeof value === "number" && value >= -CAMERA_REACH && value <= CAMERA_REACH) return value | 0;
  checkedNumber(name, value);
  throw new RangeError(`a camera's ${name} is from -${CAMERA_REACH} to ${CAMERA_REACH}, not ${value}`);
}

export function checkedZoom(zoom: number): number {
  if (zoom === (zoom & MAX_ZOOM) && zoom !== 0) return zoom;
  throw new RangeError(`a zoom is a whole number from 1 to ${MAX_ZOOM}, not ${described(zoom)}`);
}

/** In steps of a `Turn`. */
export function checkedAngle(degrees: number): number {
  if (Number.isFinite(degrees) && Number.isFinite(degrees * 256)) return stepsOf(degrees);
  throw new TypeError(`an angle is a number of degrees, not ${described(degrees)}`);
}

export function checkedImage(art: Uint8Array, image: Image): ImageLayout {
  if (typeof image !== "number") throw new TypeError(`expected an image, not ${described(image)}`);
  const layout = image >= 0 && image < imageCount(art) ? layoutOf(art, image | 0) : undefined;
  if (!layout) throw new RangeError(`image ${image} is not in the art that was given to Scene.clear`);
  return layout;
}
