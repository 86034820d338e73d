import { Button } from "../../console/buttons.js";
import { ACCEPT_SOUND, CURSOR_SOUND, type Sound } from "../../console/sound.js";
import { describeProgress, NEW_GAME, type Progress, type SaveSlot, type SaveSlots } from "./save-slots.js";
import { REFUSAL_SOUND } from "./sounds.js";

/** By `SaveStatus`: the words for the list, and the reason for refusing to start it. */
const FAULTS = Object.freeze({
  damaged: Object.freeze(["Damaged", "This save is damaged, and cannot be played"]),
  newer: Object.freeze(["From a newer version", "A newer Quadcade made this save: it is kept"]),
  "campaign-absent": Object.freeze(["Campaign absent", "Its campaign is not loaded: the save is kept"]),
  "campaign-changed": Object.freeze(["Campaign changed", "Its campaign has changed: the save is kept"]),
});

export interface MenuItem {
  readonly label: string;
  /** The save that the item stands for. */
  readonly saved?: SaveSlot;
  choose(): void;
}

/** The saves screen: pages of items that start or delete saves. */
export class SaveMenu {
  heading = "";
  items: readonly MenuItem[] = [];
  cursor = 0;
  /** Why the last choice was refused. */
  refusal = "";
  used: readonly SaveSlot[] = [];
  readonly #slots: SaveSlots;
  readonly #sound: Sound;
  readonly #start: (slot: number, progress: Progress) => void;

  constructor(slots: SaveSlots, sound: Sound, start: (slot: number, progress: Progress) => void) {
    this.#slots = slots;
    this.#sound = sound;
    this.#start = start;
    this.#showSaves();
  }

  press(button: Button): void {
    if (button === Button.Restart) {
      this.choose(this.cursor);
      return;
    }
    const count = this.items.length;
    this.cursor = (this.cursor + (button === Button.Up ? count - 1 : 1)) % count;
    this.refusal = "";
    this.#sound.play(CURSOR_SOUND);
  }

  key(key: string): void {
    const saved = this.items[this.cursor].saved;
    if (key === "d" && saved) this.#confirm(saved);
    else if (key === "escape") this.#showSaves();
  }

  /** An index past the items does nothing. */
  choose(index: number): void {
    const item = this.items[index];
    if (!item) return;
    this.cursor = index;
    this.#sound.play(ACCEPT_SOUND);
    item.choose();
  }

  #showSaves(): void {
    this.used = this.#slots.list();
    const items = this.#itemsOfSaves((saved) => this.#resume(saved));
    items.push({ label: "New game", choose: () => this.#startNew() });
    if (this.used.length > 0) items.push({ label: "Delete a save", choose: () => this.#showDeleting() });

    let latest = this.used.length;
    this.used.forEach(({ save }, index) => {
      if (save && save.order > (this.used[latest]?.save?.order ?? -1)) latest = index;
    });
    this.#show("Pick a game", items, latest);
  }

  #showDeleting(): void {
    const items = this.#itemsOfSaves((saved) => this.#confirm(saved));
    items.push({ label: "Back", choose: () => this.#showSaves() });
    this.#show("Delete which save?", items, 0);
  }

  #confirm({ slot, status }: SaveSlot): void {
    if (status === "newer") {
      this.#refuse(FAULTS.newer[1]);
      return;
    }
    const remove = () => {
      this.#slots.remove(slot);
      this.#showSaves();
    };
    const items = [
      { label: "No, keep it", choose: () => this.#showSaves() },
      { label: "Yes, delete it", choose: remove },
    ];
    this.#show(`Delete save ${slot} for good?`, items, 0);
  }

  #itemsOfSaves(choose: (saved: SaveSlot) => void): MenuItem[] {
    return this.used.map((saved) => {
      const { slot, status, save } = saved;
      const summary = status === "ready" ? describeProgress(save ?? NEW_GAME) : FAULTS[status][0];
      return { label: `${slot}  ${summary}`, saved, choose: () => choose(saved) };
    });
  }

  #resume({ slot, status, save }: SaveSlot): void {
    if (status === "ready") this.#start(slot, save ?? NEW_GAME);
    else this.#refuse(FAULTS[status][1]);
  }

  #startNew(): void {
    const slot = this.#slots.freeSlot();
    if (slot !== undefined) {
      this.#start(slot, NEW_GAME);
      return;
    }
    this.#showSaves();
    this.cursor = this.used.length;
    this.#refuse("All 8 saves are in use: delete one first");
  }

  #show(heading: string, items: readonly MenuItem[], cursor: number): void {
    this.heading = heading;
    this.items = items;
    this.cursor = cursor;
    this.refusal = "";
  }

  #refuse(reason: string): void {
    this.refusal = reason;
    this.#sound.play(REFUSAL_SOUND);
  }
}
