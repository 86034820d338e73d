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
  ForecastTop = 350,
}

/** The merchant's offers lie over the tower's card and the forecast, in rows that a finger can hit. */
export const enum Offers {
  Top = Panel.FiguresTop - 2,
  HeadingHeight = 36,
  RowHeight = 48,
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
  /** Under the title, with room for five rows. */
  Top = 166,
  /** Where a longer list starts, in the title's place. */
  LongTop = 32,
  Bottom = 452,
  /** Half of it is what a phone or a panel shows, and the least that a finger can hit. */
  RowHeight = 48,
  ShortRows = 5,
}

/** A `risky` item has a place that no save's row ever has, so a click too many cannot land on it. */
export function menuRow(items: readonly { readonly risky?: boolean }[], index: number) {
  if (items[index].risky) return { top: MenuList.Bottom - MenuList.RowHeight, height: MenuList.RowHeight };
  const first = items.length > MenuList.ShortRows ? MenuList.LongTop : MenuList.Top;
  const height = Math.min(MenuList.RowHeight, ((MenuList.Bottom - first) / items.length) & ~1);
  return { top: first + index * height, height };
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
  return x < Panel.Left ? -1 : cellAt(y, Offers.Top + Offers.HeadingHeight, Offers.RowHeight, 4);
}

/** An item of the saves screen's list, or −1. */
export function menuItemAt(items: readonly { readonly risky?: boolean }[], x: number, y: number): number {
  if (cellAt(x, MenuList.Left, MenuList.Width, 1) < 0) return -1;
  return items.findIndex((_, index) => {
    const { top, height } = menuRow(items, index);
    return cellAt(y, top, height, 1) === 0;
  });
}
