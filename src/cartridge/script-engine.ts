import type { GameRuntime } from "../console/game-runtime.js";
import * as exported from "../index.js";
import type { Cartridge } from "./cartridge.js";

/** Runs cartridges' code: XS's loader on a board, or a realm of its own on Node and in a browser. */
export interface ScriptEngine {
  /** Runs a game's top level afresh, and gives its default export. It sees `GAME_GLOBALS` and `imports`. */
  run(cartridge: Cartridge, imports: Imports): unknown;
  /** Frees what the games that nothing holds any more have left behind, where the collector does not. */
  tidy?(): void;
}

/** The names by which packed code reaches the console. Every cartridge has them in its code, so they stay. */
export interface Imports {
  readonly $quadcade: object;
  readonly $surroundings: GameRuntime;
}

/** What "quadcade" exports. Each game gets the same objects, so none may change them. */
export const API: object = Object.freeze({ ...exported });

for (const value of Object.values(API)) {
  Object.freeze(value);
  Object.freeze(value.prototype);
}
