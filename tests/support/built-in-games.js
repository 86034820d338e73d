import { readFileSync } from "node:fs";
import { writeResourceCartridge } from "#host-sim/packing/cartridges/write-cartridge.js";
import { packagePath } from "#host-sim/paths.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { PreloadedGame } from "#src/cartridge/with-cartridges.js";
import { GAMES } from "#src/games/list.js";

/** The built-in campaign, as the cartridge that a firmware holds. */
export const RESOURCE = new Uint8Array(readFileSync(packagePath("dist/cartridges.bin")));

/** A cartridge that takes its place. */
export function resourceWith(content) {
  return writeResourceCartridge({ name: "tower-defense", title: "Test", game: "tower-defense", content });
}

/** The three games as a host lists them. `content` is Tower Defense's. */
export function builtInGames(content = openCartridge(RESOURCE).content) {
  return GAMES.map((game) => new PreloadedGame(game, game.name === "tower-defense" ? content : undefined));
}
