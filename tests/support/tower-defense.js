import { Panel, Shop } from "#src/games/tower-defense/view/layout.js";

/** The middle of a tower's slot in the shop, as the x and y of a click. */
export function shopSlotPoint(kind) {
  return [
    Shop.Left + ((kind % Shop.Columns) + 0.5) * Shop.SlotWidth,
    Panel.ShopTop + (Math.floor(kind / Shop.Columns) + 0.5) * Shop.SlotHeight,
  ];
}
