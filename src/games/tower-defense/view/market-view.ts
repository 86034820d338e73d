import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { Cancel, type Controls, List } from "../controls.js";
import { Rule } from "../rules/figures.js";
import { type Market, Offer } from "../rules/market.js";
import { Arena, Panel } from "./layout.js";

/** By `Bonus`. */
const LABELS = Object.freeze(["Hit +10%", "Rate +10%", "Range +10%", "HP +25%", "Slow foes", "Regenerate"]);

/** The merchant's offers under a heading, while he is at the base. */
export class MarketView {
  readonly #scene: Scene;
  readonly #market: Market;
  readonly #controls: Controls;
  readonly #box: SceneNode;
  readonly #highlight: SceneNode;
  readonly #heading: SceneNode;

  constructor(scene: Scene, market: Market, controls: Controls) {
    this.#scene = scene;
    this.#market = market;
    this.#controls = controls;
    this.#box = scene.box(
      Panel.Left,
      Panel.MarketTop,
      Panel.Width,
      Arena.Bottom - Panel.MarketTop,
      Colour.Maroon,
    );
    this.#highlight = scene.attach(scene.box(0, 0, Panel.Width, Panel.LineHeight, Colour.Blue));
    this.#heading = scene.count * Field.Count;
    for (let line = 0; line <= Offer.Count; line++) {
      const colour = line === 0 ? Colour.Yellow : Colour.White;
      const y = line * Panel.LineHeight + 2;
      scene.attach(scene.text(Panel.TextLeft - Panel.Left, y, "", colour, 1, Panel.Columns));
    }
  }

  drawOffers(): void {
    const market = this.#market;
    this.#scene.show(this.#box, market.merchants > 0);
    for (let offer = 0; market.merchants > 0 && offer < Offer.Count; offer++) {
      const gift = offer === Offer.Gift;
      const label = gift ? `${Rule.GiftCoins} coins` : LABELS[market.bonuses[offer]];
      const price = gift ? "free" : `${market.priceOf(offer)}●`;
      const line = `${"ABCD"[offer]} ${label}`.padEnd(Panel.Columns - price.length) + price;
      this.#scene.setText(this.#heading + (offer + 1) * Field.Count, line);
    }
  }

  drawSelection(): void {
    const scene = this.#scene;
    const { list, choice, onOffers } = this.#controls;
    if (this.#market.merchants === 0) return;
    const open = list === List.Offers;
    // The heading doubles as the choice that leaves the list.
    scene.setText(this.#heading, open ? "× Not now" : "The King offers:");
    scene.show(this.#highlight, onOffers);
    scene.move(this.#highlight, 0, open && choice !== Cancel.Offers ? (choice + 1) * Panel.LineHeight : 0);
  }
}
