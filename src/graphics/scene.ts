import { kernels as bytes } from "../bytes/kernels.js";
import { FONT_ONLY } from "./art.js";
import { type Image, overhangOf } from "./art-format.js";
import { cornersOf, dotsBetween } from "./corners.js";
import { BEYOND_ASCII, Font } from "./font.js";
import { kernels, sceneCalls } from "./kernels.js";
import { OwnColours } from "./own-colours.js";
import { CONSOLE_COLOURS, Colour, OWN_COLOUR } from "./palette.js";
import {
  checkedAngle,
  checkedCamera,
  checkedImage,
  checkedNumber,
  checkedPlace,
  checkedSize,
  checkedZoom,
  described,
} from "./scene-checks.js";
import { Field, Flag, Grid, Kind, SCREEN_HEIGHT, SCREEN_WIDTH, type SceneData } from "./scene-format.js";
import {
  addBox,
  addCorners,
  addDotted,
  addNode,
  addUnseen,
  checkedKind,
  Kinds,
  makeNodes,
  makeRoom,
  writeText,
} from "./scene-tables.js";
import { ShownMap } from "./shown-map.js";
import type { Layered, TileLayer } from "./tile-layer.js";

/** A handle to something in the scene, good until `clear` or `truncate` removes it. An `Image` is not one. */
export type SceneNode = number & { readonly handleOf?: "node" };

/** A character's size in screen pixels, at zoom 1. */
export const enum Character {
  Width = Font.Advance * 2,
  Height = Font.Rows * 2,
}

export interface SpriteOptions {
  /** Places the image by its centre, and not by its top-left corner. */
  readonly centred?: boolean;
  /** Swaps left and right. */
  readonly flipX?: boolean;
  /** Swaps top and bottom. */
  readonly flipY?: boolean;
  /** Degrees clockwise, about the image's centre, after any flip. */
  readonly angle?: number;
  /** A whole number of times its size. */
  readonly zoom?: number;
  /** The colour of its tinted pixels. */
  readonly tint?: Colour;
}

const SPRITE_OPTIONS = Object.freeze(["centred", "flipX", "flipY", "angle", "zoom", "tint"]);

/** Something that keeps a run of nodes up to date by itself, such as a group of sprites. */
export interface Binding {
  readonly count: number;
  /** Writes its nodes, which start at `first`. */
  write(nodes: Int16Array, first: SceneNode): void;
}

/** A link in the list of a scene's bindings, from the last. */
export interface Bound {
  readonly binding: Binding;
  readonly first: SceneNode;
  readonly earlier: Bound | undefined;
}

const FIRST_NODES = 32;
const FIRST_POOL_BYTES = 256;
const NO_COLOURS = new Uint8Array(0);

/**
 * What is on the 640×480 screen, as a table of nodes, like the sprite memory of a video chip. Later nodes
 * cover earlier ones. Nothing here paints: a display compares the table with the one that it last
 * showed, node by node. So writing a value again costs no pixels, and nor does laying out the same screen again.
 */
export class Scene implements SceneData {
  // hardware/engine/scene-calls.h finds the fields down to `glyphs` by their order.
  /** @internal It and `pool` grow with the picture, so each is good only until the next node is added. */
  nodes = new Int16Array(FIRST_NODES * Field.Count);
  /** How many nodes there are, for `truncate`. */
  count = 0;
  /** @internal */
  art = FONT_ONLY;
  /** @internal */
  pool = new Uint8Array(FIRST_POOL_BYTES);
  /** @internal */
  poolUsed = 0;
  /** @internal The last binding, if any. */
  bound: Bound | undefined = undefined;
  /** Fades the picture, from 0 to `FULL_DIM`, which is black. */
  dim = 0;
  /** @internal */
  colours = NO_COLOURS;
  /** @internal The camera that new nodes come under, or 0. */
  lastCamera = 0;
  /** @internal The PNG files of the game that is drawing, which `clear` takes unless it is given other art. */
  gameArt = FONT_ONLY;
  /** @internal */
  readonly glyphs = BEYOND_ASCII;
  /** @internal The last character drawn that the font lacks, or 0. */
  missingCharCode = 0;
  /** @internal The last text that was too long for its node. */
  cutText = "";
  #ownColours: OwnColours | undefined;
  /** By their places among the bindings. */
  #shownMaps: ShownMap[] = [];

