import { ALL_BUTTON_NAMES, BUTTONS, buttonsFor } from "../../src/console/buttons.js";
import type { Board } from "./board.js";

/** The bits of `BUTTONS` that a board has on pins, or for a game on its touch screen. */
export function boardButtons({ buttons, touch, sdkTarget }: Board): number {
  // The other touch screens follow one finger, which two players cannot share.
  const players = touch?.kind === "target" && sdkTarget?.startsWith("m5stack") ? 2 : 1;
  const onScreen = touch ? buttonsFor({ pad: true, players }) : 0;
  return ALL_BUTTON_NAMES.reduce(
    (bits, name) => (buttons[name] === undefined ? bits : bits | BUTTONS[name]),
    onScreen,
  );
}
