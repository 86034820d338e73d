import { checksumText } from "../../../src/bytes/crc32.js";
import { FrameBuffer } from "../../../src/graphics/frame-buffer.js";
import {
  type DisplayWidth,
  Field,
  POOL_BYTES,
  SCREEN_WIDTH,
  type SceneData,
} from "../../../src/graphics/scene-format.js";
import type { SceneSummary } from "../../../src/link/messages.js";
import type { Link } from "../../link/link.js";
import { Failure } from "./failure.js";

/** Turns a target's scene into pixels here, since a board has no room for a whole picture. */
export class Camera {
  readonly #link: Link;
  /** By stamp. An art crosses the link once. */
  readonly #arts = new Map<number, Uint8Array>();
  readonly #pictures = { 320: new FrameBuffer(320), 640: new FrameBuffer(640) };

  constructor(link: Link) {
    this.#link = link;
  }

  /** The picture now. It is good until the next call. */
  async take(width: DisplayWidth): Promise<FrameBuffer> {
    return this.#paint(await this.#fetch(await this.#link.request({ kind: "scene" })), width);
  }

  /** Fails if the target can read its own pixels back, and they are not the right ones. */
  async checkDisplay(): Promise<void> {
    const summary = await this.#link.request({ kind: "scene", readBack: true });
    if (!summary.display) return;
    const width = summary.display.width === SCREEN_WIDTH ? 640 : 320;
    const expected = this.#paint(await this.#fetch(summary), width).checksum();
    const actual = checksumText(summary.display.checksum >>> 0);
    if (actual !== expected) {
      throw new Failure(
        `the target's own display shows pixels with checksum ${actual}, but its scene gives ${expected}`,
      );
    }
  }

  async #fetch({ art: stamp, dim }: SceneSummary): Promise<SceneData> {
    const link = this.#link;
    const art = this.#arts.get(stamp) ?? (await link.request({ kind: "art" }));
    this.#arts.set(stamp, art);
    const nodes = new Int16Array(Uint8Array.from(await link.request({ kind: "nodes" })).buffer);
    const pool = new Uint8Array(POOL_BYTES);
    pool.set(await link.request({ kind: "pool" }));
    return { count: nodes.length / Field.Count, nodes, pool, art, dim };
  }

  #paint(scene: SceneData, width: DisplayWidth): FrameBuffer {
    const picture = this.#pictures[width];
    picture.show(scene);
    return picture;
  }
}
