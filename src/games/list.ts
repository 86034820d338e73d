import type { GameEntry } from "../console/game.js";
import BOWLING from "./bowling/game.js";
import SQUASH from "./squash/game.js";
import TOWER_DEFENSE from "./tower-defense/game.js";

/** In the menu's order. The first is shown at power-on. */
export const GAMES: readonly GameEntry[] = Object.freeze([SQUASH, BOWLING, TOWER_DEFENSE]);
