import type { OwnButtonName } from "./button-names.js";
import { PadAxis, type Push } from "./pad-axis.js";

/** Something on a gamepad that is pushed now. */
export interface Signal {
  /** `b` and a button's number, or `a`, an axis's number and its `Push`. */
  readonly name: string;
  /** What it does unless it is remapped. */
  readonly usual: OwnButtonName | "menu" | undefined;
  /** Its place among the connected gamepads, from 0. */
  readonly pad: number;
}

/** Places in the W3C's standard layout. Plain joysticks agree on the first buttons and on the first stick. */
const USUAL_BUTTONS: Record<number, Signal["usual"]> = {
  0: "restart",
  1: "b",
  2: "b",
  3: "restart",
  9: "menu",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const STICK_Y = 1;
/** Where the browser does not know a pad, its D-pad is a hat, or a pair of axes after the sticks. */
const FIRST_PAD_Y = 5;

type Ways = Partial<Record<Push, OwnButtonName>>;
const UPRIGHT: Ways = { "-": "up", "+": "down", "<": "left", ">": "right" };
const ACROSS: Ways = { "-": "left", "+": "right" };

/** Browsers send no events for gamepads, so they are read in each frame. */
export class Gamepads {
  #axes = new Map<string, PadAxis[]>();

  read(nowMs: number): Signal[] {
    const before = this.#axes;
    this.#axes = new Map();
    return connectedPads().flatMap((pad, place) => {
      const key = `${pad.index} ${pad.id}`;
      const known = pad.mapping === "standard";
      const axes = pad.axes.map((value, index) => before.get(key)?.[index] ?? new PadAxis(value, known));
      this.#axes.set(key, axes);
      const isY = (index: number) =>
        index === STICK_Y ||
        (!known && (index === axes.length - 1 || (index >= FIRST_PAD_Y && index % 2 === 1)));
      const pushed = axes.flatMap((axis, index) => {
        const pushes = axis.read(pad.axes[index], nowMs);
        const ways: Ways =
          axis.kind === "hat" || isY(index) ? UPRIGHT : isY(index + 1) && index % 2 === 0 ? ACROSS : {};
        return pushes.map((push) => ({ name: `a${index}${push}`, usual: ways[push], pad: place }));
      });
      const pressed = pad.buttons.flatMap(({ pressed }, index) =>
        pressed ? { name: `b${index}`, usual: USUAL_BUTTONS[index], pad: place } : [],
      );
      return [...pressed, ...pushed];
    });
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers offer gamepads only to a secure page, and a site's permissions policy can forbid them.
    return [];
  }
}
