import { BUTTON_NAMES, BUTTONS, Button } from "../../../../src/console/buttons.js";
import { byId, focusScreen } from "../browser/dom.js";
import type { Player } from "../history/player.js";
import type { HeldButtons } from "./held-buttons.js";

/** Calls `end` once a pointer is up, even if its release went to a menu or to another window. */
export function onPointerEnd(end: (pointerId: number) => void): void {
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, ({ pointerId }) => end(pointerId), { capture: true });
  addEventListener("pointermove", ({ pointerId, buttons }) => buttons & 1 || end(pointerId), {
    capture: true,
  });
}

/** Mouse and fingers, on the four buttons and on Menu. */
export function listenToButtons(held: HeldButtons, player: Player): void {
  /** The pointers that came down on Up or Down, and may slide between the two. */
  const sliding = new Set<number>();
  for (const name of BUTTON_NAMES) {
    onPress(
      byId(name),
      (pointerId) => {
        if (name === "up" || name === "down") sliding.add(pointerId);
        held.set(`pointer ${pointerId}`, BUTTONS[name]);
      },
      () => {
        held.set("click", BUTTONS[name]);
        held.set("click", 0);
      },
    );
  }
  const openMenu = () => {
    player.openMenu();
    focusScreen();
  };
  onPress(byId("menu"), openMenu, openMenu);

  onPointerEnd((pointerId) => {
    sliding.delete(pointerId);
    held.set(`pointer ${pointerId}`, 0);
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!sliding.has(pointerId)) return;
    const id = document.elementFromPoint(clientX, clientY)?.closest(".arcade")?.id;
    held.set(`pointer ${pointerId}`, id === "up" ? Button.Up : id === "down" ? Button.Down : 0);
  });

  // After a click on any button, Space must play the game and not click that button again.
  addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    focusScreen();
  });
}

/** A browser makes no click of a tap while another finger is down. A keyboard or a screen reader has no pointer. */
function onPress(button: HTMLElement, byPointer: (pointerId: number) => void, otherwise: () => void): void {
  button.addEventListener("pointerdown", (event) => event.button === 0 && byPointer(event.pointerId));
  button.addEventListener("click", (event) => event.detail === 0 && otherwise());
  // A long touch would open the browser's menu.
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
