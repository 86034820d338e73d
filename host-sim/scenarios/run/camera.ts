import { checksumText, crc32 } from "../../../src/bytes/crc32.js";
import { FrameBuffer } from "../../../src/graphics/frame-buffer.js";
import { type Gamut, gamutOf } from "../../../src/graphics/gamut.js";
import {
  type DisplayWidth,
  Field,
  POOL_BYTES,
  SCREEN_WIDTH,
  type SceneData,
} from "../../../src/graphics/scene-format.js";
import type { SceneSummary } from "../../../src/link/messages.js";
import { displayBytes } from "../../files/pictures/picture.js";
import type { Link } from "../../link/link.js";
import { Failure } from "./failure.js";

/** Turns a target's scene into pixels here, since a board has no room for a whole picture. */
export class Camera {
  /** By stamp. An art crosses the link once. */
  readonly #arts = new Map<number, Uint8Array>();
  readonly #pictures = new Map<`${DisplayWidth} ${Gamut}`, FrameBuffer>();

  constructor(private readonly link: Link) {}

  /** The picture now. It is good until the next call. */
  async take(width: DisplayWidth, gamut: Gamut = "full"): Promise<FrameBuffer> {
    return this.#paint(await this.#fetch(await this.link.request({ kind: "scene" })), width, gamut);
  }

  /** Fails if the target can read its own pixels back, and they are not the right ones. */
  async checkDisplay(): Promise<void> {
    const summary = await this.link.request({ kind: "scene", readBack: true });
    if (!summary.display) return;
    const width = summary.display.width === SCREEN_WIDTH ? 640 : 320;
    const scene = await this.#fetch(summary);
    const actual = checksumText(summary.display.checksum >>> 0);
    const expected = checksumText(crc32(displayBytes(this.#paint(scene, width, "rgb565"), "rgb565")));
    // The target does not say which kind of display it has.
    const onVga = () => this.#paint(scene, width, gamutOf({ kind: "vga", width }));
    if (actual !== expected && actual !== checksumText(crc32(displayBytes(onVga(), "rgb332")))) {
      throw new Failure(
        `the target's own display shows pixels with checksum ${actual}, but its scene gives ${expected}`,
      );
    }
  }

  async #fetch({ art: stamp, dim }: SceneSummary): Promise<SceneData> {
    const link = this.link;
    const art = this.#arts.get(stamp) ?? (await link.request({ kind: "art" }));
    this.#arts.set(stamp, art);
    const nodes = new Int16Array(Uint8Array.from(await link.request({ kind: "nodes" })).buffer);
    const pool = new Uint8Array(POOL_BYTES);
    pool.set(await link.request({ kind: "pool" }));
    const colours = await link.request({ kind: "colours" });
    return { count: nodes.length / Field.Count, nodes, pool, art, colours, dim };
  }

  #paint(scene: SceneData, width: DisplayWidth, gamut: Gamut): FrameBuffer {
    const picture = this.#pictures.get(`${width} ${gamut}`) ?? new FrameBuffer(width, gamut);
    this.#pictures.set(`${width} ${gamut}`, picture);
    picture.show(scene);
    return picture;
  }
}
