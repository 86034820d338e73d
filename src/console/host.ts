import type { Scene } from "../graphics/scene.js";
import type { Speaker } from "../sound/speaker.js";
import type { ListedGame } from "./game.js";
import type { Language } from "./language.js";

/** What a board, the simulator or a test hands to the console. */
export interface Host {
  readonly store: Store;
  readonly speaker: Speaker;
  /** In the menu's order. It is read at each power-on, which shows the first. */
  readonly games: readonly ListedGame[];
  /** The scene that `Console.draw` will be given. It shrinks between games, and a game draws into it at each step. */
  readonly scene?: Scene;
  /** The bits of `BUTTONS` that the player has, if not all. */
  readonly buttons?: number;
  /** Is given the name of each save that a game uses, for `pinRecord`. */
  readonly saveNames?: Set<string>;
  /** Spoken until the player picks another. */
  readonly language?: Language;
  /** Takes each line of a game's `console.log`. */
  readonly log?: (line: string) => void;
  /** Called just before a game is loaded and started. */
  readonly onStart?: (game: ListedGame) => void;
  /** A game threw. Unless this throws too, the console goes to its menu and says why. */
  readonly onFault?: (error: unknown, game: ListedGame) => void;
}

/**
 * Named records that outlive a power cut. A name is 1 to 15 of `a-z`, `0-9` and `-`; a record is at most
 * `MAX_RECORD_LENGTH` printable ASCII characters. A store that is full or read-only throws.
 */
export interface Store {
  read(name: string): string | undefined;
  /** `owner` is the game whose share of the store the record takes. A store may ignore it. */
  write(name: string, record: string, owner?: string): void;
  remove(name: string): void;
}

export const MAX_RECORD_LENGTH = 400;
