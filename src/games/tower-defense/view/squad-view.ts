import { ART_SCALE, type Image } from "../../../graphics/art.js";
import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { Scale } from "../rules/figures.js";
import { Change } from "../rules/journal.js";
import { Slot, type Squad, type Unit } from "../rules/squad.js";
import { Turn } from "../rules/turns.js";
import { STATUS_IMAGES } from "./art/atlas.js";
import { type BoardLayout, halfOf } from "./layout.js";

/** From a unit's sprite to the nodes that are attached to it. */
const enum Part {
  Bar = Field.Count,
  Marks = 2 * Field.Count,
}

/** Walkers hop by a pixel at each quarter of a tile. */
const enum Hop {
  Shift = Scale.TileShift - 2,
}

/** A sprite and a health bar for each slot of a squad, and marks for walkers, which have statuses. */
export class SquadView {
  /** The image of kind 0. Those of the other kinds follow it. */
  images: Image;
  readonly #scene: Scene;
  readonly #squad: Squad;
  readonly #first: SceneNode;
  readonly #stride: number;
  readonly #statuses: Uint8Array | undefined;
  readonly #tileSide: number;
  readonly #barWidth: number;
  /** Where the sprite of a unit at the board's corner would be. */
  readonly #left: number;
  readonly #top: number;
  #drawnTicks: number;

  constructor(scene: Scene, layout: BoardLayout, squad: Squad, images: Image, statuses?: Uint8Array) {
    this.images = images;
    this.#scene = scene;
    this.#squad = squad;
    this.#tileSide = layout.tileSide;
    this.#statuses = statuses;
    this.#first = scene.count * Field.Count;
    this.#stride = (statuses ? Part.Marks : Part.Bar) + Field.Count;

    const { side, barWidth, barHeight } = layout.cast;
    this.#barWidth = barWidth;
    this.#left = layout.left - halfOf(side);
    this.#top = layout.top - halfOf(side);
    const barLeft = halfOf(side - barWidth);
    // A walker carries its bar above its head; a tower stands on its own, clear of the road behind.
    const barTop = (statuses ? 1 - barHeight : side - 1) * ART_SCALE;
    for (let slot = 0; slot < squad.kinds.length; slot++) {
      scene.show(scene.sprite(0, 0, images), false);
      scene.attach(
        scene.bar(barLeft, barTop, barWidth * ART_SCALE, barHeight * ART_SCALE, Colour.Green, Colour.Maroon),
      );
      if (statuses) scene.attach(scene.sprite(0, (side - 5) * ART_SCALE, STATUS_IMAGES));
    }
    for (let slot = 0; slot < squad.end; slot++) squad.journal.note(slot, Change.Look);
    this.#drawnTicks = squad.now >> Turn.TickShift;
  }

  update(): void {
    const journal = this.#squad.journal;
    while (journal.count > 0) {
      const unit = journal.slots[--journal.count];
      if (journal.changes[unit] & Change.Look) this.#drawLook(unit);
      if (this.#squad.kinds[unit] !== Slot.None) this.#drawBar(unit);
      journal.changes[unit] = 0;
    }
    if (!this.#statuses) return;

    const ticks = this.#squad.now >> Turn.TickShift;
    for (let tick = Math.max(this.#drawnTicks, ticks - Turn.Ticks); tick < ticks; tick++) {
      this.#drawPlaces(tick % Turn.Ticks, this.#squad.end);
    }
    this.#drawnTicks = ticks;
  }

  #drawLook(unit: Unit): void {
    const scene = this.#scene;
    const kind = this.#squad.kinds[unit];
    const node = this.#first + unit * this.#stride;
    scene.show(node, kind !== Slot.None);
    if (kind === Slot.None) return;
    scene.setImage(node, this.images + kind);
    this.#drawPlaces(unit, unit + 1);
    if (!this.#statuses) return;
    const statuses = this.#statuses[unit];
    scene.show(node + Part.Marks, statuses !== 0);
    if (statuses !== 0) scene.setImage(node + Part.Marks, STATUS_IMAGES + statuses - 1);
  }

  #drawBar(unit: Unit): void {
    const squad = this.#squad;
    const filled = Math.ceil((squad.hp[unit] * this.#barWidth) / squad.fullHp(squad.kinds[unit]));
    this.#scene.setFill(this.#first + unit * this.#stride + Part.Bar, filled * ART_SCALE);
  }

  /** Places the units of one tick. It is the busiest loop, so `screenX`, `screenY` and `Scene.move` are written out. */
  #drawPlaces(first: Unit, end: Unit): void {
    const x = this.#squad.x;
    const y = this.#squad.y;
    const nodes = this.#scene.nodes;
    const tileSide = this.#tileSide;
    const left = this.#left;
    const top = this.#top;
    const hop = this.#statuses ? 1 : 0;
    const skip = this.#stride * Turn.Ticks;
    for (
      let unit = first, at = this.#first + first * this.#stride + Field.X;
      unit < end;
      unit += Turn.Ticks, at += skip
    ) {
      nodes[at] = left + (((x[unit] * tileSide) >> Scale.TileShift) << 1);
      nodes[at + 1] =
        top + ((((y[unit] * tileSide) >> Scale.TileShift) - (((x[unit] + y[unit]) >> Hop.Shift) & hop)) << 1);
    }
  }
}
