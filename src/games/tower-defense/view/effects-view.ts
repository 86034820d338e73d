import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { EFFECT_IMAGES, EFFECT_SIDE, EffectImage } from "./art/atlas.js";
import { Circle, placeOnCircle } from "./circle.js";
import { type Effects, Step, type Trail } from "./effects.js";
import { type BoardLayout, halfOf } from "./layout.js";

/** A ring is a few sparks, attached to an empty box. */
const enum Ring {
  Sparks = 6,
  Nodes = (1 + Sparks) * Field.Count,
  Stride = Circle.Steps / Sparks,
  /** It waits for its shot, then shows half grown, then whole. Each stage lasts two steps. */
  StageShift = Step.Shift + 1,
  Stages = 3,
}

/** Shots, puffs and rings. Each is drawn from its age alone, and only when that has reached a new step. */
export class EffectsView {
  readonly #scene: Scene;
  readonly #layout: BoardLayout;
  readonly #shots: Trail;
  readonly #rings: Trail;
  readonly #half = halfOf(EFFECT_SIDE);
  readonly #firstShot: SceneNode;
  readonly #firstRing: SceneNode;
  #drawnAt = -1;

  constructor(scene: Scene, layout: BoardLayout, { shots, rings }: Effects) {
    this.#scene = scene;
    this.#layout = layout;
    this.#shots = shots;
    this.#rings = rings;
    this.#firstRing = scene.count * Field.Count;
    for (let ring = 0; ring < rings.startAt.length; ring++) {
      scene.show(scene.box(0, 0, 0, 0, Colour.Black), false);
      for (let spark = 0; spark < Ring.Sparks; spark++) scene.attach(scene.sprite(0, 0, EFFECT_IMAGES));
    }
    this.#firstShot = scene.count * Field.Count;
    for (let shot = 0; shot < shots.startAt.length; shot++)
      scene.show(scene.sprite(0, 0, EFFECT_IMAGES), false);
  }

  update(now: number): void {
    const drawnAt = this.#drawnAt;
    this.#drawnAt = now;

    // From the newest back to the first that was already drawn as over.
    const shotAt = this.#shots.startAt;
    for (let left = shotAt.length, shot = this.#shots.next; left > 0; left--) {
      shot = (shot || shotAt.length) - 1;
      const drawnAge = drawnAt - shotAt[shot];
      if (drawnAge >= Step.LifeMs) break;
      const step = (now - shotAt[shot]) >> Step.Shift;
      if (drawnAge <= 0 || step !== drawnAge >> Step.Shift) this.#drawShot(shot, step);
    }
    const ringAt = this.#rings.startAt;
    for (let ring = ringAt.length - 1; ring >= 0; ring--) {
      const drawnAge = drawnAt - ringAt[ring];
      if (drawnAge >= Ring.Stages << Ring.StageShift) continue;
      const stage = (now - ringAt[ring]) >> Ring.StageShift;
      if (drawnAge <= 0 || stage !== drawnAge >> Ring.StageShift) this.#drawRing(ring, stage);
    }
  }

  #drawShot(shot: number, step: number): void {
    const node = this.#firstShot + shot * Field.Count;
    this.#scene.show(node, step < Step.Count);
    if (step >= Step.Count) return;

    const shots = this.#shots;
    const nodes = this.#scene.nodes;
    const flown = Math.min(step + 1, Step.Flight);
    let image = shots.images[shot];
    if (image === EffectImage.Puff) image += step >> 1;
    else if (step >= Step.Flight) image = EffectImage.Spark;
    nodes[node + Field.X] =
      this.#layout.screenX(shots.x[shot] + ((shots.reachX[shot] * flown) >> Step.FlightShift)) - this.#half;
    nodes[node + Field.Y] =
      this.#layout.screenY(shots.y[shot] + ((shots.reachY[shot] * flown) >> Step.FlightShift)) - this.#half;
    nodes[node + Field.Data] = EFFECT_IMAGES + image;
    nodes[node + Field.Colour] = shots.colours[shot];
  }

  #drawRing(ring: number, stage: number): void {
    const scene = this.#scene;
    const anchor = this.#firstRing + ring * Ring.Nodes;
    const shown = stage > 0 && stage < Ring.Stages;
    scene.show(anchor, shown);
    if (!shown) return;

    const layout = this.#layout;
    const rings = this.#rings;
    const nodes = scene.nodes;
    const image = EFFECT_IMAGES + rings.images[ring];
    const colour = rings.colours[ring];
    const radius = layout.artPixels(rings.reachX[ring] >> (stage === 1 ? 1 : 0));
    scene.move(anchor, layout.screenX(rings.x[ring]), layout.screenY(rings.y[ring]));
    placeOnCircle(scene, anchor + Field.Count, Ring.Stride, -this.#half, radius);
    if (
      nodes[anchor + Field.Count + Field.Data] === image &&
      nodes[anchor + Field.Count + Field.Colour] === colour
    )
      return;
    for (let spark = anchor + Field.Count; spark < anchor + Ring.Nodes; spark += Field.Count) {
      nodes[spark + Field.Data] = image;
      nodes[spark + Field.Colour] = colour;
    }
  }
}
