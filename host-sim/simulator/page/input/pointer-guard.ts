import type { Player } from "../history/player.js";

/** The usual limit of a double click. */
const PAIR_MS = 500;
/** CSS pixels. A finger's second tap is less exact than a mouse's. */
const PAIR_REACH = 32;

interface Click {
  readonly atMs: number;
  readonly x: number;
  readonly y: number;
  /** What was on show when it came. */
  readonly view: string;
}

/** Tells a click that is meant for what is on show from one that was aimed at something else. */
export class PointerGuard {
  #last: Click | undefined;
  #resumedMs = -Infinity;
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  /** The window gets the focus back just before the click that gives it. */
  noteResume(): void {
    this.#resumedMs = performance.now();
  }

  /** Call it for each press of a pointer, anywhere on the page, before the press has any effect. */
  admits({ clientX: x, clientY: y }: PointerEvent): boolean {
    const atMs = performance.now();
    if (atMs - this.#resumedMs < PAIR_MS) return false;
    this.#player.tick();
    const { session, covered, paused } = this.#player;
    const view = [session.peek((console) => console.screen), session.rewound, covered, paused].join();
    const last = this.#last;
    const paired = last && atMs - last.atMs < PAIR_MS && Math.hypot(x - last.x, y - last.y) < PAIR_REACH;
    if (paired && view !== last.view) return false;
    this.#last = { atMs, x, y, view };
    return true;
  }
}
