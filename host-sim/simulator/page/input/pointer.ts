import { type AnyButtonName, BUTTONS } from "../../../../src/console/buttons.js";
import { byId, focusScreen } from "../browser/dom.js";
import type { Player } from "../history/player.js";
import type { HeldButtons } from "./held-buttons.js";

/** Calls `end` once a pointer is up, even if its release went to a menu or to another window. */
export function onPointerEnd(end: (pointerId: number) => void): void {
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, ({ pointerId }) => end(pointerId), { capture: true });
  addEventListener("pointermove", ({ pointerId, buttons }) => buttons & 1 || end(pointerId), {
    capture: true,
  });
}

const UP_AND_DOWN = BUTTONS.up | BUTTONS.down;
/** How far from the middle of a cross a finger must be to press an arm, as a share of the cross's side. */
const CROSS_REACH = 1 / 6;

/** Mouse and fingers, on the console's buttons and on Menu. */
export function listenToButtons(held: HeldButtons, player: Player): void {
  /** For each pointer that came down where it can slide: the buttons that it holds at a place. */
  const sliding = new Map<number, (x: number, y: number) => number>();
  const follow = ({ pointerId, clientX, clientY }: PointerEvent) => {
    const buttonsAt = sliding.get(pointerId);
    if (buttonsAt) held.set(`pointer ${pointerId}`, buttonsAt(clientX, clientY));
  };
  const onPointer = (event: PointerEvent) => {
    const target = event.target as Element;
    const cross = target.closest(".cross");
    const button = buttonOf(target);
    if (cross) sliding.set(event.pointerId, (x, y) => armsAt(cross, x, y));
    else if (button & UP_AND_DOWN)
      sliding.set(event.pointerId, (x, y) => buttonOf(document.elementFromPoint(x, y)) & UP_AND_DOWN);
    else held.set(`pointer ${event.pointerId}`, button);
    follow(event);
  };
  const tap = ({ target }: Event) => {
    held.set("click", buttonOf(target as Element));
    held.set("click", 0);
  };
  for (const id of ["left-wing", "right-wing"]) onPress(byId(id), onPointer, tap);
  const openMenu = () => {
    player.openMenu();
    focusScreen();
  };
  onPress(byId("menu"), openMenu, openMenu);

  onPointerEnd((pointerId) => {
    sliding.delete(pointerId);
    held.set(`pointer ${pointerId}`, 0);
  });
  addEventListener("pointermove", follow);

  // After a click on any button, Space must play the game and not click that button again.
  addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("button, .cross")) return;
    event.preventDefault();
    focusScreen();
  });
}

function buttonOf(target: Element | null): number {
  return BUTTONS[target?.closest(".arcade")?.id as AnyButtonName] ?? 0;
}

/** Between two arms a finger presses both, and it may stray beyond them. */
function armsAt(cross: Element, x: number, y: number): number {
  const { left, top, width, height } = cross.getBoundingClientRect();
  const [across, down] = [(x - left) / width - 0.5, (y - top) / height - 0.5];
  const reach = { up: -down, down, left: -across, right: across };
  return Object.entries(reach)
    .filter(([, part]) => part > CROSS_REACH)
    .reduce((buttons, [way]) => buttons | buttonOf(cross.querySelector(`[data-button=${way}]`)), 0);
}

/** A browser makes no click of a tap while another finger is down. A keyboard or a screen reader has no pointer. */
function onPress(
  button: HTMLElement,
  byPointer: (event: PointerEvent) => void,
  otherwise: (event: Event) => void,
): void {
  button.addEventListener("pointerdown", (event) => event.button === 0 && byPointer(event));
  button.addEventListener("click", (event) => event.detail === 0 && otherwise(event));
  // A long touch would open the browser's menu.
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
