import { BUTTON_NAMES, type ButtonName } from "../../../../src/console/buttons.js";
import { byId, element, focusScreen, onClick } from "../browser/dom.js";
import type { Bindings } from "../input/bindings.js";
import type { Controls } from "../input/controls.js";
import { keyName } from "../input/key-names.js";
import { inEachLanguage, words } from "../text/words.js";

const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
/** The browser or the page needs these, or never hears them come up. Shift may be on its way to another key. */
const UNBINDABLE =
  /^(Tab|F2|Shift|Control|Alt|AltGraph|Meta|OS|CapsLock|ContextMenu|Dead|Process|Unidentified)$/;

/** Remapping of keys and gamepads, and the names of the keys under the console's buttons. */
export class Remapping {
  #asking: ButtonName | undefined;
  #byKeyboard = false;
  readonly #rows = BUTTON_NAMES.map((name) => this.#row(name));
  readonly #bindings: Bindings;
  readonly #controls: Controls;

  constructor(bindings: Bindings, controls: Controls) {
    this.#bindings = bindings;
    this.#controls = controls;
    byId("bindings").append(...this.#rows);
    onClick("default-keys", () => bindings.restore());
    bindings.onChange = () => this.#write();
    inEachLanguage(() => this.#write());
  }

  #row(name: ButtonName): HTMLElement {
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

  #ask(button: ButtonName | undefined): void {
    this.#asking = button;
    this.#controls.onSignal =
      button &&
      ((signal) => {
        this.#bindings.bindSignal(button, signal);
        this.#finish();
      });
    this.#write();
  }

  #finish(): void {
    this.#ask(undefined);
    // The next Space is meant for the game, unless the user came here by keyboard.
    if (!this.#byKeyboard) focusScreen();
  }

  #write(): void {
    const caps = (texts: readonly string[]) => texts.map((text) => element("kbd", text));
    const names = new Map(Object.entries({ ...ARROWS, Space: words.space, Enter: words.enter }));
    BUTTON_NAMES.forEach((name, index) => {
      const keys = this.#bindings.keys[name].map((key) => names.get(key) ?? key);
      const signal = this.#bindings.signals[name];
      const asked = name === this.#asking;
      const shown = asked ? [words.pressAKey] : signal ? [...keys, signalText(signal)] : keys;
      this.#rows[index].classList.toggle("asking", asked);
      this.#rows[index].replaceChildren(`${words[name]} `, ...caps(shown));
      byId(`${name}-keys`).replaceChildren(...caps(keys));
    });
  }
}

function signalText(name: string): string {
  const number = Number.parseInt(name.slice(1), 10) + 1;
  return name.startsWith("b")
    ? words.padButton(number)
    : words.padAxis(number, name.slice(-1).replace("!", ""));
}
