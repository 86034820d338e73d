import { Character, Colour, type Scene, type SceneNode } from "../../../index.js";
import { Cancel, type Controls, List } from "../controls/controls.js";
import { Offers, Panel } from "../controls/places.js";
import { Rule } from "../data/figures.js";
import { type Market, Offer } from "../rules/market.js";
import type { Words } from "../text/words.js";
import { Arena } from "./layout.js";

const LETTERS = Object.freeze([..."ABCD"]);

/** The merchant's offers under a heading, while he is at the base. */
export class MarketView {
  readonly #box: SceneNode;
  readonly #highlight: SceneNode;
  readonly #lines = new Uint16Array(1 + Offer.Count);

  constructor(private readonly scene: Scene) {
    this.#box = scene.box(Panel.Left, Offers.Top, Panel.Width, Arena.Bottom - Offers.Top, Colour.Maroon);
    this.#highlight = scene.attach(scene.box(0, 0, Panel.Width, 0, Colour.Blue));
    for (let line = 0; line <= Offer.Count; line++) {
      const colour = line === 0 ? Colour.Yellow : Colour.White;
      const y = topOf(line) + (((heightOf(line) - Character.Height) >> 1) & ~1);
      this.#lines[line] = scene.attach(
        scene.text(Panel.TextLeft - Panel.Left, y, "", colour, 1, Panel.Columns),
      );
    }
  }

  drawOffers(market: Market, words: Words): void {
    this.scene.show(this.#box, market.merchants > 0);
    for (let offer = 0; market.merchants > 0 && offer < Offer.Count; offer++) {
      const gift = offer === Offer.Gift;
      const label = gift ? words.gift(Rule.GiftCoins) : words.bonuses[market.bonuses[offer]];
      const price = gift ? words.free : `${market.priceOf(offer)}●`;
      const line = `${LETTERS[offer]} ${label}`.padEnd(Panel.Columns - price.length) + price;
      this.scene.setText(this.#lines[offer + 1], line);
    }
  }

  drawSelection({ list, choice, onOffers }: Controls, words: Words): void {
    const scene = this.scene;
    const open = list === List.Offers;
    // The heading doubles as the choice that leaves the list.
    scene.setText(this.#lines[0], open ? words.notNow : words.kingOffers);
    // The shop needs the tower's card.
    scene.show(this.#box, list !== List.Shop);
    const line = open && choice !== Cancel.Offers ? choice + 1 : 0;
    scene.show(this.#highlight, onOffers);
    scene.move(this.#highlight, 0, topOf(line));
    scene.resize(this.#highlight, Panel.Width, heightOf(line));
  }
}

/** Line 0 is the heading. */
function topOf(line: number): number {
  return line === 0 ? 0 : Offers.HeadingHeight + (line - 1) * Offers.RowHeight;
}

function heightOf(line: number): number {
  return line === 0 ? Offers.HeadingHeight : Offers.RowHeight;
}
