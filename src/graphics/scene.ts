import { kernels as bytes } from "../bytes/kernels.js";
import { ART_SCALE, Entry, entryOf, FONT_ONLY, type Image, imageCount } from "./art.js";
import { BEYOND_ASCII, Font } from "./font.js";
import { kernels } from "./kernels.js";
import { Colour } from "./palette.js";
import {
  Field,
  Flag,
  Kind,
  MAX_NODES,
  MAX_ZOOM,
  POOL_BYTES,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  type SceneData,
} from "./scene-format.js";

/** A handle to something in the scene, good until `clear` or `truncate` removes it. */
export type SceneNode = number;

/** A character's size in screen pixels, at zoom 1. */
export const enum Character {
  Width = Font.Advance * 2,
  Height = Font.Rows * 2,
}

/** Something that keeps a run of nodes up to date by itself, such as a group of sprites. */
export interface Binding {
  readonly count: number;
  /** Writes every field of its nodes, which start at `first`. */
  write(nodes: Int16Array, first: SceneNode): void;
}

interface Bound {
  readonly binding: Binding;
  readonly first: SceneNode;
  readonly earlier: Bound | undefined;
}

const FIRST_NODES = 32;
const FIRST_POOL_BYTES = 256;
/** Each table that is outgrown is garbage, so there are few. */
const GROWTH = 4;

/**
 * What is on the 640×480 screen, as a table of nodes, like the sprite memory of a video chip. Later nodes
 * cover earlier ones. Nothing here paints: a display compares the table with the one that it last
 * showed, node by node. So writing a value again costs no pixels, and nor does laying out the same screen again.
 */
export class Scene implements SceneData {
  // XS finds a property by walking a list, so the most used come first.
  /** It and `pool` grow with the picture, so each is good only until the next node is added. */
  nodes = new Int16Array(FIRST_NODES * Field.Count);
  count = 0;
  pool = new Uint8Array(FIRST_POOL_BYTES);
  /** @internal The last binding, if any. */
  bound: Bound | undefined = undefined;
  art = FONT_ONLY;
  dim = 0;
  /** @internal The PNG files of the game that is drawing, which `clear` takes unless it is given other art. */
  gameArt = FONT_ONLY;
  /** @internal The last character drawn that the font lacks, or 0. */
  missingCharCode = 0;
  /** @internal The last text that was too long for its node. */
  cutText = "";
  #poolUsed = 0;

  constructor() {
    this.clear(Colour.Black);
    // Every game is lent this one object, so none may put methods of its own on it.
    Object.seal(this);
  }

  /** @internal Gives back the memory that the last game's picture took. */
  shrink(): void {
    this.nodes = new Int16Array(FIRST_NODES * Field.Count);
    this.pool = new Uint8Array(FIRST_POOL_BYTES);
    this.gameArt = FONT_ONLY;
    this.missingCharCode = 0;
    this.cutText = "";
    this.clear(Colour.Black);
  }

  /** Removes everything, and returns the background. Images are taken from `art` from now on. */
  clear(background: Colour, art: Uint8Array = this.gameArt): SceneNode {
    if (!(art instanceof Uint8Array)) throw new TypeError("clear takes a colour, and no image");
    this.count = 0;
    this.bound = undefined;
    this.#poolUsed = 0;
    this.art = art;
    this.dim = 0;
    return this.box(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, background);
  }

  /** Removes the nodes added since `this.count` was `count`, such as a dialogue over a game. */
  truncate(count: number): void {
    while (this.bound && this.bound.first >= count * Field.Count) this.bound = this.bound.earlier;
    while (this.count > count) {
      const node = --this.count * Field.Count;
      const kind = this.nodes[node + Field.Kind] & Kind.Mask;
      if (kind === Kind.Text || kind === Kind.Tiles) this.#poolUsed = this.nodes[node + Field.Data];
    }
  }

