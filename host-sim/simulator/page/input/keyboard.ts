import { BUTTONS } from "../../../../src/console/buttons.js";
import { focusScreen } from "../browser/dom.js";
import type { Player } from "../history/player.js";
import type { Bindings } from "./bindings.js";
import type { HeldButtons } from "./held-buttons.js";
import { keyName } from "./key-names.js";

/** Keys that a game may take as shortcuts, besides the letters. */
const GAME_KEYS = new Map([
  ["Enter", "enter"],
  ["Escape", "escape"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
]);

/** After each of these, a menu, a dialog or a drag has the keyboard, and the page is not told of a key's release. */
const KEYBOARD_TAKEN = ["contextmenu", "dragstart", "beforeprint", "fullscreenchange", "compositionstart"];
/** macOS reports no release while Command is down, and Alt alone opens a window's menu bar. */
const SYSTEM_KEYS = ["Meta", "OS", "Alt"];

/** `useTool` gets each key that is neither a button's nor the game's, and says whether it had a use for it. */
export function listenToKeyboard(
  bindings: Bindings,
  held: HeldButtons,
  player: Player,
  useTool: (key: string) => boolean,
): void {
  const capture = { capture: true };
  const releaseKeys = () => held.release("key");
  let focusedByPointer = false;

  const onKey = (event: KeyboardEvent) => {
    const key = keyName(event);
    if (key === "Tab") focusedByPointer = false;
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event, key, focusedByPointer))
      return;
    const buttons = player.session.activeButtons;
    // Earlier releases stored some scripts' letters as they are typed.
    const button = bindings.buttonOf(event.key.toUpperCase(), buttons) ?? bindings.buttonOf(key, buttons);
    const gameKey = /^[A-Z]$/.test(key) ? key.toLowerCase() : GAME_KEYS.get(key);
    if (button) {
      if (!event.repeat) held.set(sourceOf(event), BUTTONS[button]);
    } else if (key === "Escape" && document.activeElement?.matches("button, input, select, pre")) {
      focusScreen();
    } else if (gameKey) {
      if (!event.repeat) player.input({ kind: "key", key: gameKey });
    } else if (!useTool(key)) return;
    if (focusedByPointer && (button || gameKey)) focusScreen();
    event.preventDefault();
  };
  // First, so that a control can tell that the game has had a key.
  addEventListener("keydown", onKey, capture);
  addEventListener("keyup", (event) => held.set(sourceOf(event), 0), capture);

  for (const type of KEYBOARD_TAKEN)
    addEventListener(type, (event) => event.defaultPrevented || releaseKeys());
  for (const type of ["keydown", "keyup"] as const)
    addEventListener(type, ({ key }) => SYSTEM_KEYS.includes(key) && releaseKeys(), capture);
  const onPointer = ({ button, target }: PointerEvent) => {
    focusedByPointer = true;
    // Firefox opens its menu on Shift and the right button with no `contextmenu`. A list opens a window too.
    if (button !== 0 || target instanceof HTMLSelectElement) releaseKeys();
  };
  addEventListener("pointerdown", onPointer, capture);
}

/** By position, since Shift can change a key's name between its press and its release. A soft key has none. */
function sourceOf(event: KeyboardEvent): string {
  return `key ${event.code || keyName(event)}`;
}

/** A control that was reached by keyboard keeps the keys that work it. After a mouse, they are meant for the game. */
function belongsToControl({ target }: KeyboardEvent, key: string, focusedByPointer: boolean): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches(".asking")) return key !== "F2";
  if (target.matches("input[type=text]")) return key !== "F2" && key !== "Escape";
  if (target.matches("button")) return key === "Space" || key === "Enter";
  if (focusedByPointer) return target.matches("#timeline") && /^Arrow(Left|Right)$/.test(key);
  if (target.matches("select") && /^[A-Z]$/.test(key)) return true;
  return target.matches("input, select, pre") && /^(Arrow.*|Space|Enter)$/.test(key);
}
