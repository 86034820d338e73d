import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../graphics/scene-format.js";
import { passedMs } from "./given.js";
import { Group, type GroupOptions } from "./group.js";
import { kernels } from "./kernels.js";
import { Edge } from "./twins/format.js";
import { type Member, NONE } from "./twins/member.js";

/** By `Edge`. */
const EDGES = Object.freeze(["remove", "bounce", "wrap", "stop"] as const);

export interface MoversOptions extends GroupOptions {
  /** What a member does at the edge of the area. The default is "remove", once it is out of sight. */
  readonly edges?: (typeof EDGES)[number];
  /** The default is the screen. */
  readonly area?: readonly [left: number, top: number, width: number, height: number];
}

/** A group whose members move in straight lines, such as shots or a swarm. */
export class Movers extends Group {
  /** Each member's speed across and down, in whole units a second. */
  readonly vx: Int16Array;
  readonly vy: Int16Array;
  /** What each place has beyond its whole units, so that no slicing of time loses any. */
  readonly #thousandthsX: Int16Array;
  readonly #thousandthsY: Int16Array;
  readonly #edge: Edge;
  /** The bounds of a member's centre. */
  readonly #left: number;
  readonly #top: number;
  readonly #right: number;
  readonly #bottom: number;
  /** A game in slow motion gives fractions of a millisecond. */
  #spareMs = 0;

  constructor(options: MoversOptions) {
    super(options);
    const { max, edges = "remove", area = [0, 0, SCREEN_WIDTH, SCREEN_HEIGHT] } = options;
    this.vx = new Int16Array(max);
    this.vy = new Int16Array(max);
    this.#thousandthsX = new Int16Array(max);
    this.#thousandthsY = new Int16Array(max);
    this.#edge = EDGES.indexOf(edges);
    if (this.#edge < 0) throw new RangeError(`edges must be one of ${EDGES.join(", ")}, not ${edges}`);
    const inward = this.#edge === Edge.Bounce || this.#edge === Edge.Stop ? 1 : -1;
    this.#left = (area[0] + inward * (this.width >> 1)) | 0;
    this.#top = (area[1] + inward * (this.height >> 1)) | 0;
    this.#right = (area[0] + area[2] - inward * (this.width >> 1)) | 0;
    this.#bottom = (area[1] + area[3] - inward * (this.height >> 1)) | 0;
  }

  override add(x: number, y: number, vx = 0, vy = 0): Member {
    const member = super.add(x, y);
    if (member === NONE) return NONE;
    this.vx[member] = vx;
    this.vy[member] = vy;
    this.#thousandthsX[member] = this.#thousandthsY[member] = 0;
    return member;
  }

  /** Turns a member toward a point, at a speed. One that is there already stops. */
  aim(member: Member, x: number, y: number, speed: number): void {
    const across = x - this.x[member];
    const down = y - this.y[member];
    const distance = Math.sqrt(across * across + down * down) || 1;
    this.vx[member] = Math.round((across * speed) / distance);
    this.vy[member] = Math.round((down * speed) / distance);
  }

  advance(ms: number): void {
    const time = this.#spareMs + passedMs(ms);
    const whole = time | 0;
    this.#spareMs = time - whole;
    const serials = this.serials;
    const edge = this.#edge;
    const gone =
      kernels.glide(serials, this.x, this.#thousandthsX, this.vx, whole, edge, this.#left, this.#right) +
      kernels.glide(serials, this.y, this.#thousandthsY, this.vy, whole, edge, this.#top, this.#bottom);
    if (gone > 0) this.vacated(gone, 0);
  }
}
