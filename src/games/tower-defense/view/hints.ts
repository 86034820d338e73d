import { Cancel, type Controls, List, REFUSALS } from "../controls.js";
import { type Battle, Outcome } from "../rules/battle.js";
import { TowerKind } from "../rules/figures.js";
import { Offer } from "../rules/market.js";
import { Refusal } from "../rules/player.js";
import { Slot } from "../rules/squad.js";

// In a table, a hint is the same string each time, so the view can tell cheaply that it has not changed.
const HINTS = Object.freeze({
  none: "",
  free: "▲▼ Pick a tile   Restart: open the shop",
  armed: "Click a free tile to build   Restart: open the shop",
  taken: "▲▼ Pick another tile",
  railgun: "Restart: fire!   Or click on an enemy",
  merchant: "▲▼ The King has offers: go past the last tile",
  offers: "Restart: see the King's offers",
  shop: "▲▼ Pick a tower   Restart: buy it   (paused)",
  cancel: "Restart: back to the fight",
  gift: "Restart: take the coins, for free",
});

/** By `Bonus`. */
const BONUS_HINTS = Object.freeze([
  "Restart: all towers hit 10% harder",
  "Restart: all towers attack 10% faster",
  "Restart: all towers reach 10% further",
  "Restart: all towers get 25% more HP",
  "Restart: all enemies walk 10% slower",
  "Restart: all towers mend 1 HP a second",
]);

/** What the buttons do now, or why they did nothing. `standing` is the kind of the tower under the cursor. */
export function hintOf({ market, outcome }: Battle, controls: Controls, standing: number): string {
  const { list, choice, refusal } = controls;
  if (outcome !== Outcome.Open) return HINTS.none;
  if (refusal !== Refusal.None) return REFUSALS[refusal];
  if (list === List.Shop) return choice === Cancel.Shop ? HINTS.cancel : HINTS.shop;
  if (list === List.Offers) {
    if (choice === Cancel.Offers) return HINTS.cancel;
    return choice === Offer.Gift ? HINTS.gift : BONUS_HINTS[market.bonuses[choice]];
  }
  if (controls.onOffers) return HINTS.offers;
  if (standing === TowerKind.Railgun) return HINTS.railgun;
  if (market.merchants > 0) return HINTS.merchant;
  if (controls.site === Slot.None) return HINTS.none;
  if (standing !== Slot.None) return HINTS.taken;
  return controls.armed ? HINTS.armed : HINTS.free;
}
