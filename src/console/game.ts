import type { Scene } from "../graphics/scene.js";
import type { Button } from "./buttons.js";
import type { Random } from "./random.js";
import type { Saves } from "./saves.js";
import type { Settings } from "./settings.js";
import type { Sound } from "./sound.js";

/** How the console lists and starts a game. */
export interface GameEntry {
  /** In scenarios and on the command line. */
  readonly name: string;
  readonly title: string;
  start(services: Services): Game;
  /** The best result for the menu, in at most 24 characters. */
  best?(saves: Saves): string | undefined;
}

/** What the console lends to a game. */
export interface Services {
  readonly random: Random;
  readonly saves: Saves;
  readonly sound: Sound;
  readonly settings: Readonly<Settings>;
  /** See `Host.content`. */
  readonly content: Uint8Array;
  /** Shows a line of up to 50 characters over the picture. */
  notify(notice: string): void;
}

/** Its state and picture depend only on its inputs and the total time between them, never on when it is drawn. */
export interface Game {
  /** Up, Down or Restart went down. */
  press(button: Button): void;
  /** Lets `ms` whole milliseconds pass, with the `Button` bits of `held` down throughout. */
  advance(ms: number, held: number): void;
  /** Brings the scene up to date. When `fresh`, the scene holds something else: clear it and lay it out. */
  draw(scene: Scene, fresh: boolean): void;
  /** What scenarios see, as JSON data. The console adds the field `game`. */
  state(): object;
  /** A desktop's shortcut: `enter`, `escape`, `left`, `right` or a lower-case letter. */
  key?(key: string): void;
  /** A desktop's shortcut, in screen pixels. */
  click?(x: number, y: number): void;
}
