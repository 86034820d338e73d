// All that a game may import, as "quadcade". docs/api.md shows the core, and docs/advanced-api.md the rest.
import type { GameDefinition } from "./console/game.js";

/** Gives a game's default export its type. */
export function defineGame<Definition extends GameDefinition>(game: Definition): Readonly<Definition> {
  return Object.freeze(game);
}

// The core: what most games need.
export type { BestScore } from "./console/best-score.js";
export { Button, type Player } from "./console/buttons.js";
export type { Game, GameDefinition, Services } from "./console/game.js";
export { type Saves, savedValue } from "./console/saves.js";
export { ACCEPT_SOUND, CURSOR_SOUND, LOSS_SOUND, WIN_SOUND } from "./console/sound.js";
export * from "./graphics/index.js";
export * from "./maps/index.js";
export * from "./sound/index.js";
export * from "./text/index.js";

/** Advanced. Raised when something is added. Nothing is ever taken away, so a cartridge plays on every later firmware. */
export const API_VERSION = 2;

// For advanced use.
export type { ButtonHelp } from "./console/game.js";
export {
  type Language,
  type Phrase,
  phrase,
  say,
  type Translated,
  translate,
  type WordsLike,
} from "./console/language.js";
export { type LazyList, lazyList } from "./console/lazy-list.js";
export { Random } from "./console/random.js";
export { fieldsOf, isWhole, type RecordKind } from "./console/saves.js";
export type { GameOption, Settings } from "./console/settings.js";
export * from "./engine/index.js";