  constructor() {
    this.clear(Colour.Black);
    // Every game is lent this one object, so none may put methods of its own on it.
    Object.seal(this);
  }

  // XS finds a method by walking a list, so the most used come first.

  /** Moves any node. */
  move(node: SceneNode, x: number, y: number): void {
    const checked = checkedKind(this, node, Kinds.Any, "move") === Kind.Camera ? checkedCamera : checkedPlace;
    const left = checked("x", x);
    this.nodes[node + Field.Y] = checked("y", y);
    this.nodes[node + Field.X] = left;
  }

  /** `x` and `y` are the image's top-left corner, unless it is `centred`. */
  sprite(x: number, y: number, image: Image, options?: SpriteOptions): SceneNode;
  sprite(x: number, y: number, image: Image, zoom?: number, tint?: Colour): SceneNode;
  sprite(
    x: number,
    y: number,
    image: Image,
    look: number | SpriteOptions = 1,
    given = Colour.White,
  ): SceneNode {
    const options: SpriteOptions = typeof look === "object" && look !== null ? look : { zoom: look };
    const unknown = Object.keys(options).find((name) => !SPRITE_OPTIONS.includes(name));
    if (unknown !== undefined)
      throw new TypeError(`a sprite has no option "${unknown}"; it has ${SPRITE_OPTIONS.join(", ")}`);
    const { centred, flipX, flipY, angle = 0, zoom = 1, tint = given } = options;
    checkedImage(this.art, image);
    const kind = Kind.Sprite | flipsOf(flipX, flipY) | (centred ? Flag.Centred : 0);
    return addNode(this, kind, x, y, checkedAngle(angle), 0, tint, image, checkedZoom(zoom));
  }

  /** A solid rectangle. Moving or resizing it repaints only its edges. */
  box(x: number, y: number, width: number, height: number, colour: Colour): SceneNode {
    return addBox(this, Kind.Box, x, y, width, height, colour);
  }

  /** One line of text, with room for `columns` characters. */
  text(x: number, y: number, text: string, colour: Colour, zoom = 1, columns?: number): SceneNode {
    const string = asText(text);
    const room = columns === undefined ? bytes.lengthOf(string) : checkedSize("columns", columns);
    if (room < 0) throw new RangeError(`a text cannot have ${columns} columns`);
    makeRoom(this, room);
    const node = addNode(this, Kind.Text, x, y, room, 0, colour, this.poolUsed, checkedZoom(zoom));
    writeText(this, this.reserve(room), room, string);
    return node;
  }

  /** Removes everything, and returns the background. Images are taken from `art` from now on. */
  clear(background: Colour, art: Uint8Array = this.gameArt): SceneNode {
    if (!(art instanceof Uint8Array)) throw new TypeError("clear takes a colour, and no image");
    checkColour(background);
    if (art !== this.art) this.#forgetColours();
    this.count = this.poolUsed = this.dim = this.lastCamera = 0;
    this.bound = undefined;
    this.art = art;
    return addBox(this, Kind.Box, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, background);
  }

  /** Moves a sprite, sets its image and its tint, and shows it, for less than those four calls cost. */
  setSprite(sprite: SceneNode, x: number, y: number, image: Image, tint: Colour): void {
    checkedKind(this, sprite, Kinds.Sprite, "setSprite");
    this.move(sprite, x, y);
    this.setImage(sprite, image);
    this.setColour(sprite, tint);
    this.show(sprite, true);
  }

  show(node: SceneNode, visible: boolean): void {
    checkedKind(this, node, Kinds.Any, "show");
    if (visible) this.nodes[node] &= ~Flag.Hidden;
    else this.nodes[node] |= Flag.Hidden;
  }

