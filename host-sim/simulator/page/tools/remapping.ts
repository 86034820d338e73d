import { ALL_BUTTON_NAMES, type AnyButtonName } from "../../../../src/console/buttons.js";
import { byId, element, focusScreen, onClick, whenChanged } from "../browser/dom.js";
import type { Bindings } from "../input/bindings.js";
import { namesOf, ownName } from "../input/button-names.js";
import type { Controls } from "../input/controls.js";
import { buttonText } from "../input/deck.js";
import { keyName, keyText } from "../input/key-names.js";
import { language, words } from "../text/words.js";

/** The browser or the page needs these, or never hears them come up. Shift may be on its way to another key. */
const UNBINDABLE =
  /^(Tab|F2|Shift|Control|Alt|AltGraph|Meta|OS|CapsLock|ContextMenu|Dead|Process|Unidentified)$/;

/** Remapping of keys and gamepads. The result refreshes it, for the `Button` bits that the game in play uses. */
export function offerRemapping(bindings: Bindings, controls: Controls): (buttons: number) => void {
  let asking: AnyButtonName | undefined;
  let byKeyboard = false;
  const rows = new Map(ALL_BUTTON_NAMES.map((name) => [name, makeRow(name)]));
  onClick("default-keys", () => bindings.restore());

  function makeRow(name: AnyButtonName): HTMLElement {
    const row = element("button");
    row.addEventListener("click", (event) => {
      byKeyboard = event.detail === 0;
      row.focus();
      ask(name);
    });
    row.addEventListener("blur", () => ask(undefined));
    row.addEventListener("keydown", (event) => {
      const key = keyName(event);
      if (!asking || UNBINDABLE.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (key !== "Escape") bindings.bindKey(name, key);
      finish();
    });
    return row;
  }

  function ask(button: AnyButtonName | undefined): void {
    asking = button;
    controls.onSignal =
      button &&
      ((signal) => {
        bindings.bindSignal(ownName(button), signal);
        finish();
      });
    for (const [name, row] of rows) row.classList.toggle("asking", name === button);
  }

  function finish(): void {
    ask(undefined);
    // The next Space is meant for the game, unless the user came here by keyboard.
    if (!byKeyboard) focusScreen();
  }

  const listRows = whenChanged((buttons: number) =>
    byId("bindings").replaceChildren(...namesOf(buttons).flatMap((name) => rows.get(name) ?? [])),
  );
  const writeRows = whenChanged<unknown[]>(() => {
    for (const [name, row] of rows) {
      const keys = bindings.keysOf(name).map(keyText);
      const signal = bindings.signals[ownName(name)];
      const shown = name === asking ? [words.pressAKey] : signal ? [...keys, signalText(signal)] : keys;
      row.replaceChildren(`${buttonText(name)} `, ...shown.map((text) => element("kbd", text)));
    }
  });
  return (buttons) => {
    listRows(buttons);
    writeRows(bindings.revision, language, asking);
  };
}

function signalText(name: string): string {
  const number = Number.parseInt(name.slice(1), 10) + 1;
  return name.startsWith("b")
    ? words.padButton(number)
    : words.padAxis(number, name.slice(-1).replace("!", ""));
}
