import type { Inventory, InventoryItem } from "../../hardware/installing/requests.js";
import { SavesRequest } from "../../hardware/installing/saves-service.js";
import type { LogEntry } from "../../hardware/storage/flash-log.js";
import { distinctName } from "../../src/console/game-name.js";
import type { Link } from "../link/link.js";
import { sum } from "../sum.js";
import { counted, kibibytes, tableLines, visible } from "../wording.js";
import { installedOn } from "./install.js";
import { kindOf } from "./room.js";
import { type BoardSaves, savesOn, savesTrouble, UNKNOWN_ENDING } from "./saves.js";

/** `quadcade list`: the cartridges and the saves, each with its name first, and the room that is left for them. */
export async function listingOf(link: Link): Promise<string> {
  const inventory = await installedOn(link);
  const saves = link.serves(SavesRequest.List) ? await savesOn(link) : undefined;
  const known = [...inventory.cartridges, ...link.hello.games];
  const owners = [...(saves?.games.keys() ?? [])].map((name) => ({ name }));
  const nameOf = (name: string) => distinctName(name, [...known, ...owners]);
  const lines = cartridgeLines(inventory, nameOf);
  if (saves) {
    const remarkOn = (owner: string) => {
      if (owner.endsWith(UNKNOWN_ENDING))
        return "from an earlier release, which kept only this much of a name";
      return known.some(({ name }) => name === owner) ? "" : "not installed";
    };
    lines.push("", ...savesLines(saves, nameOf, remarkOn), savesTrouble(saves, inventory.cartridges) ?? "");
  }
  return lines.join("\n").trimEnd();
}

type Text = (name: string) => string;

function cartridgeLines({ cartridges, maxCount, maxBytes }: Inventory, nameOf: Text): string[] {
  const titleOf = ({ title, fault }: InventoryItem) =>
    fault ? `${fault} Install it again, or remove it.` : `${title}`;
  const rows = cartridges.map((item) => [
    nameOf(item.name),
    item.fault ? "damaged" : kindOf(item),
    kibibytes(item.length),
    titleOf(item),
  ]);
  const free = maxCount - cartridges.length;
  const room =
    free > 0
      ? `There is room for ${counted(free, "more cartridge")}, of up to ${kibibytes(maxBytes)} each.`
      : "The board is full. Any of these can still be replaced.";
  return [...(rows.length > 0 ? sizeTable(rows) : ["Nothing is installed."]), room];
}

function savesLines(saves: BoardSaves, nameOf: Text, remarkOn: Text): string[] {
  const row = (name: string, records: readonly LogEntry[], remark: string) => {
    const bytes = sum(records, ({ length }) => length);
    return [`  ${name}`, counted(records.length, "save"), counted(bytes, "byte"), remark];
  };
  const rows = [...saves.games].map(([owner, records]) => row(nameOf(owner), records, remarkOn(owner)));
  if (saves.console.length > 0)
    rows.push(row("(console)", saves.console, "with the built-in games, in room of its own"));
  return [
    `Games have ${counted(saves.gameCount, "save")}, and there is room for ${saves.gameCapacity - saves.gameCount} more.`,
    ...sizeTable(rows),
  ];
}

/** Rows of a name, a kind, a size and a remark. */
function sizeTable(rows: readonly string[][]): string[] {
  const shown = rows.map((row) => row.map(visible));
  return tableLines(shown, (column) => column === 2);
}
