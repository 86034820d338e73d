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
 * the pointer, and the click that brings the focus back. Call it before adding any other listener to pointers.
 * `onPress` hears of every press, dropped or not. `resumedMs` gives the time at which the window last got the focus
 * back, which is just before the click that gives it.
 */
export function guardPointers(player: Player, onPress: () => void, resumedMs: () => number): void {
  const clicks = new ClickGuard();
  let last: Press | undefined;
  /** How often a press has changed what it was on. */
  let changes = 0;
  const admits = ({ clientX: x, clientY: y }: PointerEvent) => {
    const nowMs = Math.floor(performance.now());
    const press = pressAt(player, x, y);
    if (nowMs - resumedMs() < DOUBLE_CLICK_MS && press.control?.matches(GAME_CONTROLS)) return false;
    // What the player has scrolled under the pointer is what they mean.
    if (last?.toolsScroll === press.toolsScroll) {
      const again = pressAt(player, last.x, last.y);
      if (again.control !== last.control || again.screen !== last.screen) changes++;
    }
    last = press;
    return clicks.admits(x, y, nowMs, String(changes));
  };

  let dropping = false;
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onDown = (event: PointerEvent) => {
    onPress();
    dropping = event.button === 0 && !admits(event);
    if (dropping) drop(event);
  };
  addEventListener("pointerdown", onDown, { capture: true });
  // A click that comes from the keyboard has no count.
  for (const type of ["mousedown", "click"] as const)
    addEventListener(type, (event) => dropping && event.detail > 0 && drop(event), { capture: true });
}

function pressAt(player: Player, x: number, y: number): Press {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
  const screen = control?.id === "screen" ? screenOf(player) : "";
  return { x, y, control, screen, toolsScroll: byId("tools").scrollTop };
}

function screenOf(player: Player): string {
  player.tick();
  const { session, paused } = player;
  return [session.peek(({ screen }) => screen), session.rewound, paused].join();
}