  /** A solid rectangle. Moving or resizing it repaints only its edges. */
  box(x: number, y: number, width: number, height: number, colour: Colour): SceneNode {
    return this.#add(Kind.Box, x, y, width, height, colour, 0, 0);
  }

  /** A gauge, full until `setFill` says otherwise. */
  bar(x: number, y: number, width: number, height: number, full: Colour, empty: Colour): SceneNode {
    return this.#add(Kind.Bar, x, y, width, height, full, width, empty);
  }

  /** `x` and `y` are the image's top-left corner. `tint` colours its `*` pixels. */
  sprite(x: number, y: number, image: Image, zoom = 1, tint = Colour.White): SceneNode {
    this.#checkImage(image, zoom);
    return this.#add(Kind.Sprite, x, y, 0, 0, tint, image, zoom);
  }

  /** One line of text, with room for `columns` characters. */
  text(
    x: number,
    y: number,
    text: string,
    colour: Colour,
    zoom = 1,
    columns = bytes.lengthOf(asText(text)),
  ): SceneNode {
    if (zoom !== (zoom & MAX_ZOOM) || zoom === 0) throw zoomError(zoom);
    const start = this.#reserve(columns);
    const width = columns * Character.Width * zoom;
    const node = this.#add(Kind.Text, x, y, width, Character.Height * zoom, colour, start, zoom);
    this.#write(start, columns | 0, asText(text));
    return node;
  }

  centredText(centreX: number, y: number, text: string, colour: Colour, zoom = 1): SceneNode {
    // An even X keeps the glyphs on the pixel grid of the art.
    return this.text(
      (centreX - ((bytes.lengthOf(asText(text)) * Character.Width * zoom) >> 1)) & ~1,
      y,
      text,
      colour,
      zoom,
    );
  }

  /** A grid of images, row by row. They are among the art's first 256, square, alike in size and opaque. */
  tiles(x: number, y: number, columns: number, images: ArrayLike<Image>, zoom = 1): SceneNode {
    this.#checkImage(images[0], zoom);
    const side = this.art[entryOf(images[0]) + Entry.Width] * ART_SCALE * zoom;
    const start = this.#reserve(images.length);
    this.pool.set(images, start);
    return this.#add(Kind.Tiles, x, y, columns * side, (images.length / columns) * side, 0, start, zoom);
  }

  /** @internal Adds a binding's nodes. The console has it write them after each `draw`. */
  bind(binding: Binding): void {
    const first = this.count * Field.Count;
    const count = this.count + binding.count;
    if (count * Field.Count > this.nodes.length) this.#grow(count);
    this.count = count;
    this.bound = { binding, first, earlier: this.bound };
    binding.write(this.nodes, first);
  }

  /** @internal */
  refresh(): void {
    for (let bound = this.bound; bound; bound = bound.earlier) bound.binding.write(this.nodes, bound.first);
  }

  /** Makes a node follow the last one before it that is not attached: its place is then an offset from that. */
  attach(node: SceneNode): SceneNode {
    this.nodes[node + Field.Kind] |= Flag.Attached;
    return node;
  }

  move(node: SceneNode, x: number, y: number): void {
    const nodes = this.nodes;
    nodes[node + Field.X] = x;
    nodes[node + Field.Y] = y;
  }

  show(node: SceneNode, visible: boolean): void {
    if (visible) this.nodes[node] &= ~Flag.Hidden;
    else this.nodes[node] |= Flag.Hidden;
  }

  /** For a box or a bar. */
  resize(node: SceneNode, width: number, height: number): void {
    const nodes = this.nodes;
    nodes[node + Field.Width] = width;
    nodes[node + Field.Height] = height;
  }

  setColour(node: SceneNode, colour: Colour): void {
    this.nodes[node + Field.Colour] = colour;
  }

  setImage(sprite: SceneNode, image: Image): void {
    this.nodes[sprite + Field.Data] = image;
  }

