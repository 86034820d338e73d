// The twin of hardware/engine/drawing.c. A group gets a node for each slot, every `stride` words from `first`.

import { needArrays, needIntegers, needShorts, needWhole } from "../../bytes/argument-checks.js";
import { Field, Flag, Kind } from "../../graphics/scene-format.js";
import { Limit, ParticleField } from "./format.js";
import { slotsOf } from "./member.js";

/** Far off the screen, and still far from where a node's 16 bits would wrap round. */
const FAR = 0x3fff;

function sine(step: number): number {
  return Math.round(256 * Math.sin((2 * Math.PI * step) / Limit.CircleSteps));
}

function artPixels(length: number, scale: number): number {
  return (length * scale) >> Limit.ScaleShift;
}

function toScreen(corner: number, pixels: number): number {
  return Math.max(-FAR, Math.min(FAR, corner + 2 * pixels));
}

function needRun(first: number, stride: number, nodes: Int16Array, count: number): void {
  needWhole(0, 0x7fff, first);
  needWhole(Field.Count, 0xff, stride);
  needArrays("Int16Array", count === 0 ? first : first + (count - 1) * stride + Field.Count, nodes);
}

function needCamera(left: number, top: number, scale: number): void {
  needWhole(-Limit.Corner, Limit.Corner, left, top);
  needWhole(0, Limit.Scale, scale);
}

/** `nodeOf` gives a node's words in the order of `Field`, or nothing for a hidden one. */
function writeNodes(
  first: number,
  stride: number,
  nodes: Int16Array,
  count: number,
  hidden: number,
  nodeOf: (index: number) => number[] | undefined,
): void {
  for (let index = 0; index < count; index++)
    nodes.set(nodeOf(index) ?? [hidden | Flag.Hidden], first + index * stride);
}

/** With a `hop`, a sprite rises by a pixel of art on every other stretch of that length. */
export function writeSprites(
  serials: Int32Array,
  x: Int16Array,
  y: Int16Array,
  kinds: Uint8Array,
  first: number,
  stride: number,
  nodes: Int16Array,
  left: number,
  top: number,
  scale: number,
  image: number,
  zoom: number,
  tint: number,
  hop: number,
): void {
  const slots = slotsOf(serials, x, y);
  needArrays("Uint8Array", slots, kinds);
  needRun(first, stride, nodes, slots);
  needCamera(left, top, scale);
  needShorts(image, zoom, tint, hop);
  writeNodes(first, stride, nodes, slots, Kind.Sprite, (member) => {
    if (serials[member] === 0) return undefined;
    const rise = hop > 0 ? Math.floor((x[member] + y[member]) / hop) & 1 : 0;
    const screenX = toScreen(left, artPixels(x[member], scale));
    const screenY = toScreen(top, artPixels(y[member], scale) - rise);
    return [Kind.Sprite, screenX, screenY, 0, 0, tint, image + kinds[member], zoom];
  });
}

/** A bar is full at the entry of `fulls` for its member's kind, or at the last. Any value above 0 shows. */
export function writeBars(
  serials: Int32Array,
  kinds: Uint8Array,
  values: Int32Array,
  fulls: Int32Array,
  first: number,
  stride: number,
  nodes: Int16Array,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: number,
  empty: number,
): void {
  const slots = slotsOf(serials);
  needArrays("Uint8Array", slots, kinds);
  needArrays("Int32Array", slots, values);
  needArrays("Int32Array", 1, fulls);
  needRun(first, stride, nodes, slots);
  needShorts(left, top);
  needWhole(0, 0x7fff, width);
  needShorts(height, colour, empty);
  const kind = Kind.Bar | Flag.Attached;
  writeNodes(first, stride, nodes, slots, kind, (member) => {
    if (serials[member] === 0) return undefined;
    const full = Math.max(1, fulls[Math.min(kinds[member], fulls.length - 1)]);
    const value = Math.max(0, Math.min(full, values[member]));
    return [
      kind,
      left,
      top,
      width,
      height,
      colour,
      2 * Math.ceil((value * ((width + 1) >> 1)) / full),
      empty,
    ];
  });
}

/** A value of 0 shows nothing, 1 shows `image`, 2 the next, and so on. */
export function writeBadges(
  serials: Int32Array,
  values: Uint8Array,
  first: number,
  stride: number,
  nodes: Int16Array,
  left: number,
  top: number,
  image: number,
  zoom: number,
  tint: number,
): void {
  const slots = slotsOf(serials);
  needArrays("Uint8Array", slots, values);
  needRun(first, stride, nodes, slots);
  needShorts(left, top, image, zoom, tint);
  const kind = Kind.Sprite | Flag.Attached;
  writeNodes(first, stride, nodes, slots, kind, (member) =>
    serials[member] === 0 || values[member] === 0
      ? undefined
      : [kind, left, top, 0, 0, tint, image + values[member] - 1, zoom],
  );
}

/** Each particle is drawn from its age alone: as one sprite on its way, or as a circle of `dots`, if there are any. */
export function writeParticles(
  starts: Int32Array,
  records: Int16Array,
  frames: Int16Array,
  now: number,
  stepMs: number,
  steps: number,
  flight: number,
  dots: number,
  first: number,
  stride: number,
  nodes: Int16Array,
  left: number,
  top: number,
  scale: number,
  zoom: number,
): void {
  const slots = slotsOf(starts);
  needArrays("Int16Array", slots * ParticleField.Count, records);
  needArrays("Int16Array", 1, frames);
  needIntegers(now);
  needWhole(1, 0x7fff, stepMs, steps, flight);
  needWhole(0, Limit.CircleSteps, dots);
  const each = Math.max(1, dots);
  needRun(first, stride, nodes, slots * each);
  needCamera(left, top, scale);
  needShorts(zoom);
  writeNodes(first, stride, nodes, slots * each, Kind.Sprite, (index) => {
    const particle = Math.floor(index / each);
    const at = particle * ParticleField.Count;
    const step = Math.floor(((now - starts[particle]) | 0) / stepMs);
    if (records[at + ParticleField.Kind] < 0 || step < 0 || step >= steps) return undefined;
    const flown = (field: ParticleField) =>
      Math.floor((records[at + field] * Math.min(step + 1, flight)) / flight);
    const turn = Math.floor(((index % each) * Limit.CircleSteps) / each);
    const pixels = (place: ParticleField, reach: ParticleField, angle: number) =>
      dots === 0
        ? artPixels(records[at + place] + flown(reach), scale)
        : artPixels(records[at + place], scale) +
          ((artPixels(flown(ParticleField.ReachX), scale) * sine(angle) + 128) >> 8);
    const x = toScreen(left, pixels(ParticleField.X, ParticleField.ReachX, turn + Limit.CircleSteps / 4));
    const y = toScreen(top, pixels(ParticleField.Y, ParticleField.ReachY, turn));
    const image = frames[(records[at + ParticleField.Kind] * steps + step) % frames.length];
    return [Kind.Sprite, x, y, 0, 0, records[at + ParticleField.Tint], image, zoom];
  });
}
