import { BUTTONS, type Button } from "../../src/console/buttons.js";

/** Opens the menu as it goes down. It stands in for the chord where Up and Down cannot be held together. */
export const MENU = 2 * Math.max(...Object.values(BUTTONS));

/** Something that a player presses. It is one bit of `BUTTONS`, or `MENU`. */
export type Control = Button;
