// All that a game may import, as "quadcade". docs/api.md shows each in use.
import type { GameDefinition } from "./console/game.js";

/** Raised when something is added. Nothing is ever taken away, so a cartridge plays on every later firmware. */
export const API_VERSION = 2;

/** Gives a game's default export its type. */
export function defineGame<Definition extends GameDefinition>(game: Definition): Readonly<Definition> {
  return Object.freeze(game);
}

export type { BestScore } from "./console/best-score.js";
export { Button, type Player } from "./console/buttons.js";
export type { ButtonHelp, Game, GameDefinition, Services } from "./console/game.js";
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
export { fieldsOf, isWhole, type RecordKind, type Saves, savedValue } from "./console/saves.js";
export type { GameOption, Settings } from "./console/settings.js";
export { ACCEPT_SOUND, CURSOR_SOUND, LOSS_SOUND, WIN_SOUND } from "./console/sound.js";
export * from "./engine/index.js";
export * from "./graphics/index.js";
export * from "./maps/index.js";
export * from "./sound/index.js";
export * from "./text/index.js";
