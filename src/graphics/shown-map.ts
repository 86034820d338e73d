import { ART_SCALE } from "./art-format.js";
import { kernels } from "./kernels.js";
import type { Bound, Scene } from "./scene.js";
import { described } from "./scene-checks.js";
import { Field } from "./scene-format.js";
import { type Layered, TileLayer } from "./tile-layer.js";

/** In screen pixels, each way: what a node's place can span. */
const MAX_MAP_SIDE = 32_000;

/**
 * Keeps a `Tiles` node for each of a map's layers filled with the cells that are on the screen. So a display, or
 * the link, never sees a whole map. A scene uses it again after `clear`, so that redrawing makes no garbage.
 */
export class ShownMap implements Bound {
  #layers: readonly TileLayer[] = [];
  /** The node of the camera that looks at it, or 0. */
  #camera = 0;
  #map: Layered | TileLayer | undefined;
  #zoom = 0;
  readonly #scene: Scene;
  count = 0;
  readonly binding = this;
  first = 0;
  earlier: Bound | undefined = undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  choose(map: Layered | TileLayer, zoom: number): void {
    if (map !== this.#map || zoom !== this.#zoom) {
      const layers = map instanceof TileLayer ? [map] : map?.layers;
      if (!Array.isArray(layers))
        throw new TypeError(`expected a map or a layer of one, not ${described(map)}`);
      for (const { columns, rows, cellWidth, cellHeight } of layers) {
        if (Math.max(columns * cellWidth, rows * cellHeight) * ART_SCALE * zoom > MAX_MAP_SIDE)
          throw new RangeError(`a map spans at most ${MAX_MAP_SIDE} screen pixels each way`);
      }
      this.#layers = layers;
      this.#map = map;
      this.#zoom = zoom;
    }
    this.count = this.#layers.length;
    this.#camera = this.#scene.lastCamera;
  }

  /** Gives the nodes their sizes, and their room in the pool. */
  layOut(nodes: Int16Array, first: number): void {
    const scene = this.#scene;
    for (let at = 0; at < this.count; at++) {
      const layer = this.#layers[at];
      const node = first + at * Field.Count;
      const overhang = layer.overhangIn(scene.art);
      scene.reserve(kernels.layOutLayer(layer.stored, nodes, node, scene.poolUsed, this.#zoom, overhang));
    }
  }

  /** The map's own node is the one before `first`. */
  write(nodes: Int16Array, first: number): void {
    const scene = this.#scene;
    for (let at = 0; at < this.count; at++) {
      const layer = this.#layers[at];
      // biome-ignore format: the layer, the nodes and the look
      kernels.writeLayer(
        layer.stored, layer.runs, layer.changed,
        nodes, first + at * Field.Count, first - Field.Count, this.#camera, scene.pool,
        layer.offsetX | 0, layer.offsetY | 0, layer.overhangIn(scene.art), layer.visible ? 0 : 1,
      );
    }
  }
}