  /** Moves a sprite, sets its image and its tint, and shows it, for less than those four calls cost. */
  setSprite(sprite: SceneNode, x: number, y: number, image: Image, tint: Colour): void {
    const nodes = this.nodes;
    nodes[sprite] &= ~Flag.Hidden;
    nodes[sprite + Field.X] = x;
    nodes[sprite + Field.Y] = y;
    nodes[sprite + Field.Data] = image;
    nodes[sprite + Field.Colour] = tint;
  }

  setFill(bar: SceneNode, width: number): void {
    this.nodes[bar + Field.Data] = width;
  }

  /** Cuts or pads `text` to the node's columns. */
  setText(node: SceneNode, text: string): void {
    const columns = this.#columns(node);
    this.#write(this.nodes[node + Field.Data], columns, asText(text));
  }

  /** Shows a whole number from 0 up, against the node's right edge. It makes no string, so no garbage. */
  setNumber(node: SceneNode, value: number): void {
    const pool = this.pool;
    const start = this.nodes[node + Field.Data];
    let at = start + this.#columns(node);
    let rest = value;
    do {
      pool[--at] = Font.Zero + (rest % 10);
      rest = (rest / 10) | 0;
    } while (rest > 0 && at > start);
    // A number that does not fit shows as all nines.
    if (rest > 0) pool.fill(Font.Zero + 9, start, start + this.#columns(node));
    else pool.fill(Font.Space, start, at);
  }

  #write(start: number, columns: number, text: string): void {
    if (bytes.lengthOf(text) > columns) this.cutText = text;
    this.missingCharCode =
      kernels.writeGlyphs(this.pool, start, columns, text, BEYOND_ASCII) || this.missingCharCode;
  }

  #checkImage(image: Image, zoom: number): void {
    if (!(image >= 0 && image < imageCount(this.art)))
      throw new RangeError(`image ${image} is not in the art that was given to Scene.clear`);
    if (!(zoom >= 1 && zoom <= MAX_ZOOM)) throw zoomError(zoom);
  }

  #columns(text: SceneNode): number {
    const nodes = this.nodes;
    if ((nodes[text] & Kind.Mask) !== Kind.Text) throw new TypeError("this node is not a text");
    return (nodes[text + Field.Width] / (Character.Width * nodes[text + Field.Style])) | 0;
  }

  #reserve(length: number): number {
    const start = this.#poolUsed;
    const end = start + length;
    if (end > this.pool.length) {
      if (end > POOL_BYTES) throw new RangeError(`a scene holds ${POOL_BYTES} characters and tiles`);
      const pool = new Uint8Array(Math.min(2 * end, POOL_BYTES));
      pool.set(this.pool);
      this.pool = pool;
    }
    this.#poolUsed = end;
    return start;
  }

  #grow(count: number): Int16Array {
    if (count > MAX_NODES)
      throw new RangeError(
        `a scene holds ${MAX_NODES} nodes: add each once, when \`fresh\`, and then move it`,
      );
    const nodes = new Int16Array(Math.min(GROWTH * count, MAX_NODES) * Field.Count);
    nodes.set(this.nodes.subarray(0, this.count * Field.Count));
    this.nodes = nodes;
    return nodes;
  }

  #add(
    kind: Kind,
    x: number,
    y: number,
    width: number,
    height: number,
    colour: Colour,
    data: number,
    style: number,
  ): SceneNode {
    const node = this.count * Field.Count;
    const nodes = node < this.nodes.length ? this.nodes : this.#grow(this.count + 1);
    this.count++;
    kernels.writeNode(
      node,
      nodes,
      kind,
      x | 0,
      y | 0,
      width | 0,
      height | 0,
      colour | 0,
      data | 0,
      style | 0,
    );
    return node;
  }
}

/** A game may give a number. On XS, converting what is a string already would copy it. */
function asText(text: unknown): string {
  return typeof text === "string" ? text : `${text}`;
}

function zoomError(zoom: number): RangeError {
  return new RangeError(`a zoom is a whole number from 1 to ${MAX_ZOOM}, not ${zoom}`);
}
