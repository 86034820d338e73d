import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import { Panel, Shop } from "#src/games/tower-defense/controls/places.js";
import { Scale } from "#src/games/tower-defense/data/figures.js";
import { BoardLayout } from "#src/games/tower-defense/view/layout.js";
import { packOf } from "./battle.js";
import { TestConsole } from "./console.js";

/** From starting a save to the first moment of play. */
export const OPENING_MS = 1940;

/** The middle of a tower's slot in the shop, as the x and y of a click. */
export function shopSlotPoint(kind) {
  return [
    Shop.Left + ((kind % Shop.Columns) + 0.5) * Shop.SlotWidth,
    Panel.ShopTop + (Math.floor(kind / Shop.Columns) + 0.5) * Shop.SlotHeight,
  ];
}

/** The middle of a level's tile. Rows and columns count from 1, as in the state. */
export function tilePoint(level, row, column) {
  const layout = new BoardLayout(level);
  return [layout.screenX((column - 0.5) * Scale.Tile), layout.screenY((row - 0.5) * Scale.Tile)];
}

/** A console at the first moment of a level of its own: see `packOf`. */
export class TestLevel extends TestConsole {
  constructor({ language, ...campaign } = {}, content = packOf(campaign)) {
    super({ content, language });
    this.level = new Campaign(content).level(0);
    this.console.startGame("tower-defense");
    this.tap("restart").wait(OPENING_MS);
  }

  key(key) {
    this.console.key(key);
    return this;
  }

  click(x, y) {
    this.console.click(x, y);
    return this;
  }

  clickTile(row, column) {
    return this.click(...tilePoint(this.level, row, column));
  }

  cheat(coins) {
    for (let coin = 0; coin < coins; coin++) this.key("w");
    return this;
  }

  build(kind, row, column) {
    return this.click(...shopSlotPoint(kind)).clickTile(row, column);
  }
}