  setColour(node: SceneNode, colour: Colour): void {
    checkedKind(this, node, Kinds.Seen, "setColour");
    this.nodes[node + Field.Colour] = this.paletteIndex(colour);
  }

  setImage(sprite: SceneNode, image: Image): void {
    checkedKind(this, sprite, Kinds.Sprite, "setImage");
    checkedImage(this.art, image);
    this.nodes[sprite + Field.Data] = image;
  }

  setFill(bar: SceneNode, width: number): void {
    checkedKind(this, bar, Kinds.Bar, "setFill");
    this.nodes[bar + Field.Data] = checkedPlace("width", width);
  }

  /** Shows a whole number against the node's right edge, or all nines if it does not fit. It makes no garbage. */
  setNumber(node: SceneNode, value: number): void {
    checkedKind(this, node, Kinds.Text, "setNumber");
    const columns = this.nodes[node + Field.Width];
    const whole = Math.trunc(checkedNumber("the value", value));
    const fits = Math.abs(whole) < 1e21 && `${whole}`.length <= columns;
    const text = fits ? `${whole}`.padStart(columns) : (whole < 0 ? "-" : "").padEnd(columns, "9");
    writeText(this, this.nodes[node + Field.Data], columns, text.slice(0, columns));
  }

  /** Cuts or pads `text` to the node's columns. */
  setText(node: SceneNode, text: string): void {
    checkedKind(this, node, Kinds.Text, "setText");
    writeText(this, this.nodes[node + Field.Data], this.nodes[node + Field.Width], asText(text));
  }

  /** For a box or a bar. */
  resize(node: SceneNode, width: number, height: number): void {
    checkedKind(this, node, Kinds.Sized, "resize");
    const across = checkedSize("width", width);
    this.nodes[node + Field.Height] = checkedSize("height", height);
    this.nodes[node + Field.Width] = across;
  }

  /** @internal */
  refresh(): void {
    for (let bound = this.bound; bound; bound = bound.earlier) bound.binding.write(this.nodes, bound.first);
  }

  /** @internal A colour's place in the palette. */
  paletteIndex(colour: Colour): number {
    if (colour === (colour & 15)) return colour;
    checkColour(colour);
    if (colour < CONSOLE_COLOURS) return colour | 0;
    this.#ownColours ??= new OwnColours();
    const index = this.#ownColours.indexOf(colour, this);
    this.colours = this.#ownColours.bytes;
    return index;
  }

  centredText(centreX: number, y: number, text: string, colour: Colour, zoom = 1): SceneNode {
    const half = (bytes.lengthOf(asText(text)) * Character.Width * checkedZoom(zoom)) / 2;
    // An even X keeps the glyphs on the pixel grid of the art.
    return this.text((checkedPlace("x", centreX) - half) & ~1, y, text, colour, zoom);
  }

  /** A gauge, full until `setFill` says otherwise. */
  bar(x: number, y: number, width: number, height: number, full: Colour, empty: Colour): SceneNode {
    checkColour(empty);
    const node = addBox(this, Kind.Bar, x, y, width, height, full);
    this.nodes[node + Field.Data] = this.nodes[node + Field.Width];
    this.nodes[node + Field.Style] = this.paletteIndex(empty);
    return node;
  }

  /** Lines and outlines are as thick as a pixel of art. */
  line(x1: number, y1: number, x2: number, y2: number, colour: Colour): SceneNode {
    const across = dotsBetween(checkedNumber("x1", x1), checkedNumber("x2", x2));
    const down = dotsBetween(checkedNumber("y1", y1), checkedNumber("y2", y2));
    return addCorners(this, Kind.PolygonOutline, x1, y1, [0, 0, across, down], colour);
  }

  /** A solid circle about `x` and `y`. */
  circle(x: number, y: number, radius: number, colour: Colour): SceneNode {
    return addDotted(this, Kind.Circle, x, y, checkedSize("radius", radius) >> 1, colour, 0);
  }

  circleOutline(x: number, y: number, radius: number, colour: Colour): SceneNode {
    return addDotted(this, Kind.CircleOutline, x, y, checkedSize("radius", radius) >> 1, colour, 0);
  }

