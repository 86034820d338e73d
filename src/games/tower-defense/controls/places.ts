// Where the panels' parts are, in screen pixels: for drawing them, and for knowing what a click hit.

export const enum Panel {
  Left = 428,
  Width = 212,
  TextLeft = Left + 10,
  Columns = 16,
  LineHeight = 20,
  PlayerTop = 28,
  ShopTop = 86,
  FiguresTop = 226,
  MarketTop = 350,
}

export const enum Shop {
  Left = Panel.Left,
  Columns = 3,
  SlotWidth = 70,
  SlotHeight = 38,
  CancelTop = Panel.ShopTop + 3 * SlotHeight,
}

export const enum Hint {
  Left = 8,
  Top = 458,
  Columns = 52,
}

export const enum MenuList {
  Left = 56,
  Width = 528,
  Top = 166,
  LineHeight = 24,
}

/** The cell that holds `at`, of `count` cells from `start`, or −1. */
function cellAt(at: number, start: number, size: number, count: number): number {
  return at >= start && at < start + size * count ? ((at - start) / size) | 0 : -1;
}

/** A `TowerKind`, or −1. */
export function shopSlotAt(x: number, y: number): number {
  const column = cellAt(x, Shop.Left, Shop.SlotWidth, Shop.Columns);
  const row = cellAt(y, Panel.ShopTop, Shop.SlotHeight, Shop.Columns);
  return column < 0 || row < 0 ? -1 : row * Shop.Columns + column;
}

/** An offer, or −1. They are listed under a heading. */
export function offerAt(x: number, y: number): number {
  return x < Panel.Left ? -1 : cellAt(y, Panel.MarketTop + Panel.LineHeight, Panel.LineHeight, 4);
}

/** A line of the saves screen's list, or −1. */
export function menuItemAt(x: number, y: number): number {
  return cellAt(x, MenuList.Left, MenuList.Width, 1) < 0
    ? -1
    : cellAt(y, MenuList.Top, MenuList.LineHeight, 10);
}
