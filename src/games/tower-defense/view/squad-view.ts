import { ART_SCALE, type Image } from "../../../graphics/art.js";
import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { Scale } from "../rules/figures.js";
import { Change, type Squad, type Unit } from "../rules/squad.js";
import { STATUS_IMAGES } from "./art/atlas.js";
import { type BoardLayout, halfOf } from "./layout.js";

/** From a unit's sprite to the nodes that are attached to it. */
const enum Part {
  Bar = Field.Count,
  Marks = 2 * Field.Count,
}

/** Walkers hop by a pixel at each quarter of a tile. */
const HOP_SHIFT = Scale.TileShift - 2;

/** A sprite and a health bar for each slot of a squad, and marks if it takes statuses. Only changes are drawn. */
export class SquadView {
  /** The image of kind 0. Those of the other kinds follow it. */
  images: Image;
  readonly #scene: Scene;
  readonly #squad: Squad;
  readonly #first: SceneNode;
  readonly #stride: number;
  readonly #statuses: Uint8Array | undefined;
  readonly #layout: BoardLayout;

  constructor(scene: Scene, layout: BoardLayout, squad: Squad, images: Image, statuses?: Uint8Array) {
    this.images = images;
    this.#scene = scene;
    this.#squad = squad;
    this.#layout = layout;
    this.#statuses = statuses;
    this.#first = scene.count * Field.Count;
    this.#stride = (statuses ? Part.Marks : Part.Bar) + Field.Count;

    const { side, barWidth, barHeight } = layout.cast;
    const barLeft = halfOf(side - barWidth);
    // A walker carries its bar above its head; a tower stands on its own, clear of the road behind.
    const barTop = (statuses ? 1 - barHeight : side - 1) * ART_SCALE;
    const colour = statuses ? Colour.Red : Colour.Green;
    for (let slot = 0; slot < squad.kinds.length; slot++) {
      scene.show(scene.sprite(0, 0, images), false);
      scene.attach(
        scene.bar(barLeft, barTop, barWidth * ART_SCALE, barHeight * ART_SCALE, colour, Colour.Black),
      );
      if (statuses) scene.attach(scene.sprite(0, (side - 5) * ART_SCALE, STATUS_IMAGES));
    }
    squad.changes.fill(Change.Place | Change.Condition, 0, squad.end);
  }

  update(): void {
    const scene = this.#scene;
    const squad = this.#squad;
    const changes = squad.changes;
    const x = squad.x;
    const y = squad.y;
    const layout = this.#layout;
    const tileSide = layout.tileSide;
    const half = halfOf(layout.cast.side);
    const left = layout.left - half;
    const top = layout.top - half;
    const hop = this.#statuses ? 1 : 0;
    const first = this.#first;
    const stride = this.#stride;
    for (let unit = squad.end - 1; unit >= 0; unit--) {
      const change = changes[unit];
      if (change === 0) continue;
      changes[unit] = 0;
      const node = first + unit * stride;
      if (change & Change.Condition) this.#drawCondition(unit, node);
      // The layout's screenX and screenY, written out: this runs for half of the walkers in each frame.
      const lift = ((x[unit] + y[unit]) >> HOP_SHIFT) & hop;
      scene.move(
        node,
        left + ((x[unit] * tileSide) >> Scale.TileShift) * 2,
        top + (((y[unit] * tileSide) >> Scale.TileShift) - lift) * 2,
      );
    }
  }

  #drawCondition(unit: Unit, node: SceneNode): void {
    const scene = this.#scene;
    const squad = this.#squad;
    const kind = squad.kinds[unit];
    scene.show(node, kind >= 0);
    if (kind < 0) return;
    scene.setImage(node, this.images + kind);
    const filled = Math.ceil((squad.hp[unit] * this.#layout.cast.barWidth) / squad.fullHp(kind));
    scene.setFill(node + Part.Bar, filled * ART_SCALE);
    if (!this.#statuses) return;
    const statuses = this.#statuses[unit];
    scene.show(node + Part.Marks, statuses !== 0);
    if (statuses !== 0) scene.setImage(node + Part.Marks, STATUS_IMAGES + statuses - 1);
  }
}
