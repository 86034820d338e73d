import { ALL_BUTTON_NAMES, type AnyButtonName } from "../../../../src/console/buttons.js";
import { byId, element, focusScreen, onClick } from "../browser/dom.js";
import type { Bindings } from "../input/bindings.js";
import { namesOf, ownName } from "../input/button-names.js";
import type { Controls } from "../input/controls.js";
import { buttonText } from "../input/deck.js";
import { keyName, keyText } from "../input/key-names.js";
import { language, words } from "../text/words.js";

/** The browser or the page needs these, or never hears them come up. Shift may be on its way to another key. */
const UNBINDABLE =
  /^(Tab|F2|Shift|Control|Alt|AltGraph|Meta|OS|CapsLock|ContextMenu|Dead|Process|Unidentified)$/;

/** Remapping of keys and gamepads, for the buttons that the game in play uses. */
export class Remapping {
  #asking: AnyButtonName | undefined;
  #byKeyboard = false;
  #buttons = 0;
  /** What the rows were written for. */
  #written = "";
  readonly #rows = new Map(ALL_BUTTON_NAMES.map((name) => [name, this.#row(name)]));
  readonly #bindings: Bindings;
  readonly #controls: Controls;

  constructor(bindings: Bindings, controls: Controls) {
    this.#bindings = bindings;
    this.#controls = controls;
    onClick("default-keys", () => bindings.restore());
  }

  /** `buttons` has `Button` bits. */
  refresh(buttons: number): void {
    if (buttons !== this.#buttons)
      byId("bindings").replaceChildren(...namesOf(buttons).flatMap((name) => this.#rows.get(name) ?? []));
    this.#buttons = buttons;
    const written = [this.#bindings.revision, language, this.#asking].join();
    if (written !== this.#written) for (const [name, row] of this.#rows) this.#write(name, row);
    this.#written = written;
  }

  #row(name: AnyButtonName): HTMLElement {
    const row = element("button");
    row.addEventListener("click", (event) => {
      this.#byKeyboard = event.detail === 0;
      row.focus();
      this.#ask(name);
    });
    row.addEventListener("blur", () => this.#ask(undefined));
    row.addEventListener("keydown", (event) => {
      const key = keyName(event);
      if (!this.#asking || UNBINDABLE.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (key !== "Escape") this.#bindings.bindKey(name, key);
      this.#finish();
    });
    return row;
  }

  #ask(button: AnyButtonName | undefined): void {
    this.#asking = button;
    this.#controls.onSignal =
      button &&
      ((signal) => {
        this.#bindings.bindSignal(ownName(button), signal);
        this.#finish();
      });
    for (const [name, row] of this.#rows) row.classList.toggle("asking", name === button);
  }

  #finish(): void {
    this.#ask(undefined);
    // The next Space is meant for the game, unless the user came here by keyboard.
    if (!this.#byKeyboard) focusScreen();
  }

  #write(name: AnyButtonName, row: HTMLElement): void {
    const keys = this.#bindings.keysOf(name).map(keyText);
    const signal = this.#bindings.signals[ownName(name)];
    const shown = name === this.#asking ? [words.pressAKey] : signal ? [...keys, signalText(signal)] : keys;
    row.replaceChildren(`${buttonText(name)} `, ...shown.map((text) => element("kbd", text)));
  }
}

function signalText(name: string): string {
  const number = Number.parseInt(name.slice(1), 10) + 1;
  return name.startsWith("b")
    ? words.padButton(number)
    : words.padAxis(number, name.slice(-1).replace("!", ""));
}
