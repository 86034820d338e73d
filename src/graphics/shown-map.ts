import { ART_SCALE } from "./art-format.js";
import { checkedPlace, described } from "./scene-checks.js";
import { Field, Flag, Kind, SCREEN_HEIGHT, SCREEN_WIDTH, type SceneData } from "./scene-format.js";
import { type Layered, TileLayer } from "./tile-layer.js";

/** In screen pixels, each way: what a node's place can span. */
const MAX_MAP_SIDE = 32_000;

/**
 * Keeps a `Tiles` node for each of a map's layers filled with the cells that are on the screen. So a display, or
 * the link, never sees a whole map.
 */
export class ShownMap {
  readonly count: number;
  readonly #layers: readonly TileLayer[];
  readonly #scene: SceneData;
  /** The node of the camera that looks at it, or 0. */
  readonly #camera: number;

  constructor(scene: SceneData, camera: number, map: Layered | TileLayer, zoom: number) {
    const layers = map instanceof TileLayer ? [map] : map?.layers;
    if (!Array.isArray(layers))
      throw new TypeError(`expected a map or a layer of one, not ${described(map)}`);
    for (const { columns, rows, cellWidth, cellHeight } of layers) {
      if (Math.max(columns * cellWidth, rows * cellHeight) * ART_SCALE * zoom > MAX_MAP_SIDE)
        throw new RangeError(`a map spans at most ${MAX_MAP_SIDE} screen pixels each way`);
    }
    this.count = layers.length;
    this.#layers = layers;
    this.#scene = scene;
    this.#camera = camera;
  }

  /** Gives the nodes their sizes, and their room in the pool. */
  layOut(nodes: Int16Array, first: number, zoom: number, pool: { reserve(bytes: number): number }): void {
    for (let at = 0, node = first; at < this.count; at++, node += Field.Count) {
      const layer = this.#layers[at];
      const { cellWidth, cellHeight } = layer;
      const width = cellWidth * ART_SCALE * zoom;
      const height = cellHeight * ART_SCALE * zoom;
      // A tile just off the screen may reach onto it.
      const margin = Math.ceil(layer.overhangIn(this.#scene.art) / Math.min(cellWidth, cellHeight)) || 1;
      const columns = Math.min(layer.columns, Math.ceil(SCREEN_WIDTH / width) + 1 + 2 * margin);
      const rows = Math.min(layer.rows, Math.ceil(SCREEN_HEIGHT / height) + 1 + 2 * margin);
      const start = pool.reserve(2 + 2 * columns * rows);
      this.#scene.pool[start] = cellWidth;
      this.#scene.pool[start + 1] = cellHeight;
      nodes[node + Field.Width] = columns;
      nodes[node + Field.Height] = rows;
      nodes[node + Field.Data] = start;
      nodes[node + Field.Style] = zoom;
    }
  }

  /** The map's own node is the one before `first`. */
  write(nodes: Int16Array, first: number): void {
    const camera = this.#camera;
    const { art, pool } = this.#scene;
    const centreX =
      (camera && nodes[camera + Field.X]) + SCREEN_WIDTH / 2 - nodes[first - Field.Count + Field.X];
    const centreY =
      (camera && nodes[camera + Field.Y]) + SCREEN_HEIGHT / 2 - nodes[first - Field.Count + Field.Y];
    for (let at = 0, node = first; at < this.count; at++, node += Field.Count) {
      const layer = this.#layers[at];
      nodes[node] = layer.visible ? Kind.Tiles | Flag.Attached : Kind.Tiles | Flag.Attached | Flag.Hidden;
      const size = ART_SCALE * nodes[node + Field.Style];
      const columns = nodes[node + Field.Width];
      const rows = nodes[node + Field.Height];
      const left = layer.offsetX * size;
      const top = layer.offsetY * size;
      const width = layer.cellWidth * size;
      const height = layer.cellHeight * size;
      const column = firstCell((centreX - left) / width, columns, layer.columns);
      const row = firstCell((centreY - top) / height, rows, layer.rows);
      nodes[node + Field.X] = checkedPlace("a layer's offsetX", left + column * width);
      nodes[node + Field.Y] = checkedPlace("a layer's offsetY", top + row * height);
      nodes[node + Field.Colour] = layer.overhangIn(art);
      layer.read(column, row, columns, rows, pool, nodes[node + Field.Data] + 2);
    }
  }
}

/** Where a run of `shown` cells starts, among `all`, to be centred on a place that is counted in cells. */
function firstCell(centre: number, shown: number, all: number): number {
  return Math.max(0, Math.min(all - shown, Math.round(centre - shown / 2)));
}
