// A scene's nodes as a display sees them. The twin of hardware/renderer/shapes.c.

import { numberAt } from "../bytes/little-endian.js";
import { ART_SCALE, Entry, entryOf, type Image, Part } from "./art.js";
import { Font } from "./font.js";
import type { Region } from "./region.js";
import { Field, Flag, Kind, type SceneData } from "./scene-format.js";

/** A visible node, at its place on the display. */
export interface Shape extends Region {
  readonly kind: Kind;
  readonly colour: number;
  /** As `Field.Data`, but a bar's filled width is in display pixels. */
  readonly data: number;
  /** Bar: the colour of the empty part. Sprite, text and tiles: display pixels across one pixel of art. */
  readonly style: number;
  /** Text and tiles: the size of a character or a tile, in pixels of art. */
  readonly cellWidth: number;
  readonly cellHeight: number;
}

/**
 * One shape for each node, or undefined for a hidden one. `shift` is 0 at full size and 1 at half size, where a
 * display pixel shows the screen pixel at twice its coordinates.
 */
export function shapesOf(scene: SceneData, shift: number): (Shape | undefined)[] {
  const { nodes } = scene;
  const shapes: (Shape | undefined)[] = [];
  let anchor = 0;
  for (let node = 0; node < scene.count * Field.Count; node += Field.Count) {
    let x = nodes[node + Field.X];
    let y = nodes[node + Field.Y];
    if (nodes[node] & Flag.Attached) {
      x += nodes[anchor + Field.X];
      y += nodes[anchor + Field.Y];
    } else {
      anchor = node;
    }
    shapes.push((nodes[node] | nodes[anchor]) & Flag.Hidden ? undefined : shapeOf(scene, node, x, y, shift));
  }
  return shapes;
}

function shapeOf({ nodes, pool, art }: SceneData, node: number, x: number, y: number, shift: number): Shape {
  const toDisplay = (screen: number) => (screen + shift) >> shift;
  const shape = {
    kind: nodes[node] & Kind.Mask,
    left: toDisplay(x),
    top: toDisplay(y),
    right: toDisplay(x + nodes[node + Field.Width]),
    bottom: toDisplay(y + nodes[node + Field.Height]),
    colour: nodes[node + Field.Colour],
    data: nodes[node + Field.Data],
    style: nodes[node + Field.Style],
    cellWidth: 0,
    cellHeight: 0,
  };
  if (shape.kind === Kind.Box) return shape;
  if (shape.kind === Kind.Bar) {
    shape.data = Math.max(0, Math.min(toDisplay(x + shape.data), shape.right) - shape.left);
    return shape;
  }

  shape.style = (shape.style * ART_SCALE) >> shift;
  if (shape.kind === Kind.Sprite) {
    const entry = checkedEntry(art, shape.data);
    shape.left += art[entry + Entry.Left] * shape.style;
    shape.top += art[entry + Entry.Top] * shape.style;
    shape.right = shape.left + art[entry + Entry.Width] * shape.style;
    shape.bottom = shape.top + art[entry + Entry.Height] * shape.style;
  } else if (shape.kind === Kind.Text) {
    shape.cellWidth = Font.Advance;
    shape.cellHeight = Font.Rows;
  } else {
    shape.cellWidth = shape.cellHeight = art[checkedEntry(art, pool[shape.data]) + Entry.Width];
  }
  return shape;
}

/** Each character of a text or tile of a map, in the order of their bytes in the pool. */
export function cellsOf(shape: Shape): Region[] {
  const width = shape.cellWidth * shape.style;
  const height = shape.cellHeight * shape.style;
  const cells: Region[] = [];
  for (let top = shape.top; top < shape.bottom; top += height) {
    for (let left = shape.left; left < shape.right; left += width) {
      cells.push({ left, top, right: left + width, bottom: top + height });
    }
  }
  return cells;
}

export function checkedEntry(art: Uint8Array, image: Image): number {
  if (image >= 0 && image < numberAt(art, Part.ImageCount, 2)) return entryOf(image);
  throw new RangeError(`image ${image} is not in the art that was given to Scene.clear`);
}
