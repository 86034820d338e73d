import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";

export const enum Circle {
  Steps = 24,
}

const enum Sine {
  Shift = 8,
  Half = 1 << (Shift - 1),
  ToCosine = Circle.Steps / 4,
}

/** Of each step of a turn and a quarter, in 256ths. */
// biome-ignore format: a quarter turn to a line
const SINES: readonly number[] = Object.freeze([
  0, 66, 128, 181, 222, 247,
  256, 247, 222, 181, 128, 66,
  0, -66, -128, -181, -222, -247,
  -256, -247, -222, -181, -128, -66,
  0, 66, 128, 181, 222, 247,
]);

/**
 * Spaces a run of attached nodes around (`centre`, `centre`), `stride` steps apart. `radius` is in art pixels.
 * Dots stand for a circle: a drawn one would send the display a large square for a thin line.
 */
export function placeOnCircle(
  scene: Scene,
  first: SceneNode,
  stride: number,
  centre: number,
  radius: number,
): void {
  const nodes = scene.nodes;
  for (let step = 0, node = first; step < Circle.Steps; step += stride, node += Field.Count) {
    nodes[node + Field.X] =
      centre + (((radius * SINES[step + Sine.ToCosine] + Sine.Half) >> Sine.Shift) << 1);
    nodes[node + Field.Y] = centre + (((radius * SINES[step] + Sine.Half) >> Sine.Shift) << 1);
  }
}
