import type { Inventory } from "../../hardware/installing/requests.js";
import type { Cartridge } from "../../src/cartridge/cartridge.js";
import { UserError } from "../user-error.js";
import { counted, kibibytes } from "../wording.js";

export function kindOf({ game }: { readonly game?: string }): string {
  if (game === undefined) return "game";
  return game === "tower-defense" ? "campaign" : `resource of ${game}`;
}

/** The way out for a cartridge that is too large. */
export function toBuildIn({ kind }: Cartridge): string {
  const option = kind === "game" ? "--with" : "--content";
  return `Make it smaller, or build it into the firmware with \`quadcade flash ${option}\`.`;
}

/** Throws unless the board's flash can take all of the cartridges. */
export function checkRoom(inventory: Inventory, cartridges: readonly Cartridge[]): void {
  const { maxBytes, maxCount } = inventory;
  let added = 0;
  for (const cartridge of cartridges) {
    const { name, boardBytes } = cartridge;
    if (boardBytes.length > maxBytes) {
      throw new UserError(
        `"${name}" takes ${kibibytes(boardBytes.length)}, and a cartridge on a board may take ${kibibytes(maxBytes)}. Nothing was installed. ${toBuildIn(cartridge)}`,
      );
    }
    const old = inventory.cartridges.find((item) => item.name === name);
    if (!old) added++;
    else if (!old.fault && old.game !== cartridge.game) {
      throw new UserError(
        `"${name}" is a ${kindOf(cartridge)}, and the board has a ${kindOf(old)} of that name. Rename it, or first run \`quadcade remove ${name}\`.`,
      );
    }
  }
  const free = maxCount - inventory.cartridges.length;
  if (added > free) {
    throw new UserError(
      `The board holds ${maxCount} cartridges, and has room for ${free === 0 ? "no" : free} more. Nothing was installed. Remove ${counted(added - free, "cartridge")} with \`quadcade remove NAME\`, or build games into the firmware with \`quadcade flash --with\`.`,
    );
  }
}
