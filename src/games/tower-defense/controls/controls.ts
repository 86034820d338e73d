import { ACCEPT_SOUND, Button, CURSOR_SOUND, type Sound } from "../../../index.js";
import { LIMITS } from "../campaign/campaign.js";
import { TowerKind } from "../data/figures.js";
import type { Battle } from "../rules/battle.js";
import { Offer } from "../rules/market.js";
import { Refusal } from "../rules/player.js";
import { offerAt, shopSlotAt } from "./places.js";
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

/** What Restart does. */
export const enum Action {
  None = -1,
  Choose,
  OpenShop,
  OpenOffers,
  Fire,
  Buy,
  Take,
  Cancel,
  Retry,
  Leave,
}

const enum Repeat {
  DelayMs = 320,
  CursorMs = 70,
  ListMs = 160,
}

const REFUSAL_MS = 2500;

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

  constructor(
    private readonly battle: Battle,
    private readonly sound: Sound,
  ) {}

  /** The tile under the cursor, or −1. */
  get site(): number {
    const { sites, columns } = this.battle.level;
    // A damaged pack may list a site that is far off the map.
    return sites[this.cursor] < columns * LIMITS.mapSide ? sites[this.cursor] : -1;
  }

  get onOffers(): boolean {
    return this.battle.market.merchants > 0 && this.site < 0;
  }

  /** The kind of the tower under the cursor, or −1. */
  get standing(): number {
    const site = this.site;
    const tower = site < 0 ? -1 : this.battle.towerOn(site);
    return tower < 0 ? -1 : this.battle.towers.kinds[tower];
  }

  /** It grows when a merchant lays out his offers and when the last one leaves, and so with each bonus. */
  get trade(): number {
    const market = this.battle.market;
    return market.visits * 2 + (market.merchants > 0 ? 0 : 1);
  }

  get action(): Action {
    if (this.list === List.Shop) return this.choice === Cancel.Shop ? Action.Cancel : Action.Buy;
    if (this.list === List.Offers) return this.choice === Cancel.Offers ? Action.Cancel : Action.Take;
    if (this.site < 0) return this.onOffers ? Action.OpenOffers : Action.None;
    if (this.standing === TowerKind.Railgun) return Action.Fire;
    return this.standing < 0 ? Action.OpenShop : Action.None;
  }

  press(button: Button): void {
    this.refusal = Refusal.None;
    this.armed = false;
    this.#repeating = button === Button.Restart ? 0 : button;
    this.#heldMs = 0;
    this.#nextRepeatMs = Repeat.DelayMs;
    if (button === Button.Restart) this.act(this.action);
    else this.step(button);
  }

  /** How much of the next `ms` is fought. The fight waits while the cursor runs, so a long way costs nothing. */
  fightMs(ms: number, held: number): number {
    if (this.list !== List.None) return 0;
    if (!this.isRepeating(held)) return ms;
    return Math.max(0, Math.min(ms, Repeat.DelayMs - this.#heldMs));
  }

  advance(ms: number, held: number): void {
    if (this.refusal !== Refusal.None) {
      this.#refusalMsLeft -= ms;
      if (this.#refusalMsLeft <= 0) this.refusal = Refusal.None;
    }
    if (!this.isRepeating(held)) {
      this.#repeating = 0;
      return;
    }
    this.#heldMs += ms;
    while (this.#heldMs >= this.#nextRepeatMs) {
      this.#nextRepeatMs += this.list === List.None ? Repeat.CursorMs : Repeat.ListMs;
      this.step(this.#repeating);
    }
  }

  close(): void {
    this.list = List.None;
    this.refusal = Refusal.None;
  }

  /** Closes the open list, or puts back the tower that was picked by mouse. False if there is neither. */
  cancel(): boolean {
    const pending = this.list !== List.None || this.armed;
    this.close();
    this.armed = false;
    return pending;
  }

  /** A click outside the board, in screen pixels. */
  clickPanel(x: number, y: number): void {
    const slot = shopSlotAt(x, y);
    const offer = this.battle.market.merchants > 0 && this.list !== List.Shop ? offerAt(x, y) : -1;
    if (slot >= 0) this.pick(slot);
    else if (offer >= 0) this.take(offer);
    else this.cancel();
  }

  /** A click on a slot of the shop, which buys at once if the shop is open for a site. */
  pick(kind: TowerKind): void {
    const buys = this.list === List.Shop;
    this.close();
    this.selected = kind;
    this.armed = true;
    if (buys) this.build();
    else this.sound.play(CURSOR_SOUND);
  }

  /** A click on the board, in the rules' own units of place. */
  point(x: number, y: number): void {
    const battle = this.battle;
    const stop = battle.level.sites.indexOf(battle.level.tileAt(x, y));
    const builds = this.armed || this.list === List.Shop;
    this.close();
    if (stop >= 0) {
      this.cursor = stop;
      if (builds && this.build()) return;
      if (!builds && this.standing < 0) this.accepts(Refusal.NothingPicked);
    }
    battle.fireAllAt(x, y);
  }

  take(offer: number): void {
    const battle = this.battle;
    if (battle.market.merchants === 0) return;
    this.close();
    if (!this.accepts(battle.take(offer))) return;
    this.sound.play(ACCEPT_SOUND);
    if (this.cursor >= this.stops()) this.cursor = 0;
  }

  private isRepeating(held: number): boolean {
    return this.#repeating !== 0 && this.#repeating === (held & (Button.Up | Button.Down));
  }

  private stops(): number {
    return this.battle.level.sites.length + (this.battle.market.merchants > 0 ? 1 : 0);
  }

  private step(button: Button): void {
    const step = button === Button.Up ? -1 : 1;
    if (this.list === List.None) {
      const stops = this.stops();
      if (stops > 0) this.cursor = (this.cursor + step + stops) % stops;
    } else {
      const choices = (this.list === List.Shop ? Cancel.Shop : Cancel.Offers) + 1;
      this.choice = (this.choice + step + choices) % choices;
      if (this.list === List.Shop && this.choice !== Cancel.Shop) this.selected = this.choice;
    }
    this.sound.play(CURSOR_SOUND);
  }

  private act(action: Action): void {
    this.close();
    if (action === Action.OpenShop) this.show(List.Shop, this.selected);
    else if (action === Action.OpenOffers) this.show(List.Offers, 0);
    else if (action === Action.Fire) this.battle.fire(this.battle.towerOn(this.site));
    else if (action === Action.Buy) this.build();
    else if (action === Action.Take) this.take(this.choice);
    else if (action === Action.Cancel) this.sound.play(CURSOR_SOUND);
    else if (this.site >= 0) this.accepts(Refusal.TileTaken);
  }

  private show(list: List, choice: number): void {
    this.list = list;
    this.choice = choice;
    this.sound.play(ACCEPT_SOUND);
  }

  private build(): boolean {
    const built = this.accepts(this.battle.build(this.selected, this.site));
    if (built) this.sound.play(BUILD_SOUND);
    return built;
  }

  private accepts(refusal: Refusal): boolean {
    if (refusal === Refusal.None) return true;
    this.refusal = refusal;
    this.#refusalMsLeft = REFUSAL_MS;
    this.sound.play(REFUSAL_SOUND);
    return false;
  }
}
