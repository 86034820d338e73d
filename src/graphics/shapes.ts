// A scene's nodes as a display sees them. The twin of hardware/renderer/shapes.c.

import { numberAt } from "../bytes/little-endian.js";
import { layoutOf } from "./art-format.js";
import { Font } from "./font.js";
import { grown, intersection, isEmpty, type Region } from "./region.js";
import {
  DOT,
  Field,
  Flag,
  Grid,
  Kind,
  MAX_CORNERS,
  MAX_NODES,
  MAX_ZOOM,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  type SceneData,
} from "./scene-format.js";
import { cosine, sine, Turn } from "./turns.js";

/** Dots from a polygon's place to a corner. */
const MAX_REACH = 8191;

/** A visible node, with its fields, and the part of the display that it covers. */
export interface Shape extends Region {
  readonly kind: Kind;
  /** Its `Flag`s for sprites. */
  readonly flags: number;
  /** Its place on the display, which may be off it. For a bar, `x` is where the filled part ends. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly colour: number;
  readonly data: number;
  readonly style: number;
  /** Display pixels across a dot. */
  readonly dot: number;
  /** Its bytes of the pool. */
  readonly bytes: Uint8Array;
}

/**
 * One shape for each node, or undefined for one that is hidden, off the screen or invalid. `shift` is 0 at full size
 * and 1 at half size, where a display pixel shows the screen pixel at twice its coordinates.
 */
export function shapesOf(scene: SceneData, shift: number): (Shape | undefined)[] {
  const { nodes } = scene;
  const shapes: (Shape | undefined)[] = [];
  const end = Math.min(scene.count, MAX_NODES, Math.floor(nodes.length / Field.Count)) * Field.Count;
  let [anchor, cameraX, cameraY] = [0, 0, 0];
  for (let node = 0; node < end; node += Field.Count) {
    if ((nodes[node] & Flag.Kind) === Kind.Camera) [cameraX, cameraY] = nodes.subarray(node + Field.X);
    if (!(nodes[node] & Flag.Attached)) anchor = node;
    const x = nodes[node + Field.X] + (anchor === node ? 0 : nodes[anchor + Field.X]) - cameraX;
    const y = nodes[node + Field.Y] + (anchor === node ? 0 : nodes[anchor + Field.Y]) - cameraY;
    shapes.push((nodes[node] | nodes[anchor]) & Flag.Hidden ? undefined : shapeOf(scene, node, x, y, shift));
  }
  return shapes;
}

type Unplaced = { -readonly [Name in Exclude<keyof Shape, keyof Region>]: Shape[Name] };

function shapeOf(scene: SceneData, node: number, x: number, y: number, shift: number): Shape | undefined {
  const [word, , , width, height, colour, data, style] = scene.nodes.subarray(node);
  const kind: Kind = word & Flag.Kind;
  const flags = word & (Flag.FlipX | Flag.FlipY | Flag.Centred);
  const length = poolBytesOf(kind, width, height);
  if (length === undefined || (length > 0 && (data < 0 || data + length > scene.pool.length)))
    return undefined;
  const bytes = scene.pool.slice(data, data + length);
  const shape = { kind, flags, x, y, width, height, colour, data, style, dot: DOT >> shift, bytes };
  const place = placeOf(scene.art, shape, shift);
  return place && !isEmpty(intersection(place, displayOf(shift))) ? { ...shape, ...place } : undefined;
}

export function displayOf(shift: number): Region {
  return { left: 0, top: 0, right: SCREEN_WIDTH >> shift, bottom: SCREEN_HEIGHT >> shift };
}

/** Undefined if the node cannot be. */
function poolBytesOf(kind: Kind, width: number, height: number): number | undefined {
  switch (kind) {
    case Kind.Text:
      return width > 0 ? width : undefined;
    case Kind.Tiles:
      return width > 0 && height > 0 ? Grid.Cells + 2 * width * height : undefined;
    case Kind.Polygon:
    case Kind.PolygonOutline:
      return width >= 2 && width <= MAX_CORNERS ? 4 * width : undefined;
    case Kind.Box:
    case Kind.BoxOutline:
    case Kind.Bar:
    case Kind.Sprite:
    case Kind.Circle:
    case Kind.CircleOutline:
      return 0;
    case Kind.Map:
    case Kind.Camera:
      return undefined;
    default:
      return unknownKind(kind);
  }
}

/** A cartridge may have written any number. In the source, a kind that a switch lacks is a compile error here. */
export function unknownKind(_kind: never): undefined {
  return undefined;
}

