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
import { guardPointers } from "./pointer-guard.js";
import { listenToScreen } from "./screen-touch.js";

export interface Controls {
  /** While it is set, it gets the next signal of a gamepad, and the game does not. */
  onSignal?: (name: string) => void;
  /** See `listenToKeyboard`. */
  useTool?: (key: string) => boolean;
  setFocus(focused: boolean): void;
  /** Call it in each frame. */
  poll(): void;
}

/** Joins keyboard, pointers, gamepads and the window's focus to the player. */
export function setUpControls(
  player: Player,
  bindings: Bindings,
  speaker: WebSpeaker,
  screen: Screen,
): Controls {
  const controls: Controls = { setFocus, poll };
  const gamepads = new Gamepads();
  const held = new HeldButtons((buttons) => player.hold(buttons));
  let hasFocus = true;
  let resumedMs = -Infinity;
  /** The gamepads' signals in the last frame. */
  let sources: readonly string[] = [];

  const onInput = () => {
    setFocus(true);
    void speaker.wake();
  };
  guardPointers(player, onInput, () => resumedMs);
  addEventListener("keydown", onInput, { capture: true });
  // A touch counts as leave to make sound only when it ends.
  addEventListener("pointerup", () => speaker.wake(), { capture: true });
  listenToKeyboard(bindings, held, player, (key) => controls.useTool?.(key) ?? false);
  listenToButtons(held, player);
  const touch = listenToScreen(screen, held, player);
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => setFocus(false));
  addEventListener("focus", () => setFocus(true));
  document.addEventListener("visibilitychange", () => setFocus(!document.hidden && document.hasFocus()));
  return controls;

  function setFocus(focused: boolean): void {
    if (focused && !hasFocus) resumedMs = performance.now();
    hasFocus = focused;
    player.setFocus(focused);
    if (focused) return;
    // The release of a key that is down now would go to another window, and a hidden tab gets no frames.
    touch.liftAll();
    held.release();
    speaker.play(0);
  }

  function poll(): void {
    touch.poll();
    const signals = gamepads.read(performance.now());
    const before = sources;
    sources = signals.map(sourceOf);
    for (const source of before) if (!sources.includes(source)) held.set(source, 0);
    for (const signal of signals.filter((each) => hasFocus && !before.includes(sourceOf(each)))) {
      const buttons = player.session.activeButtons;
      const meaning = bindings.meaningOf(signal, buttons);
      void speaker.wake();
      if (controls.onSignal) controls.onSignal(signal.name);
      else if (meaning === "menu") player.openMenu();
      else if (meaning) {
        // Where there is no second player, every gamepad is the first one's.
        const second = signal.pad % 2 === 1 ? BUTTONS[secondPlayers(meaning)] & buttons : 0;
        held.set(sourceOf(signal), second || BUTTONS[meaning] & (buttons | BUTTONS.reset));
      }
    }
  }
}

function sourceOf({ pad, name }: Signal): string {
  return `pad ${pad} ${name}`;
}
