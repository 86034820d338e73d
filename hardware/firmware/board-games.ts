import { type Cartridge, openCartridge } from "../../src/cartridge/cartridge.js";
import { withCartridges } from "../../src/cartridge/with-cartridges.js";
import type { ListedGame } from "../../src/console/game.js";
import type { CartridgeStore } from "../storage/cartridge-store.js";
import type { Devices } from "./devices.js";

/** A board's games: built in, flashed with the firmware, and installed. */
export function boardGames(
  { games, flashed, engine }: Devices,
  installed: readonly Cartridge[],
): ListedGame[] {
  return withCartridges(games, [...flashed, ...installed], engine);
}

/** Leaves out a cartridge that does not open. `quadcade list` names it. */
export function installedCartridges(store: CartridgeStore): Cartridge[] {
  return store.list().flatMap(({ bytes }) => {
    try {
      return [openCartridge(bytes)];
    } catch {
      return [];
    }
  });
}
