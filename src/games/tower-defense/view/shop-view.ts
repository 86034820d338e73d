import { Colour, type Scene, type SceneNode } from "../../../index.js";
import { LARGE_CAST } from "../art/atlas.js";
import { Cancel, type Controls, List } from "../controls/controls.js";
import { Panel, Shop } from "../controls/places.js";
import type { Figures } from "../data/figures.js";
import type { Words } from "../text/words.js";
import { CARD_LINES } from "./tower-card.js";

/** The towers for sale, and the card of one. */
export class ShopView {
  readonly #scene: Scene;
  readonly #towers: readonly Figures[];
  readonly #prices = new Uint16Array(Cancel.Shop);
  readonly #lines = new Uint16Array(CARD_LINES);
  readonly #frame: SceneNode;
  readonly #highlight: SceneNode;
  readonly #footer: SceneNode;

  constructor(scene: Scene, towers: readonly Figures[], words: Words) {
    this.#scene = scene;
    this.#towers = towers;
    scene.box(Panel.Left, Panel.ShopTop - 2, Panel.Width, Panel.ForecastTop - Panel.ShopTop - 2, Colour.Navy);
    this.#frame = scene.box(0, 0, 0, 0, Colour.Yellow);
    this.#highlight = scene.attach(scene.box(2, 2, 0, 0, Colour.Black));
    for (let kind = 0; kind < Cancel.Shop; kind++) {
      const { coins } = towers[kind];
      scene.sprite(slotLeft(kind), slotTop(kind) + 4, LARGE_CAST.towers + kind);
      this.#prices[kind] = scene.text(slotLeft(kind) + 32, slotTop(kind) + 14, `${coins}`, Colour.Yellow);
    }
    this.#footer = scene.centredText(
      Panel.Left + Panel.Width / 2,
      Shop.CancelTop + 4,
      words.cancel,
      Colour.White,
    );
    for (let line = 0, y = Panel.FiguresTop; line < CARD_LINES; line++, y += Panel.LineHeight) {
      const colour = line === 0 ? Colour.Yellow : line < 3 ? Colour.Ice : Colour.White;
      this.#lines[line] = scene.text(Panel.TextLeft, y, "", colour, 1, Panel.Columns);
    }
  }

  drawPrices(coins: number): void {
    for (let kind = 0; kind < Cancel.Shop; kind++)
      this.#scene.setColour(
        this.#prices[kind],
        coins >= this.#towers[kind].coins ? Colour.Yellow : Colour.Grey,
      );
  }

  drawSelection({ list, choice, selected, armed }: Controls): void {
    const scene = this.#scene;
    const open = list === List.Shop;
    const cancels = open && choice === Cancel.Shop;
    const width = cancels ? Shop.Columns * Shop.SlotWidth : Shop.SlotWidth;
    const height = cancels ? Panel.LineHeight + 2 : Shop.SlotHeight;
    const slot = cancels ? choice : selected;
    scene.move(this.#frame, slotLeft(slot), slotTop(slot));
    scene.resize(this.#frame, width, height);
    scene.resize(this.#highlight, width - 4, height - 4);
    scene.setColour(this.#frame, open || armed ? Colour.Yellow : Colour.Sky);
    scene.show(this.#footer, open);
  }

  drawCard(card: readonly string[]): void {
    for (let line = 0; line < CARD_LINES; line++) this.#scene.setText(this.#lines[line], card[line]);
  }
}

function slotLeft(slot: number): number {
  return Shop.Left + (slot % Shop.Columns) * Shop.SlotWidth;
}

function slotTop(slot: number): number {
  return Panel.ShopTop + ((slot / Shop.Columns) | 0) * Shop.SlotHeight;
}
