import { Button } from "../../console/buttons.js";
import { ACCEPT_SOUND, CURSOR_SOUND, type Sound } from "../../console/sound.js";
import type { Battle } from "./rules/battle.js";
import { TowerKind } from "./rules/figures.js";
import { Offer } from "./rules/market.js";
import { Refusal } from "./rules/player.js";
import { Slot } from "./rules/squad.js";
import { BUILD_SOUND, REFUSAL_SOUND } from "./sounds.js";

/** The list that Up and Down move through. The fight waits while one is open. */
export const enum List {
  None,
  Shop,
  Offers,
}

/** The last choice of each list leaves it. */
export const enum Cancel {
  Shop = TowerKind.Railgun + 1,
  Offers = Offer.Count,
}

const enum Repeat {
  DelayMs = 320,
  CursorMs = 70,
  ListMs = 160,
}

const REFUSAL_MS = 2500;

/** By `Refusal`. */
export const REFUSALS: readonly string[] = Object.freeze([
  "",
  "Not enough coins",
  "This tile is taken",
  "No more than 96 towers can stand at once",
  "You have five of those already",
  "Click a tower in the shop, then a tile",
]);

/** Turns the player's inputs during a level into orders. */
export class Controls {
  list = List.None;
  /** An index of the board's sites, or their count for the merchant's offers. */
  cursor = 0;
  /** Within the open list. */
  choice = 0;
  /** The tower that the shop would sell. */
  selected = TowerKind.Archer;
  refusal = Refusal.None;
  /** Whether a click on a free site builds: it does from a click on a shop slot until a button is pressed. */
  armed = false;
  /** Up or Down, while it alone has been held since it was pressed. */
  #repeating = 0;
  #heldMs = 0;
  #nextRepeatMs = 0;
  #refusalMsLeft = 0;
  readonly #battle: Battle;
  readonly #sound: Sound;

  constructor(battle: Battle, sound: Sound) {
    this.#battle = battle;
    this.#sound = sound;
  }

  /** The tile under the cursor, or `Slot.None`. */
  get site(): number {
    return this.#battle.board.sites[this.cursor] ?? Slot.None;
  }

  get onOffers(): boolean {
    return this.#battle.market.merchants > 0 && this.site === Slot.None;
  }

  press(button: Button): void {
    this.refusal = Refusal.None;
    this.armed = false;
    this.#repeating = button === Button.Restart ? 0 : button;
    this.#heldMs = 0;
    this.#nextRepeatMs = Repeat.DelayMs;
    if (button !== Button.Restart) this.#step(button);
    else if (this.list === List.None) this.#open();
    else this.#choose();
  }

  /** How much of the next `ms` is fought. The fight waits while the cursor runs, so a long way costs nothing. */
  fightMs(ms: number, held: number): number {
    if (this.list !== List.None) return 0;
    if (!this.#isRepeating(held)) return ms;
    return Math.max(0, Math.min(ms, Repeat.DelayMs - this.#heldMs));
  }

  advance(ms: number, held: number): void {
    if (this.refusal !== Refusal.None) {
      this.#refusalMsLeft -= ms;
      if (this.#refusalMsLeft <= 0) this.refusal = Refusal.None;
    }
    if (!this.#isRepeating(held)) {
      this.#repeating = 0;
      return;
    }
    this.#heldMs += ms;
    while (this.#heldMs >= this.#nextRepeatMs) {
      this.#nextRepeatMs += this.list === List.None ? Repeat.CursorMs : Repeat.ListMs;
      this.#step(this.#repeating);
    }
  }

  close(): void {
    this.list = List.None;
    this.refusal = Refusal.None;
  }

  /** A click on a slot of the shop, which buys at once if the shop is open for a site. */
  pick(kind: TowerKind): void {
    const buys = this.list === List.Shop;
    this.close();
    this.selected = kind;
    this.armed = true;
    if (buys) this.#build();
    else this.#sound.play(CURSOR_SOUND);
  }

  /** A click on the board, in the rules' own units of place. */
  point(x: number, y: number): void {
    const battle = this.#battle;
    const stop = battle.board.sites.indexOf(battle.board.tileAt(x, y));
    const builds = this.armed || this.list === List.Shop;
    this.close();
    if (stop >= 0) {
      this.cursor = stop;
      if (builds && this.#build()) return;
      if (!builds && battle.towerOn(this.site) === Slot.None) this.#accepts(Refusal.NothingPicked);
    }
    battle.fireAllAt(x, y);
  }

  take(offer: number): void {
    const battle = this.#battle;
    if (battle.market.merchants === 0) return;
    this.close();
    if (!this.#accepts(battle.take(offer))) return;
    this.#sound.play(ACCEPT_SOUND);
    if (this.cursor >= this.#stops()) this.cursor = 0;
  }

  #isRepeating(held: number): boolean {
    return this.#repeating !== 0 && this.#repeating === (held & (Button.Up | Button.Down));
  }

  #stops(): number {
    return this.#battle.board.sites.length + (this.#battle.market.merchants > 0 ? 1 : 0);
  }

  #step(button: Button): void {
    const step = button === Button.Up ? -1 : 1;
    if (this.list === List.None) {
      const stops = this.#stops();
      if (stops > 0) this.cursor = (this.cursor + step + stops) % stops;
    } else {
      const choices = (this.list === List.Shop ? Cancel.Shop : Cancel.Offers) + 1;
      this.choice = (this.choice + step + choices) % choices;
      if (this.list === List.Shop && this.choice !== Cancel.Shop) this.selected = this.choice;
    }
    this.#sound.play(CURSOR_SOUND);
  }

  #open(): void {
    const battle = this.#battle;
    if (this.onOffers) {
      this.#show(List.Offers, 0);
    } else if (this.site !== Slot.None) {
      const tower = battle.towerOn(this.site);
      if (tower === Slot.None) this.#show(List.Shop, this.selected);
      else if (battle.isRailgun(tower)) battle.fire(tower);
      else this.#accepts(Refusal.TileTaken);
    }
  }

  #show(list: List, choice: number): void {
    this.list = list;
    this.choice = choice;
    this.#sound.play(ACCEPT_SOUND);
  }

  #choose(): void {
    const list = this.list;
    this.close();
    if (list === List.Shop && this.choice !== Cancel.Shop) this.#build();
    else if (list === List.Offers && this.choice !== Cancel.Offers) this.take(this.choice);
    else this.#sound.play(CURSOR_SOUND);
  }

  #build(): boolean {
    const built = this.#accepts(this.#battle.build(this.selected, this.site));
    if (built) this.#sound.play(BUILD_SOUND);
    return built;
  }

  #accepts(refusal: Refusal): boolean {
    if (refusal === Refusal.None) return true;
    this.refusal = refusal;
    this.#refusalMsLeft = REFUSAL_MS;
    this.#sound.play(REFUSAL_SOUND);
    return false;
  }
}
