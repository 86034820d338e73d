import type { Image } from "../graphics/art.js";
import { Colour } from "../graphics/palette.js";
import type { Binding, Scene, SceneNode } from "../graphics/scene.js";
import { Field } from "../graphics/scene-format.js";
import { type Framing, framingOf, Lens, type Look } from "./camera.js";
import type { Group } from "./group.js";
import { kernels } from "./kernels.js";

/** A gauge on each member. Its place and size are in screen pixels, from the sprite's corner. */
interface BarLook {
  readonly values: Int32Array;
  /** The value of a full bar, or one for each kind. */
  readonly full: number | Int32Array;
  readonly left?: number;
  readonly top?: number;
  readonly width?: number;
  readonly height?: number;
  readonly colour?: Colour;
  readonly empty?: Colour;
}

/** A second sprite on each member: none for a value of 0, `image` for 1, the next image for 2, and so on. */
interface BadgeLook {
  readonly values: Uint8Array;
  readonly image: Image;
  readonly left?: number;
  readonly top?: number;
}

export interface GroupLook extends Look {
  readonly tint?: Colour;
  /** How many images after the first each member's is. The default is the group's `kinds`. */
  readonly frames?: Uint8Array;
  /** Makes members hop by a pixel, up or down each time that they have gone this far. */
  readonly hop?: number;
  readonly bar?: BarLook;
  readonly badge?: BadgeLook;
}

/** A group's nodes in a scene. They are written from its arrays after each `draw`. */
export class Sprites implements Binding {
  /** That of kind 0. Changing it animates the whole group. */
  image: Image;
  tint: Colour;
  /** @internal */
  readonly count: number;
  readonly #scene: Scene;
  readonly #group: Group;
  readonly #frames: Uint8Array;
  readonly #stride: number;
  readonly #framing: Framing;
  readonly #hop: number;
  readonly #bar: (Required<BarLook> & { readonly full: Int32Array }) | undefined;
  readonly #badge: Required<BadgeLook> | undefined;

  constructor(scene: Scene, group: Group, image: Image, look: GroupLook) {
    const { bar, badge } = look;
    const parts = 1 + (bar ? 1 : 0) + (badge ? 1 : 0);
    this.image = image;
    this.tint = look.tint ?? Colour.White;
    this.count = group.max * parts;
    this.#scene = scene;
    this.#group = group;
    this.#frames = look.frames ?? group.kinds;
    this.#stride = parts * Field.Count;
    this.#framing = framingOf(scene, image, look);
    this.#hop = (look.hop ?? 0) | 0;
    this.#bar = bar && {
      values: bar.values,
      full: typeof bar.full === "number" ? new Int32Array(1).fill(bar.full) : bar.full,
      left: (bar.left ?? 0) | 0,
      top: (bar.top ?? -6) | 0,
      width: (bar.width ?? 2 * this.#framing.centreX) | 0,
      height: (bar.height ?? 4) | 0,
      colour: bar.colour ?? Colour.Green,
      empty: bar.empty ?? Colour.Maroon,
    };
    this.#badge = badge && {
      values: badge.values,
      image: badge.image,
      left: (badge.left ?? 0) | 0,
      top: (badge.top ?? 0) | 0,
    };
  }

  /** @internal */
  write(nodes: Int16Array, first: SceneNode): void {
    const { serials, x, y, kinds } = this.#group;
    const stride = this.#stride;
    const { camera, zoom, centreX, centreY } = this.#framing;
    const bar = this.#bar;
    const badge = this.#badge;
    const scene = this.#scene;
    const tint = scene.paletteIndex(this.tint);
    // biome-ignore format: the group, the nodes, the camera and the look
    kernels.writeSprites(
      serials, x, y, this.#frames,
      first, stride, nodes,
      (camera.left - centreX) | 0, (camera.top - centreY) | 0, (camera.scale * Lens.Scale) | 0,
      this.image | 0, zoom, tint, this.#hop,
    );
    if (bar) {
      // biome-ignore format: as above
      kernels.writeBars(
        serials, kinds, bar.values, bar.full,
        first + Field.Count, stride, nodes,
        bar.left, bar.top, bar.width, bar.height, scene.paletteIndex(bar.colour), scene.paletteIndex(bar.empty),
      );
    }
    if (badge) {
      // biome-ignore format: as above
      kernels.writeBadges(
        serials, badge.values,
        first + stride - Field.Count, stride, nodes,
        badge.left, badge.top, badge.image, zoom, tint,
      );
    }
  }
}