/** Also turns the shape's `x` and `y` from screen pixels into the display's. */
function placeOf(art: Uint8Array, shape: Unplaced, shift: number): Region | undefined {
  const { kind, width, height, dot } = shape;
  const toDisplay = (screen: number) => (screen + shift) >> shift;
  const display = displayOf(shift);
  if (kind === Kind.Box || kind === Kind.BoxOutline || kind === Kind.Bar) {
    const { x, y } = shape;
    const box = {
      left: toDisplay(x),
      top: toDisplay(y),
      right: toDisplay(x + width),
      bottom: toDisplay(y + height),
    };
    // An outline's side that is off the display stays off it.
    const place = intersection(box, grown(display, kind === Kind.BoxOutline ? dot : 0));
    shape.x = kind === Kind.Bar ? Math.max(place.left, Math.min(toDisplay(x + shape.data), place.right)) : 0;
    shape.y = 0;
    return place;
  }
  const dots = dotsOf(art, shape);
  if (!dots || Math.max(Math.abs(shape.x), Math.abs(shape.y)) > 0x7fff) return undefined;
  const x = toDisplay(shape.x);
  const y = toDisplay(shape.y);
  Object.assign(shape, { x, y });
  const [left, top, right, bottom] = dots.map((edge, at) => (at % 2 ? y : x) + edge * dot);
  return intersection({ left, top, right, bottom }, display);
}

/** The left, top, right and bottom of what it may paint, in dots from its place. A centred sprite's place moves. */
function dotsOf(art: Uint8Array, shape: Unplaced): number[] | undefined {
  const { kind, flags, width, height, style: zoom, bytes } = shape;
  if (kind === Kind.Circle || kind === Kind.CircleOutline)
    return width >= 0 ? [-width, -width, width + 1, width + 1] : undefined;
  if (kind === Kind.Polygon || kind === Kind.PolygonOutline) {
    const corners = cornersIn(bytes);
    if (corners.flat().some((dots) => Math.abs(dots) > MAX_REACH)) return undefined;
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
  }
  if (zoom < 1 || zoom > MAX_ZOOM) return undefined;
  const zoomed = (edges: number[]) => edges.map((edge) => edge * zoom);
  if (kind === Kind.Text) return zoomed([0, 0, width * Font.Advance, Font.Rows]);
  if (kind === Kind.Tiles) {
    const reach = overhangOfTiles(shape);
    if (bytes[Grid.CellWidth] === 0 || bytes[Grid.CellHeight] === 0) return undefined;
    return zoomed([
      -reach,
      -reach,
      width * bytes[Grid.CellWidth] + reach,
      height * bytes[Grid.CellHeight] + reach,
    ]);
  }

  const image = layoutOf(art, shape.data);
  if (!image) return undefined;
  const [across, down] = zoomed([image.fullWidth, image.fullHeight]);
  if (flags & Flag.Centred) {
    shape.x -= (across >> 1) * DOT;
    shape.y -= (down >> 1) * DOT;
  }
  if (width !== 0) {
    const [cos, sin] = [cosine(width), sine(width)].map(Math.abs);
    const wide = ((across * cos + down * sin) >> Turn.SineShift) + 2;
    const tall = ((across * sin + down * cos) >> Turn.SineShift) + 2;
    return [(across - wide) >> 1, (down - tall) >> 1, (across + wide + 1) >> 1, (down + tall + 1) >> 1];
  }
  const left = flags & Flag.FlipX ? image.fullWidth - image.left - image.width : image.left;
  const top = flags & Flag.FlipY ? image.fullHeight - image.top - image.height : image.top;
  return zoomed([left, top, left + image.width, top + image.height]);
}

export function overhangOfTiles({ bytes }: Pick<Shape, "bytes">): number {
  return numberAt(bytes, Grid.Overhang, 2) & 511;
}

export function cornersIn(bytes: Uint8Array): [x: number, y: number][] {
  const short = (at: number) => ((bytes[at] | (bytes[at + 1] << 8)) << 16) >> 16;
  return Array.from({ length: bytes.length / 4 }, (_, corner) => [short(4 * corner), short(4 * corner + 2)]);
}

/** Where a text's character or a grid's cell is on the display. */
export function cellOf({ kind, x, y, width: columns, style, dot, bytes }: Shape, index: number): Region {
  const width = (kind === Kind.Text ? Font.Advance : bytes[Grid.CellWidth]) * style * dot;
  const height = (kind === Kind.Text ? Font.Rows : bytes[Grid.CellHeight]) * style * dot;
  const left = x + (index % columns) * width;
  const top = y + Math.floor(index / columns) * height;
  return { left, top, right: left + width, bottom: top + height };
}

export function tileOf({ bytes }: Shape, index: number): number {
  return numberAt(bytes, Grid.Cells + 2 * index, 2);
}
