import { ALL_BUTTON_NAMES, type AnyButtonName, BUTTONS } from "../../../../src/console/buttons.js";

/** A button as either player has it. */
export type OwnButtonName = Exclude<AnyButtonName, `${string}2`>;

/** Those of a game that takes these bits of `BUTTONS`, and Reset. */
export function namesOf(buttons: number): AnyButtonName[] {
  return ALL_BUTTON_NAMES.filter((name) => (buttons | BUTTONS.reset) & BUTTONS[name]);
}

export function ownName(name: AnyButtonName): OwnButtonName {
  return name.replace("2", "") as OwnButtonName;
}

/** Reset is the console's, so the second player has the first one's. */
export function secondPlayers(name: OwnButtonName): AnyButtonName {
  return name === "reset" ? name : `${name}2`;
}
