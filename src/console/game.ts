import type { Scene } from "../graphics/scene.js";
import type { Sound } from "../sound/sound.js";
import type { BestScore } from "./best-score.js";
import type { Button, ButtonNeeds, Player } from "./buttons.js";
import type { GameRuntime } from "./game-runtime.js";
import type { Language, Phrase, Translated } from "./language.js";
import type { Random } from "./random.js";
import type { Saves } from "./saves.js";
import type { GameOption, Settings } from "./settings.js";

/** What a game's folder exports. */
export interface GameDefinition extends ButtonNeeds {
  /** In the menu, in at most 24 characters. */
  readonly title: Phrase;
  /** Called at each start of the game. It returns `advance`, `draw` and so on. */
  start(services: Services): Partial<CalledGame>;
  /** In scenarios and on the command line. A folder's game that gives none has the folder's. */
  readonly name?: string;
  /** The best result for the menu, in at most 24 characters. Without it, the menu shows `Services.best`. */
  best?(saves: Saves, language: Language): string | undefined;
  /** Switches that the menu shows. Their values are in `Services.settings`. */
  readonly options?: readonly GameOption[];
  /**
   * Advanced. `advance` gets time to the millisecond, in slices of any length, and `draw` is called only for a
   * picture that is shown. The game must give one result however time is sliced, and change nothing in `draw`.
   */
  readonly exactTime?: boolean;
  /** Advanced. For recordings: a save's data, changed so that later edits to `content` leave it as playable as now. */
  pinSave?(name: string, data: unknown, content: Uint8Array): unknown;
  /** Advanced. The top level changes nothing once it has run, so `flash --with` may leave all that it builds in flash. */
  readonly preload?: boolean;
}

/** A game whose code is part of the program: an entry of src/games/list.ts. */
export interface GameEntry extends GameDefinition {
  readonly name: string;
}

/** A game of the menu, which lists it without running any of its code. */
export interface ListedGame {
  readonly name: string;
  readonly title: Phrase;
  /** The bits of `BUTTONS` that reach it. */
  readonly buttons: number;
  /** Its packed PNG files. */
  readonly art: Uint8Array;
  /** See `Services.content`. */
  readonly content?: Uint8Array;
  /** Keeps its saves apart from other games'. Without one, they lie beside the console's under their own names. */
  readonly saveScope?: string;
  /** Tells one version of a cartridge from another. */
  readonly checksum?: number;
  /** Its definition, if that lies in flash. The menu can then read its options and its best result at any time. */
  readonly preloaded?: GameDefinition;
  /** Runs the game's top level afresh. */
  load(runtime: GameRuntime): GameDefinition;
}

/** What the console lends to a game. */
export interface Services {
  readonly random: Random;
  readonly saves: Saves;
  readonly sound: Sound;
  readonly settings: Readonly<Settings>;
  readonly best: BestScore;
  /** The game's resource, such as its packed levels, or no bytes. On a board it lies in flash. */
  readonly content: Uint8Array;
  /** The player's language. A change is followed by a `fresh` draw. */
  readonly language: Language;
  /** The one of a game's language files that the player reads. */
  words<Words>(files: Translated<Words>): Words;
  /** Shows a line of up to 50 characters over the picture. The state has it in English. */
  notify(notice: Phrase): void;
}

/** What each button does now, in a word or two of the player's language. One that does nothing is left out. */
export type ButtonHelp = {
  readonly [Name in Lowercase<Exclude<keyof typeof Button, "Reset">>]?: string;
};

/** What `start` returns. A game may leave out any of these. */
export interface Game {
  advance(ms: number, held: number, held2?: number): void;
  /** Brings the scene up to date. When `fresh`, the scene is empty. */
  draw(scene: Scene, fresh: boolean): void;
  press(button: Button, player?: Player): void;
  /** A button came up. Only a game that sets `pad` or `players` is told. */
  release?(button: Button, player: Player): void;
  /** What scenarios see, as JSON data. The console adds the field `game`. */
  state(): object;
  /** A click or a touch, in screen pixels. */
  click?(x: number, y: number): void;
  /** Advanced. A desktop's shortcut: `enter`, `escape`, `left`, `right` or a lower-case letter. */
  key?(key: string): void;
  /** Advanced. For the simulator's labels. */
  help?(): ButtonHelp;
  /** Advanced. Names what is on show. In live play, the second click of a pair is dropped if the first changed this. */
  screen?(): string | number;
  /** Advanced. In live play, presses, keys and clicks are dropped while this holds, as during a cheer. */
  busy?(): boolean;
  /** Advanced. Another simulator has changed the saves. A `fresh` draw follows. */
  reread?(): void;
}

/** A `Game` as the console calls it. The second player's arguments come once the definition sets `pad` or `players`. */
export interface CalledGame extends Omit<Game, "advance" | "press"> {
  /** Called 60 times a second, with 16 or 17 `ms`. `held` has a bit for each `Button` that is down. */
  advance(ms: number, held: number, held2: number): void;
  /** One of the game's buttons went down. */
  press(button: Button, player: Player): void;
}

/** What has the console's display and inputs: a game in play, the menu or the test screen. */
export interface Screen extends Omit<Game, "advance" | "press" | "release"> {
  /** Time comes in any slices. Buttons are bits of `BUTTONS`. */
  advance(ms: number, held: number): void;
  press(button: Button): void;
  release?(button: Button): void;
}