  /** The outline lies inside the box. */
  boxOutline(x: number, y: number, width: number, height: number, colour: Colour): SceneNode {
    return addBox(this, Kind.BoxOutline, x, y, width, height, colour);
  }

  /**
   * A solid polygon. `points` has an x and a y for each corner. They are multiplied by `scale`, turned clockwise
   * by `angle` degrees, and counted from `x` and `y`, so one list serves for a shape that moves and turns.
   */
  polygon(points: ArrayLike<number>, colour: Colour, x = 0, y = 0, angle = 0, scale = 1): SceneNode {
    return addCorners(this, Kind.Polygon, x, y, cornersOf(points, angle, scale), colour);
  }

  /** As `polygon`, but its edges alone. */
  polygonOutline(points: ArrayLike<number>, colour: Colour, x = 0, y = 0, angle = 0, scale = 1): SceneNode {
    return addCorners(this, Kind.PolygonOutline, x, y, cornersOf(points, angle, scale), colour);
  }

  /** Mirrors a sprite, or stops mirroring it. */
  flip(sprite: SceneNode, flipX: boolean, flipY = false): void {
    checkedKind(this, sprite, Kinds.Sprite, "flip");
    this.nodes[sprite] = (this.nodes[sprite] & ~(Flag.FlipX | Flag.FlipY)) | flipsOf(flipX, flipY);
  }

  /** Sets a sprite's angle, in degrees clockwise about its centre. */
  turn(sprite: SceneNode, angle: number): void {
    checkedKind(this, sprite, Kinds.Sprite, "turn");
    this.nodes[sprite + Field.Width] = checkedAngle(angle);
  }

  /**
   * What is added after this is in the world, whose point (x, y) is at the screen's top-left corner. `camera()` goes
   * back to the screen, for a score that stays where it is.
   */
  camera(x: number, y: number): SceneNode;
  camera(): void;
  camera(x?: number, y?: number): SceneNode | undefined {
    if (x === undefined && y === undefined) {
      if (this.lastCamera > 0) this.lastCamera = addUnseen(this, Kind.Camera, 0, 0);
      return undefined;
    }
    this.lastCamera = addUnseen(
      this,
      Kind.Camera,
      checkedCamera("x", x as number),
      checkedCamera("y", y as number),
    );
    return this.lastCamera;
  }

  /** Shows a map's tile layers, or one of them, with the top-left corner at `x` and `y`. Later changes show too. */
  map(x: number, y: number, map: Layered | TileLayer, zoom = 1): SceneNode {
    let place = 0;
    for (let bound = this.bound; bound; bound = bound.earlier) place++;
    this.#shownMaps[place] ??= new ShownMap(this);
    const shown = this.#shownMaps[place];
    shown.choose(map, checkedZoom(zoom));
    const node = addUnseen(this, Kind.Map, x, y);
    makeNodes(this, shown.count);
    shown.first = node + Field.Count;
    shown.earlier = this.bound;
    shown.layOut(this.nodes, shown.first);
    shown.write(this.nodes, shown.first);
    this.count += shown.count;
    this.bound = shown;
    return node;
  }

  /** A grid of images of one size, row by row. */
  tiles(x: number, y: number, columns: number, images: ArrayLike<Image>, zoom = 1): SceneNode {
    if (!(Number.isInteger(columns) && columns >= 1))
      throw new RangeError(`a grid has a whole number of columns, from 1 up, not ${described(columns)}`);
    const first = checkedImage(this.art, images?.[0]);
    const rows = Math.ceil(images.length / columns);
    const length = Grid.Cells + 2 * columns * rows;
    makeRoom(this, length);
    const { pool, poolUsed: start } = this;
    const overhang = overhangOf(first, 0, first.fullWidth, first.fullHeight);
    pool.fill(0, start, start + length).set([first.fullWidth, first.fullHeight, overhang], start);
    const missing = Array.isArray(images) ? images.indexOf(undefined) : -1;
    const wrong =
      missing >= 0 ? missing : kernels.writeTiles(new Int32Array(images), this.art, pool, start + Grid.Cells);
    if (wrong >= 0) {
      checkedImage(this.art, images[wrong]);
      throw new RangeError(`the images of a grid have one size, but number ${wrong} differs from the first`);
    }
    const node = addNode(this, Kind.Tiles, x, y, columns, rows, Colour.Black, start, checkedZoom(zoom));
    this.poolUsed += length;
    return node;
  }

