import { BUTTONS } from "../../../../src/console/buttons.js";
import type { Screen } from "../cabinet/screen.js";
import type { WebSpeaker } from "../cabinet/speaker.js";
import type { Player } from "../history/player.js";
import type { Bindings } from "./bindings.js";
import { secondPlayers } from "./button-names.js";
import { Gamepads, type Signal } from "./gamepad.js";
import { HeldButtons } from "./held-buttons.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToButtons } from "./pointer.js";
import { PointerGuard } from "./pointer-guard.js";
import { ScreenTouch } from "./screen-touch.js";

export interface ControlParts {
  readonly player: Player;
  readonly bindings: Bindings;
  readonly speaker: WebSpeaker;
  readonly screen: Screen;
  /** See `listenToKeyboard`. */
  useTool(key: string): boolean;
}

/** Joins keyboard, pointers, gamepads and the window's focus to the player. */
export class Controls {
  /** While it is set, it gets the next signal of a gamepad, and the game does not. */
  onSignal: ((name: string) => void) | undefined;
  #focused = true;
  /** The gamepads' signals in the last frame. */
  #signals: readonly string[] = [];
  readonly #gamepads = new Gamepads();
  readonly #held: HeldButtons;
  readonly #guard: PointerGuard;
  readonly #touch: ScreenTouch;
  readonly #parts: ControlParts;

  constructor(parts: ControlParts) {
    const { player, bindings, speaker, screen, useTool } = parts;
    this.#parts = parts;
    this.#held = new HeldButtons((held) => player.hold(held));
    const onInput = () => {
      this.setFocus(true);
      void speaker.wake();
    };
    this.#guard = new PointerGuard(player, onInput);
    addEventListener("keydown", onInput, { capture: true });
    // A touch counts as leave to make sound only when it ends.
    addEventListener("pointerup", () => speaker.wake(), { capture: true });
    listenToKeyboard(bindings, this.#held, player, useTool);
    listenToButtons(this.#held, player);
    this.#touch = new ScreenTouch(screen, this.#held, player);
    for (const type of ["blur", "pagehide"]) addEventListener(type, () => this.setFocus(false));
    addEventListener("focus", () => this.setFocus(true));
    document.addEventListener("visibilitychange", () =>
      this.setFocus(!document.hidden && document.hasFocus()),
    );
  }

  setFocus(focused: boolean): void {
    if (focused && !this.#focused) this.#guard.noteResume();
    this.#focused = focused;
    this.#parts.player.setFocus(focused);
    if (focused) return;
    // The release of a key that is down now would go to another window, and a hidden tab gets no frames.
    this.#touch.liftAll();
    this.#held.release();
    this.#parts.speaker.play(0);
  }

  /** Call it in each frame. */
  poll(): void {
    const { player, bindings, speaker } = this.#parts;
    this.#touch.poll();
    const signals = this.#gamepads.read(performance.now());
    const before = this.#signals;
    this.#signals = signals.map(sourceOf);
    for (const source of before) if (!this.#signals.includes(source)) this.#held.set(source, 0);
    for (const signal of signals.filter((each) => this.#focused && !before.includes(sourceOf(each)))) {
      const buttons = player.session.activeButtons;
      const meaning = bindings.meaningOf(signal, buttons);
      void speaker.wake();
      if (this.onSignal) this.onSignal(signal.name);
      else if (meaning === "menu") player.openMenu();
      else if (meaning) {
        // Where there is no second player, every gamepad is the first one's.
        const second = signal.pad % 2 === 1 ? BUTTONS[secondPlayers(meaning)] & buttons : 0;
        this.#held.set(sourceOf(signal), second || BUTTONS[meaning] & (buttons | BUTTONS.reset));
      }
    }
  }
}

function sourceOf({ pad, name }: Signal): string {
  return `pad ${pad} ${name}`;
}
