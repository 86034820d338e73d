import { MENU } from "../../../../hardware/input/control.js";
import { type Finger, TouchPad } from "../../../../hardware/input/touch-pad.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../../src/graphics/scene-format.js";
import { byId } from "../browser/dom.js";
import type { Screen } from "../cabinet/screen.js";
import type { Player } from "../history/player.js";
import type { HeldButtons } from "./held-buttons.js";
import { onPointerEnd } from "./pointer.js";

/** Mouse and fingers on the screen: clicks or, on a touch board's display, what that board makes of them. */
export function listenToScreen(screen: Screen, held: HeldButtons, player: Player) {
  const canvas = byId("screen");
  const fingers = new Map<number, Finger>();
  const click = (x: number, y: number) => player.input({ kind: "click", x, y });
  const pad = new TouchPad({
    takesClicks: () => player.session.peek((console) => console.takesClicks) === true,
    buttons: () => player.session.activeButtons,
    edge: (control, down) => {
      if (control !== MENU) held.set(`zone ${control}`, down ? control : 0);
      else if (down) player.openMenu();
    },
    click,
  });
  /** Call it in each frame. */
  const poll = () => pad.update([...fingers.values()], Math.floor(performance.now()));
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const finger = fingerOf(event);
    if (screen.choice.touch) fingers.set(finger.id, finger);
    else click(finger.x, finger.y);
    poll();
  });
  onPointerEnd((pointerId) => fingers.delete(pointerId) && poll());
  addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, fingerOf(event));
  });
  canvas.addEventListener("contextmenu", (event) => fingers.size > 0 && event.preventDefault());
  const liftAll = () => {
    fingers.clear();
    poll();
  };
  return { poll, liftAll };
}

function fingerOf({ pointerId, clientX, clientY }: PointerEvent): Finger {
  const { left, top, width, height } = byId("screen").getBoundingClientRect();
  const pixel = (part: number, size: number) => Math.max(0, Math.min(Math.floor(part * size), size - 1));
  return {
    id: pointerId,
    x: pixel((clientX - left) / width, SCREEN_WIDTH),
    y: pixel((clientY - top) / height, SCREEN_HEIGHT),
  };
}