  /** Makes a node follow the last one before it that is not attached: its place is then an offset from that. */
  attach(node: SceneNode): SceneNode {
    checkedKind(this, node, Kinds.Seen, "attach");
    this.nodes[node] |= Flag.Attached;
    return node;
  }

  /** Removes the nodes added since `this.count` was `count`, such as a dialogue over a game. */
  truncate(count: number): void {
    if (this.count <= count) return;
    if (!(Number.isInteger(count) && count >= 0))
      throw new RangeError(`truncate takes an earlier value of scene.count, not ${described(count)}`);
    const { nodes } = this;
    while (this.bound && this.bound.first >= count * Field.Count) this.bound = this.bound.earlier;
    for (let node = (this.count - 1) * Field.Count; node >= count * Field.Count; node -= Field.Count)
      if ((1 << (nodes[node] & Flag.Kind)) & Kinds.Pooled) this.poolUsed = nodes[node + Field.Data];
    this.count = count;
    let camera = this.lastCamera;
    while (camera > 0 && (camera >= count * Field.Count || (nodes[camera] & Flag.Kind) !== Kind.Camera))
      camera -= Field.Count;
    this.lastCamera = camera;
  }

  /** @internal Adds a binding's nodes. The console has it write them after each `draw`. */
  bind(binding: Binding): void {
    const first = this.count * Field.Count;
    makeNodes(this, binding.count);
    this.count += binding.count;
    this.bound = { binding, first, earlier: this.bound };
    binding.write(this.nodes, first);
  }

  /** @internal Takes bytes of the pool, and gives their start. */
  reserve(length: number): number {
    if (this.poolUsed + length > this.pool.length) makeRoom(this, length);
    this.poolUsed += length;
    return this.poolUsed - length;
  }

  /** @internal Gives back the memory that the last game's picture took. */
  shrink(): void {
    this.nodes = new Int16Array(FIRST_NODES * Field.Count);
    this.pool = new Uint8Array(FIRST_POOL_BYTES);
    this.gameArt = FONT_ONLY;
    this.missingCharCode = 0;
    this.cutText = "";
    this.#forgetColours();
    this.#shownMaps = [];
    this.clear(Colour.Black);
  }

  #forgetColours(): void {
    this.#ownColours = undefined;
    this.colours = NO_COLOURS;
  }
}

// On XS, C takes the place of the methods that a game calls in every frame. It does the usual cases, and hands
// the rest to the method above, which it finds in `inScript`: a table to grow, a new colour, an error to explain.
const methods = Scene.prototype as unknown as Record<string, unknown>;
const inScript = Object.fromEntries(Object.keys(sceneCalls).map((name) => [name, methods[name]]));
Object.assign(methods, sceneCalls);
Object.defineProperty(methods, "inScript", { value: Object.freeze(inScript) });

function flipsOf(flipX: unknown, flipY: unknown): number {
  return (flipX ? Flag.FlipX : 0) | (flipY ? Flag.FlipY : 0);
}

/** A fraction is dropped, as in `Math.random() * 16`. */
function checkColour(colour: Colour): void {
  if (typeof colour === "number" && colour >= 0 && colour < CONSOLE_COLOURS) return;
  if (typeof colour === "number" && colour === (OWN_COLOUR | (colour & 0xffffff))) return;
  throw new TypeError(`a colour is one such as Colour.Red or rgb(255, 136, 0), not ${described(colour)}`);
}

/** A game may give a number. On XS, converting what is a string already would copy it. */
function asText(text: unknown): string {
  return typeof text === "string" ? text : `${text}`;
}
