// The scene as plain numbers. The TypeScript and C renderers read it, and the link carries it.
// hardware/renderer/scene.h states the same layout.

export const SCREEN_WIDTH = 640;
export const SCREEN_HEIGHT = 480;

/** A display shows the screen at half or at full size. */
export type DisplayWidth = 320 | 640;

export const MAX_NODES = 768;
/** Bytes for the glyphs of all texts, the corners of all polygons and the cells of maps that are on the screen. */
export const POOL_BYTES = 16_384;

export const MAX_ZOOM = 127;
export const MAX_CORNERS = 128;

/** Lines, circles, polygons and turned sprites are made of dots, each the size of a pixel of art. */
export const DOT = 2;

/** The 16-bit words of a node. Places are in screen pixels. `Kind` says what the others hold. */
export const enum Field {
  /** A `Kind`, plus any `Flag`. */
  Kind,
  X,
  Y,
  Width,
  Height,
  /** An index of the palette. */
  Colour,
  Data,
  Style,
  Count,
}

/** The one list of them. The build writes the C's from it, and every switch over either is exhaustive. */
export const enum Kind {
  /** `Width` and `Height` are in screen pixels. */
  Box = 1,
  BoxOutline,
  /** A box whose first `Data` pixels have its colour, and the rest that of `Style`. */
  Bar,
  /** `Data` is its image, `Style` its zoom, and `Width` its angle, in steps of a `Turn`. */
  Sprite,
  /** `Width` glyphs, from `Data` in the pool. `Style` is its zoom. */
  Text,
  /**
   * `Width` by `Height` cells. From `Data` in the pool: a `Grid`.
   * `Style` is its zoom, and `Colour` its tint.
   */
  Tiles,
  /** Its place is its centre, and `Width` its radius in dots. */
  Circle,
  CircleOutline,
  /** `Width` corners, from `Data` in the pool: an x and a y of two bytes, in dots from its place. A line has two. */
  Polygon,
  PolygonOutline,
  /** Unseen. Its layers are `Tiles` that are attached to it. */
  Map,
  /** Unseen. Its place is taken from those of the nodes after it, up to the next camera. */
  Camera,
}

/** The bytes of a `Tiles` node, lowest first. Sizes are in pixels of art. */
export const enum Grid {
  CellWidth,
  CellHeight,
  /** Two bytes: how far a tile may stick out of its cell. */
  Overhang,
  /** Each `Cell` in two bytes, row by row. */
  Cells = 4,
}

export const enum Flag {
  /** The bits of the `Kind`. */
  Kind = 15,
  Hidden = 16,
  /** Placed from, and hidden with, the last node before it that is not attached. */
  Attached = 32,
  /** These three are for sprites. */
  FlipX = 64,
  FlipY = 128,
  Centred = 256,
}

/** All that is needed to draw a picture. Nodes are painted in order; the first is the background. */
export interface SceneData {
  readonly count: number;
  readonly nodes: Int16Array;
  readonly pool: Uint8Array;
  /** The font, the images and their colours: see art-format.ts. */
  readonly art: Uint8Array;
  /** The colours that the game made with `rgb`, from the palette's last index down: blue, green, red and a spare byte. */
  readonly colours: Uint8Array;
  /** Steps toward black, from 0 to `FULL_DIM`. */
  readonly dim: number;
}

/** Where a host shows the scene. It sends only what differs from the scene that it last showed. */
export interface Display {
  show(scene: SceneData): void;
}
