import { XsEngine } from "../../../../hardware/loader/xs-engine.js";
import { openCartridges } from "../../../../src/cartridge/cartridge.js";
import { withCartridges } from "../../../../src/cartridge/with-cartridges.js";
import type { ListedGame } from "../../../../src/console/game.js";
import { GAMES } from "../../../../src/games/list.js";
import type { Runner } from "./runner.js";

/** The built-in games, and those of the runner's cartridges. */
export function gamesOf(runner: Runner): ListedGame[] {
  const engine = new XsEngine(runner.loaderBytes);
  return withCartridges(GAMES, openCartridges(runner.cartridges), engine);
}
