import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { Field } from "../../../graphics/scene-format.js";
import { Cancel, type Controls, List } from "../controls.js";
import type { Battle } from "../rules/battle.js";
import { TOWERS, type TowerKind } from "../rules/figures.js";
import { LARGE_CAST } from "./art/atlas.js";
import { Panel, Shop } from "./layout.js";
import { CARD_LINES, cardOf } from "./tower-card.js";

/** The towers for sale, and the figures of one with the player's bonuses. */
export class ShopView {
  #shownCoins = -1;
  readonly #battle: Battle;
  readonly #scene: Scene;
  readonly #controls: Controls;
  readonly #frame: SceneNode;
  readonly #highlight: SceneNode;
  readonly #firstPrice: SceneNode;
  readonly #footer: SceneNode;
  readonly #firstLine: SceneNode;

  constructor(scene: Scene, battle: Battle, controls: Controls) {
    this.#scene = scene;
    this.#battle = battle;
    this.#controls = controls;
    scene.box(Panel.Left, Panel.ShopTop - 2, Panel.Width, Panel.MarketTop - Panel.ShopTop - 2, Colour.Navy);
    this.#frame = scene.box(0, 0, 0, 0, Colour.Yellow);
    this.#highlight = scene.attach(scene.box(2, 2, 0, 0, Colour.Black));
    for (let kind = 0; kind < TOWERS.length; kind++) {
      scene.sprite(slotLeft(kind), slotTop(kind) + 4, LARGE_CAST.towers + kind);
    }
    this.#firstPrice = scene.count * Field.Count;
    for (let kind = 0; kind < TOWERS.length; kind++) {
      scene.text(slotLeft(kind) + 32, slotTop(kind) + 14, `${TOWERS[kind].coins}`, Colour.Yellow);
    }
    this.#footer = scene.centredText(
      Panel.Left + Panel.Width / 2,
      Shop.CancelTop + 4,
      "× Cancel",
      Colour.White,
    );
    this.#firstLine = scene.count * Field.Count;
    for (let line = 0; line < CARD_LINES; line++) {
      const colour = line === 0 ? Colour.Yellow : line < 3 ? Colour.Ice : Colour.White;
      scene.text(Panel.TextLeft, Panel.FiguresTop + line * Panel.LineHeight, "", colour, 1, Panel.Columns);
    }
  }

  update(): void {
    const coins = this.#battle.player.coins;
    if (coins === this.#shownCoins) return;
    this.#shownCoins = coins;
    for (let kind = 0; kind < TOWERS.length; kind++) {
      const colour = coins >= TOWERS[kind].coins ? Colour.Yellow : Colour.Grey;
      this.#scene.setColour(this.#firstPrice + kind * Field.Count, colour);
    }
  }

  drawSelection(): void {
    const scene = this.#scene;
    const { list, choice, selected, armed } = this.#controls;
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

  drawFigures(kind: TowerKind): void {
    const lines = cardOf(kind, this.#battle);
    for (let line = 0; line < CARD_LINES; line++) {
      this.#scene.setText(this.#firstLine + line * Field.Count, lines[line]);
    }
  }
}

function slotLeft(slot: number): number {
  return Shop.Left + (slot % Shop.Columns) * Shop.SlotWidth;
}

function slotTop(slot: number): number {
  return Panel.ShopTop + ((slot / Shop.Columns) | 0) * Shop.SlotHeight;
}
