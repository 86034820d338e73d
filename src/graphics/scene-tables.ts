// Writes nodes and texts into a scene's tables, and grows those. As methods, a game could call these or, if they were
// private, each would take a slot of a board's heap.
import { kernels as bytes } from "../bytes/kernels.js";
import { kernels } from "./kernels.js";
import { Colour } from "./palette.js";
import type { Scene, SceneNode } from "./scene.js";
import { checkedPlace, checkedSize, described, KIND_NAMES } from "./scene-checks.js";
import { Field, Flag, Kind, MAX_NODES, POOL_BYTES } from "./scene-format.js";

/** Sets of kinds, a bit for each. */
export const enum Kinds {
  Any = -1,
  Sprite = 1 << Kind.Sprite,
  Text = 1 << Kind.Text,
  Bar = 1 << Kind.Bar,
  Sized = (1 << Kind.Box) | (1 << Kind.BoxOutline) | Bar,
  Seen = ~((1 << Kind.Map) | (1 << Kind.Camera)),
  Pooled = Text | (1 << Kind.Tiles) | (1 << Kind.Polygon) | (1 << Kind.PolygonOutline),
}

/** Each table that is outgrown is garbage, so there are few. A group that comes whole gets no spare room. */
const GROWTH = 3;

export function writeText(scene: Scene, start: number, columns: number, text: string): void {
  if (bytes.lengthOf(text) > columns) scene.cutText = text;
  scene.missingCharCode =
    kernels.writeGlyphs(scene.pool, start, columns, text, scene.glyphs) || scene.missingCharCode;
}

export function checkedKind(scene: Scene, node: SceneNode, kinds: Kinds, call: string): Kind {
  if (node !== (node & -Field.Count) || node < 0 || node >= scene.count * Field.Count)
    throw new TypeError(
      `${call} takes a node that is in the scene, as scene.sprite gives, not ${described(node)}`,
    );
  const kind: Kind = scene.nodes[node] & Flag.Kind;
  if ((1 << kind) & kinds) return kind;
  throw new TypeError(`${call} does not work on ${KIND_NAMES[kind]}`);
}

export function makeRoom(scene: Scene, length: number): void {
  const end = scene.poolUsed + length;
  if (end <= scene.pool.length) return;
  if (end > POOL_BYTES)
    throw new RangeError(
      `a scene has ${POOL_BYTES} bytes for its texts, tiles and polygons: 1 a character, 2 a tile and 4 a corner`,
    );
  const pool = new Uint8Array(Math.min(end + Math.min(end, 1024), POOL_BYTES));
  pool.set(scene.pool);
  scene.pool = pool;
}

export function makeNodes(scene: Scene, more: number): void {
  const count = scene.count + more;
  if (count * Field.Count <= scene.nodes.length) return;
  if (count > MAX_NODES)
    throw new RangeError(
      `a scene holds ${MAX_NODES} nodes: start \`draw\` with scene.clear, or add each node once`,
    );
  const nodes = new Int16Array(Math.min(GROWTH * scene.count + more, MAX_NODES) * Field.Count);
  nodes.set(scene.nodes);
  scene.nodes = nodes;
}

/** Through `box`, which is C. */
export function addUnseen(scene: Scene, kind: Kind, x: number, y: number): SceneNode {
  const node = scene.box(x, y, 0, 0, Colour.Black);
  scene.nodes[node] = kind;
  return node;
}

export function addBox(
  scene: Scene,
  kind: Kind,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
): SceneNode {
  return addNode(scene, kind, x, y, checkedSize("width", width), checkedSize("height", height), colour, 0, 0);
}

export function addCorners(
  scene: Scene,
  kind: Kind,
  x: number,
  y: number,
  corners: number[],
  colour: Colour,
): SceneNode {
  makeRoom(scene, 2 * corners.length);
  const node = addDotted(scene, kind, x, y, corners.length / 2, colour, scene.poolUsed);
  for (const dots of corners) scene.pool.set([dots, dots >> 8], scene.reserve(2));
  return node;
}

/** At an even place, so that shapes which should meet do. */
export function addDotted(
  scene: Scene,
  kind: Kind,
  x: number,
  y: number,
  width: number,
  colour: Colour,
  data: number,
): SceneNode {
  return addNode(
    scene,
    kind,
    checkedPlace("x", x) & ~1,
    checkedPlace("y", y) & ~1,
    width,
    0,
    colour,
    data,
    0,
  );
}

export function addNode(
  scene: Scene,
  kind: Kind,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
  data: number,
  style: number,
): SceneNode {
  const left = checkedPlace("x", x);
  const top = checkedPlace("y", y);
  const index = scene.paletteIndex(colour);
  makeNodes(scene, 1);
  const node = scene.count++ * Field.Count;
  const { nodes } = scene;
  nodes[node] = kind;
  nodes[node + Field.X] = left;
  nodes[node + Field.Y] = top;
  nodes[node + Field.Width] = width;
  nodes[node + Field.Height] = height;
  nodes[node + Field.Colour] = index;
  nodes[node + Field.Data] = data;
  nodes[node + Field.Style] = style;
  return node;
}
