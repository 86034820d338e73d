import { ClickGuard, DOUBLE_CLICK_MS } from "../../../../hardware/input/click-guard.js";
import { byId } from "../browser/dom.js";
import type { Player } from "../history/player.js";

const CONTROLS = "button, canvas, input, select, label, #fault, .cross";
/** A click on one of these acts on the game. */
const GAME_CONTROLS = "#screen, .arcade, .cross, #tabs button";

interface Press {
  readonly x: number;
  readonly y: number;
  readonly control: Element | null | undefined;
  /** What the screen showed, if the press was on it. */
  readonly screen: string;
  readonly toolsScroll: number;
}

/**
 * Keeps two kinds of press from the whole page: the rest of a double click whose first half changed what is under
 * the pointer, and the click that brings the focus back. Make it before any other listener to pointers.
 */
export class PointerGuard {
  #resumedMs = -Infinity;
  #last: Press | undefined;
  /** How often a press has changed what it was on. */
  #changes = 0;
  readonly #clicks = new ClickGuard();
  readonly #player: Player;

  /** `onPress` hears of every press, dropped or not. */
  constructor(player: Player, onPress: () => void) {
    this.#player = player;
    let dropping = false;
    const drop = (event: Event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const onDown = (event: PointerEvent) => {
      onPress();
      dropping = event.button === 0 && !this.#admits(event);
      if (dropping) drop(event);
    };
    addEventListener("pointerdown", onDown, { capture: true });
    // A click that comes from the keyboard has no count.
    for (const type of ["mousedown", "click"] as const)
      addEventListener(type, (event) => dropping && event.detail > 0 && drop(event), { capture: true });
  }

  /** The window gets the focus back just before the click that gives it. */
  noteResume(): void {
    this.#resumedMs = performance.now();
  }

  #admits({ clientX: x, clientY: y }: PointerEvent): boolean {
    const nowMs = Math.floor(performance.now());
    const press = this.#pressAt(x, y);
    if (nowMs - this.#resumedMs < DOUBLE_CLICK_MS && press.control?.matches(GAME_CONTROLS)) return false;
    const last = this.#last;
    // What the player has scrolled under the pointer is what they mean.
    if (last?.toolsScroll === press.toolsScroll) {
      const again = this.#pressAt(last.x, last.y);
      if (again.control !== last.control || again.screen !== last.screen) this.#changes++;
    }
    this.#last = press;
    return this.#clicks.admits(x, y, nowMs, String(this.#changes));
  }

  #pressAt(x: number, y: number): Press {
    const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
    const screen = control?.id === "screen" ? this.#screen() : "";
    return { x, y, control, screen, toolsScroll: byId("tools").scrollTop };
  }

  #screen(): string {
    this.#player.tick();
    const { session, paused } = this.#player;
    return [session.peek(({ screen }) => screen), session.rewound, paused].join();
  }
}
