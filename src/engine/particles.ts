import type { Image } from "../graphics/art.js";
import { Colour } from "../graphics/palette.js";
import type { Binding, Scene, SceneNode } from "../graphics/scene.js";
import { Field } from "../graphics/scene-format.js";
import { type Framing, framingOf, Lens, type Look } from "./camera.js";
import { passedMs, wholeOption } from "./given.js";
import { kernels } from "./kernels.js";
import { Limit, ParticleField } from "./twins/format.js";
import { MAX_MEMBERS } from "./twins/member.js";

export interface ParticlesOptions {
  /** The most that show at once. A new one takes the place of the oldest. The default is 8. */
  readonly max?: number;
  /** A particle lives for `steps` of `stepMs`, and shows one image in each. The defaults are 8 and 32. */
  readonly steps?: number;
  readonly stepMs?: number;
  /** The steps that it takes to go its whole way. The default is all of them. */
  readonly flight?: number;
  /** From its being added until it shows. */
  readonly delayMs?: number;
}

/** What `Particles` and `Bursts` share. Each is drawn from its age alone, so time passing costs no script. */
abstract class ParticlePool {
  /** Their clock, in milliseconds. */
  now = 0;
  #next = 0;
  readonly #starts: Int32Array;
  readonly #records: Int16Array;
  /** By particle, once one has had a colour from `rgb`, which a record cannot hold. */
  #tints: Colour[] | undefined;
  readonly #max: number;
  readonly #delayMs: number;
  readonly #steps: number;
  readonly #stepMs: number;
  readonly #flight: number;
  readonly #dots: number;

  constructor(options: ParticlesOptions, dots: number) {
    const { max = 8, steps = 8, stepMs = 32, flight = steps, delayMs = 0 } = options;
    this.#max = wholeOption("max", max, 1, MAX_MEMBERS);
    this.#steps = wholeOption("steps", steps, 1, 1000);
    this.#stepMs = wholeOption("stepMs", stepMs, 1, 10_000);
    this.#flight = wholeOption("flight", flight, 1, 1000);
    this.#delayMs = wholeOption("delayMs", delayMs, 0, 10_000);
    this.#dots = dots;
    this.#starts = new Int32Array(max);
    this.#records = new Int16Array(max * ParticleField.Count);
    this.clear();
  }

  advance(ms: number): void {
    this.now += passedMs(ms);
  }

  clear(): void {
    this.#records.fill(-1);
    this.#next = 0;
  }

  /**
   * Shows them until the scene is cleared. Call it when laying out. `frames` has an image for each step of kind 0,
   * then for each step of kind 1, and so on. A list that is shorter than that is repeated.
   */
  show(scene: Scene, frames: Image | ArrayLike<Image>, look: Look = {}): void {
    const list = typeof frames === "number" ? [frames] : frames;
    // One that lies in flash stays there.
    const images = list instanceof Int16Array ? list : new Int16Array(list);
    const count = this.#max * (this.#dots || 1);
    scene.bind(new ShownParticles(this, scene, count, images, framingOf(scene, images[0], look)));
  }

  /** @internal */
  write(
    scene: Scene,
    nodes: Int16Array,
    first: SceneNode,
    images: Int16Array,
    { camera, zoom, centreX, centreY }: Framing,
  ): void {
    const tints = this.#tints;
    for (let at = 0; tints && at < tints.length; at++)
      this.#records[at * ParticleField.Count + ParticleField.Tint] = scene.paletteIndex(tints[at]);
    // biome-ignore format: the particles, their clock, the nodes and the camera
    kernels.writeParticles(
      this.#starts, this.#records, images,
      this.now | 0, this.#stepMs, this.#steps, this.#flight, this.#dots,
      first, Field.Count, nodes,
      (camera.left - centreX) | 0, (camera.top - centreY) | 0, (camera.scale * Lens.Scale) | 0, zoom,
    );
  }

  protected start(x: number, y: number, reachX: number, reachY: number, tint: Colour, kind: number): void {
    const records = this.#records;
    const next = this.#next;
    const at = next * ParticleField.Count;
    if (tint !== (tint & 15) || this.#tints) this.#keepTint(tint);
    this.#starts[next] = this.now + this.#delayMs;
    this.#next = (next + 1) % this.#max;
    records[at] = x;
    records[at + ParticleField.Y] = y;
    records[at + ParticleField.ReachX] = reachX;
    records[at + ParticleField.ReachY] = reachY;
    records[at + ParticleField.Tint] = tint;
    records[at + ParticleField.Kind] = kind;
  }

  /** Apart from `start`, where its closure would be garbage at every call. */
  #keepTint(tint: Colour): void {
    this.#tints ??= Array.from(
      this.#starts,
      (_, particle) => this.#records[particle * ParticleField.Count + ParticleField.Tint] & 15,
    );
    this.#tints[this.#next] = tint;
  }
}

/** On XS, a closure in its place would take five times the memory. */
class ShownParticles implements Binding {
  constructor(
    readonly pool: ParticlePool,
    readonly scene: Scene,
    readonly count: number,
    readonly images: Int16Array,
    readonly framing: Framing,
  ) {}

  write(nodes: Int16Array, first: SceneNode): void {
    this.pool.write(this.scene, nodes, first, this.images, this.framing);
  }
}

/** Short-lived sprites that only decorate, such as sparks, smoke or tracers. */
export class Particles extends ParticlePool {
  constructor(options: ParticlesOptions = {}) {
    super(options, 0);
  }

  /** Starts one at a point. In its life it goes `across` and `down` from there. */
  add(x: number, y: number, across = 0, down = 0, tint = Colour.White, kind = 0): void {
    this.start(x, y, across, down, tint, kind);
  }
}

/** Circles of particles that spread from a point. */
export class Bursts extends ParticlePool {
  /** Each has 8 `dots`, unless it is told. */
  constructor(options: ParticlesOptions & { readonly dots?: number } = {}) {
    super(options, wholeOption("dots", options.dots ?? 8, 1, Limit.CircleSteps));
  }

  add(x: number, y: number, radius = 40, tint = Colour.White, kind = 0): void {
    this.start(x, y, radius, 0, tint, kind);
  }
}
