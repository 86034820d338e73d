import { BOWLING } from "../games/bowling/index.js";
import { SQUASH } from "../games/squash/index.js";
import { TOWER_DEFENSE } from "../games/tower-defense/index.js";
import type { GameEntry } from "./game.js";

/** In the menu's order. The first is shown at power-on. */
export const GAMES: readonly GameEntry[] = Object.freeze([SQUASH, BOWLING, TOWER_DEFENSE]);
