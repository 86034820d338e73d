import { ACCEPT_SOUND, Button, CURSOR_SOUND, type Sound } from "../../../index.js";
import type { Campaign } from "../campaign/campaign.js";
import { en } from "../text/en.js";
import type { Words } from "../text/words.js";
import { describeProgress, type Save, type SaveSlot, type SaveSlots } from "./save-slots.js";
import { REFUSAL_SOUND } from "./sounds.js";

/** The screen has it in the player's language, and the state in English. */
type Wording = (words: Words) => string;

const NOTHING: Wording = () => "";

export interface MenuItem {
  readonly label: Wording;
  /** The save that the item stands for. */
  readonly saved?: SaveSlot;
  /** See `menuRow`. */
  readonly risky?: boolean;
  choose(): void;
}

/** The saves screen: pages of items that start or delete saves. */
export class SaveMenu {
  heading = NOTHING;
  /** The name of the campaign that the page is about, and what else tells its save from others. */
  campaign = "";
  detail = NOTHING;
  items: readonly MenuItem[] = [];
  cursor = 0;
  /** Why the last choice was refused. */
  refusal = NOTHING;
  used: readonly SaveSlot[] = [];
  pagesShown = 0;
  /** Game time since the saves screen opened. */
  openMs = 0;
  /** It has changed since it was drawn. */
  stale = true;

  constructor(
    private readonly loaded: Campaign,
    private readonly slots: SaveSlots,
    private readonly sound: Sound,
    private readonly start: (level: number) => void,
  ) {
    this.showSaves();
  }

  press(button: Button): void {
    if (button === Button.Restart) {
      this.choose(this.cursor);
      return;
    }
    const count = this.items.length;
    this.cursor = (this.cursor + (button === Button.Up ? count - 1 : 1)) % count;
    this.refusal = NOTHING;
    this.stale = true;
    this.sound.play(CURSOR_SOUND);
  }

  key(key: string): void {
    const saved = this.items[this.cursor].saved;
    if (key === "d" && saved) this.confirm(saved);
    else if (key === "escape") this.showSaves();
  }

  /** An index past the items does nothing. */
  choose(index: number): void {
    const item = this.items[index];
    if (!item) return;
    this.stale ||= index !== this.cursor;
    this.cursor = index;
    this.sound.play(ACCEPT_SOUND);
    item.choose();
  }

  state(): object {
    return {
      saves: this.used.map(({ slot, status, save }) => ({
        slot,
        status,
        level: save?.level,
        wave: save?.wave,
      })),
      selected: this.items[this.cursor].label(en),
      refusal: this.refusal(en) || null,
    };
  }

  /** The store has changed, so a question about a save may now be about another. */
  reread(): void {
    const used = this.slots.list();
    if (JSON.stringify(used) !== JSON.stringify(this.used)) this.showSaves(used);
  }

  /** Opens on the latest save that can be played, or else on New game. */
  private showSaves(used = this.slots.list()): void {
    this.used = used;
    const items = this.itemsOfSaves((saved) => this.play(saved));
    items.push({ label: (words) => words.newGame, choose: () => this.play() });
    if (used.length > 0)
      items.push({ label: (words) => words.deleteSave, choose: () => this.showDeleting() });
    this.show((words) => words.pickGame, items);
    this.cursor = used.length;
    used.forEach(({ status, save }, index) => {
      if (status === "ready" && save && save.order > (used[this.cursor]?.save?.order ?? -1))
        this.cursor = index;
    });
    if (this.loaded.levelCount === 0) this.refusal = (words) => words.campaignDamaged;
  }

  private showDeleting(): void {
    const items = this.itemsOfSaves((saved) => this.confirm(saved));
    items.push({ label: (words) => words.back, choose: () => this.showSaves() });
    this.show((words) => words.deleteWhich, items);
  }

  private confirm({ slot, status, save, exact }: SaveSlot): void {
    if (status === "newer") {
      this.refuse((words) => words.newer[1]);
      return;
    }
    const remove = () => {
      this.slots.remove(slot);
      this.showSaves();
    };
    const keep = { label: (words: Words) => words.keepIt, choose: () => this.showSaves() };
    this.show(
      (words) => words.deleteForGood(slot),
      [keep, { label: (words) => words.deleteIt, risky: true, choose: remove }],
    );
    if (exact) {
      this.detail = (words) => describeProgress(save as Save, words);
      return;
    }
    this.campaign = save?.campaign ?? "";
    this.detail = (words) => {
      const whose = status === "ready" ? words.otherVersion : words[status][0];
      return save ? `${describeProgress(save, words)} (${whose.toLowerCase()})` : whose;
    };
  }

  private itemsOfSaves(choose: (saved: SaveSlot) => void): MenuItem[] {
    return this.used.map((saved) => {
      const { slot, status, save } = saved;
      const label: Wording = (words) =>
        `${slot}  ${status === "ready" ? describeProgress(save as Save, words) : words[status][0]}`;
      return { label, saved, choose: () => choose(saved) };
    });
  }

  private play(saved?: SaveSlot): void {
    const status = saved?.status ?? "ready";
    if (this.loaded.levelCount === 0) this.refuse((words) => words.campaignDamaged);
    else if (status !== "ready") this.refuse((words) => words[status][1]);
    else this.begin(saved);
  }

  private begin(saved?: SaveSlot): void {
    const used = this.slots.list();
    if (this.slots.begin(saved, this.openMs, used)) this.start(saved?.save?.level ?? 1);
    else {
      this.showSaves(used);
      this.cursor = this.used.length;
      this.refuse((words) => words.savesFull);
    }
  }

  private show(heading: Wording, items: readonly MenuItem[]): void {
    this.heading = heading;
    this.campaign = this.loaded.name;
    this.items = items;
    this.cursor = 0;
    this.detail = this.refusal = NOTHING;
    this.pagesShown++;
    this.stale = true;
  }

  private refuse(reason: Wording): void {
    this.refusal = reason;
    this.stale = true;
    this.sound.play(REFUSAL_SOUND);
  }
}
