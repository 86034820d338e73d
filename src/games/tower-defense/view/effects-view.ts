import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { EFFECT_IMAGES, EFFECT_SIDE, EffectImage } from "./art/atlas.js";
import { type Effects, Step, type Trail } from "./effects.js";
import { type BoardLayout, Circle, halfOf, SINES } from "./layout.js";

/** A ring is a few sparks: a drawn circle would send the display a large square for a thin line. */
const enum Ring {
  Sparks = 6,
  Stride = Circle.Steps / Sparks,
  /** It waits for its shot, then shows half grown, then whole. Each stage lasts two steps. */
  StageShift = Step.Shift + 1,
  Stages = 4,
}

/** Shots, puffs and rings. Each is drawn from its age alone, and only when that has reached a new step. */
export class EffectsView {
  readonly #scene: Scene;
  readonly #layout: BoardLayout;
  readonly #shots: Trail;
  readonly #rings: Trail;
  readonly #half = halfOf(EFFECT_SIDE);
  readonly #firstShot: SceneNode;
  readonly #firstSpark: SceneNode;
  #drawnAt = -1;

  constructor(scene: Scene, layout: BoardLayout, { shots, rings }: Effects) {
    this.#scene = scene;
    this.#layout = layout;
    this.#shots = shots;
    this.#rings = rings;
    this.#firstSpark = scene.count * Field.Count;
    this.#firstShot = this.#firstSpark + rings.startAt.length * Ring.Sparks * Field.Count;
    for (let count = rings.startAt.length * Ring.Sparks + shots.startAt.length; count > 0; count--) {
      scene.show(scene.sprite(0, 0, EFFECT_IMAGES, 1, Colour.White), false);
    }
  }

  update(now: number): void {
    const drawnAt = this.#drawnAt;
    this.#drawnAt = now;

    const shotAt = this.#shots.startAt;
    for (let shot = shotAt.length - 1; shot >= 0; shot--) {
      const drawnAge = drawnAt - shotAt[shot];
      if (drawnAge >= Step.LifeMs) continue;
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
    const scene = this.#scene;
    const shots = this.#shots;
    const node = this.#firstShot + shot * Field.Count;
    scene.show(node, step < Step.Count);
    if (step >= Step.Count) return;

    let image = shots.images[shot];
    if (image === EffectImage.Puff) image += step >> 1;
    else if (step >= Step.Flight) image = EffectImage.Spark;
    const flown = step < Step.Flight ? step + 1 : Step.Flight;
    const x = this.#layout.screenX(shots.x[shot] + ((shots.reachX[shot] * flown) >> Step.FlightShift));
    const y = this.#layout.screenY(shots.y[shot] + ((shots.reachY[shot] * flown) >> Step.FlightShift));
    scene.move(node, x - this.#half, y - this.#half);
    scene.setImage(node, EFFECT_IMAGES + image);
    scene.setColour(node, shots.colours[shot]);
  }

  #drawRing(ring: number, stage: number): void {
    const scene = this.#scene;
    const layout = this.#layout;
    const rings = this.#rings;
    const radius = rings.reachX[ring] >> (stage === 1 ? 1 : 0);
    const shown = stage > 0 && stage < Ring.Stages;
    let node = this.#firstSpark + ring * Ring.Sparks * Field.Count;
    for (let angle = 0; angle < Circle.Steps; angle += Ring.Stride, node += Field.Count) {
      if (!shown) {
        scene.show(node, false);
        continue;
      }
      const x = layout.screenX(rings.x[ring] + ((radius * SINES[angle + Circle.Quarter]) >> Circle.Shift));
      const y = layout.screenY(rings.y[ring] + ((radius * SINES[angle]) >> Circle.Shift));
      scene.show(node, layout.holds(x, y));
      scene.move(node, x - this.#half, y - this.#half);
      scene.setImage(node, EFFECT_IMAGES + rings.images[ring]);
      scene.setColour(node, rings.colours[ring]);
    }
  }
}
