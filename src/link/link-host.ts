import type { Button } from "../console/buttons.js";
import type { ListedGame } from "../console/game.js";
import type { Host } from "../console/host.js";
import type { Display } from "../graphics/scene-format.js";
import type { Speaker } from "../sound/speaker.js";
import type { Figures } from "./messages.js";
import type { LinkService } from "./service.js";

/** What a target hands to its `LinkServer`. */
export interface LinkHost {
  /** The board's name, or `node`, `xs` or `sdk`. */
  readonly name: string;
  /** The release and the checksum of the sources that a firmware was built from, as `buildStamp` gives them. */
  readonly build?: string;
  /** See `Host.games`. It is read at each hello and each `begin`. */
  readonly games: readonly ListedGame[];
  readonly speaker: Speaker;
  /** Shown a frame for each 1/60 s of game time. */
  readonly display?: CheckedDisplay;
  /** What was measured since the last call, by camel-case labels. `quadcade run` prints it after each scenario. */
  figures?(): Figures;
  /** See `Host.onStart`. */
  readonly onStart?: Host["onStart"];
  /** Words an exception for the host, in place of its stack. */
  describe?(error: unknown): string;
  readonly services?: readonly LinkService[];
}

export interface CheckedDisplay extends Display {
  /** Where pixels can be read back: their width, and the CRC-32 of their bytes. */
  readBack?(): { width: number; checksum: number };
}

/** What only a board can do for a scenario. Both take real time, so they answer later. */
export interface TestHardware {
  /** Whether the board has jumpers to its buttons. */
  readonly wired: boolean;
  /** A scenario starts: normal play stops, and the jumpers let go. */
  begin(realtime: boolean): void;
  /** The session is over: normal play starts again if it had stopped, and no callback that is still owed is made. */
  end(): void;
  /** Sends an edge through the button's pin, then calls `done`, with the reason if it did not arrive cleanly. */
  sendEdge(button: Button, down: boolean, done: (fault?: string) => void): void;
  /** Calls `play` with each frame's milliseconds by the board's clock, until it returns true for finished. */
  pace(play: (ms: number) => boolean): void;
  /** Free memory and, in real time, the frame times since `begin` or the last call. */
  figures(): Figures;
}
