import { MENU } from "../../../../hardware/input/control.js";
import { type Finger, TouchPad } from "../../../../hardware/input/touch-pad.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../../src/graphics/scene-format.js";
import { byId } from "../browser/dom.js";
import type { Screen } from "../cabinet/screen.js";
import type { Player } from "../history/player.js";
import type { HeldButtons } from "./held-buttons.js";
import { onPointerEnd } from "./pointer.js";

/** Mouse and fingers on the screen: clicks or, on a touch board's display, what that board makes of them. */
export class ScreenTouch {
  readonly #fingers = new Map<number, Finger>();
  readonly #pad: TouchPad;
  readonly #canvas = byId("screen");

  constructor(screen: Screen, held: HeldButtons, player: Player) {
    const click = (x: number, y: number) => player.input({ kind: "click", x, y });
    this.#pad = new TouchPad({
      takesClicks: () => player.session.peek((console) => console.takesClicks) === true,
      buttons: () => player.session.activeButtons,
      edge: (control, down) => {
        if (control !== MENU) held.set(`zone ${control}`, down ? control : 0);
        else if (down) player.openMenu();
      },
      click,
    });
    const onDown = (event: PointerEvent) => {
      if (event.button !== 0) return;
      const finger = this.#fingerOf(event);
      if (screen.choice.touch) this.#fingers.set(finger.id, finger);
      else click(finger.x, finger.y);
      this.poll();
    };
    this.#canvas.addEventListener("pointerdown", onDown);
    onPointerEnd((pointerId) => this.#fingers.delete(pointerId) && this.poll());
    addEventListener("pointermove", (event) => {
      if (this.#fingers.has(event.pointerId)) this.#fingers.set(event.pointerId, this.#fingerOf(event));
    });
    this.#canvas.addEventListener("contextmenu", (event) => this.#fingers.size > 0 && event.preventDefault());
  }

  /** Call it in each frame. */
  poll(): void {
    this.#pad.update([...this.#fingers.values()], Math.floor(performance.now()));
  }

  liftAll(): void {
    this.#fingers.clear();
    this.poll();
  }

  #fingerOf({ pointerId, clientX, clientY }: PointerEvent): Finger {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const pixel = (part: number, size: number) => Math.max(0, Math.min(Math.floor(part * size), size - 1));
    return {
      id: pointerId,
      x: pixel((clientX - left) / width, SCREEN_WIDTH),
      y: pixel((clientY - top) / height, SCREEN_HEIGHT),
    };
  }
}
