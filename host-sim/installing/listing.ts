import type { Inventory, InventoryItem } from "../../hardware/installing/requests.js";
import { counted, visible } from "../wording.js";
import { kibibytes, kindOf } from "./room.js";

/** A row for each cartridge, with its name first, and then the room that is left. */
export function listingOf({ cartridges, maxCount, maxBytes }: Inventory): string {
  const rows = cartridges.map((item) =>
    [item.name, item.fault ? "damaged" : kindOf(item), kibibytes(item.length), remarkOn(item)].map(visible),
  );
  const width = (column: number) => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.map(
    ([name, kind, size, remark]) =>
      `${name.padEnd(width(0))}  ${kind.padEnd(width(1))}  ${size.padStart(width(2))}  ${remark}`,
  );
  const free = maxCount - cartridges.length;
  const room =
    free > 0
      ? `There is room for ${counted(free, "more cartridge")}, of up to ${kibibytes(maxBytes)} each.`
      : "The board is full. Any of these can still be replaced.";
  return [...(lines.length > 0 ? lines : ["Nothing is installed."]), room].join("\n");
}

function remarkOn({ title, fault }: InventoryItem): string {
  return fault ? `${fault} Install it again, or remove it.` : `${title}`;
}
