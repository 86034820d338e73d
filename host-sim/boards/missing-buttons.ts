import type { Board } from "../../hardware/boards/board.js";
import { boardButtons } from "../../hardware/boards/board-buttons.js";
import { ALL_BUTTON_NAMES, type AnyButtonName, BUTTONS, Players } from "../../src/console/buttons.js";
import { listed } from "../wording.js";

/** As in "Left", or "Up 2" for the second player's. */
export function buttonLabel(name: AnyButtonName): string {
  return name[0].toUpperCase() + name.slice(1).replace("2", " 2");
}

/**
 * Sentences that say which of `boards` lack some of a game's `buttons`, and what they lack, such as "cyd and odroid-go
 * lack the second player's buttons." There are none if every board has them all.
 */
export function missingButtons(buttons: number, boards: readonly Board[]): string[] {
  const namesByLack = new Map<number, string[]>();
  for (const board of boards) {
    const lack = buttons & ~boardButtons(board);
    if (lack !== 0) namesByLack.set(lack, [...(namesByLack.get(lack) ?? []), board.name]);
  }
  return Array.from(namesByLack, ([lack, names]) => {
    const noSecond = lack > Players.Mask && lack >> Players.Shift === buttons >> Players.Shift;
    const named = noSecond ? lack & Players.Mask : lack;
    const labels = ALL_BUTTON_NAMES.filter((name) => named & BUTTONS[name]).map(buttonLabel);
    if (noSecond) labels.push("the second player's buttons");
    return `${listed(names)} ${names.length > 1 ? "lack" : "lacks"} ${listed(labels)}.`;
  });
}
