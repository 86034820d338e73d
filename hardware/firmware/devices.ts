import type { Cartridge } from "../../src/cartridge/cartridge.js";
import type { ScriptEngine } from "../../src/cartridge/script-engine.js";
import type { GameEntry } from "../../src/console/game.js";
import type { Store } from "../../src/console/host.js";
import type { Language } from "../../src/console/language.js";
import type { CheckedDisplay } from "../../src/link/link-host.js";
import type { Speaker } from "../../src/sound/speaker.js";
import type { Board } from "../boards/board.js";
import type { ButtonPin } from "../input/button-pin.js";
import type { TouchSink } from "../input/touch-pad.js";
import type { TouchScreen } from "../input/touch-screen.js";
import type { Flash } from "../storage/flash.js";

/** What the firmware's loop needs from real or emulated hardware. */
export interface Devices {
  /** This and the next are as in `LinkHost`. */
  readonly name: string;
  readonly build?: string;
  readonly board?: Board;
  /** Spoken until the player picks another. */
  readonly language?: Language;
  readonly games: readonly GameEntry[];
  /** The games and resources that are part of the firmware. */
  readonly flashed: readonly Cartridge[];
  readonly engine: ScriptEngine;
  readonly chip: Chip;
  /** Absent where something else owns the port, as the debugger does in a debug build. */
  readonly serial?: SerialPort;

  // Each of these is called once, with the link already up. It may throw, hang or take the chip down.
  openDisplay(): CheckedDisplay;
  /** The player's saves. A scenario never sees them. */
  openStore(): Store;
  openSpeaker(): Speaker;
  openButtons(): readonly ButtonPin[];
  openCartridgeFlash?(): Flash;
  openTouch?(sink: TouchSink, store: Store): Pick<TouchScreen, "poll" | "show">;

  /** Milliseconds from any origin. The count may wrap at 32 bits, or carry a fraction. */
  ticks(): number;
  /** A seed that differs at each call and each power-on. */
  seed(): number;
  /** Free memory, where the platform tells. */
  freeBytes?(): number;
}

export const RETAINED_BYTES = 256;

export interface Chip {
  /**
   * Memory that outlives a restart, though not a power cut. Its first byte says why the chip restarted, by the
   * places of `CAUSES`, from 1.
   */
  retained(): Uint8Array;
  restart(): void;
  /** The chip restarts after 5 s in one turn of the event loop, unless this is called. */
  feedWatchdog(): void;
}

export interface SerialPort {
  /** The bytes that have arrived since the last call, if any. Never waits. */
  read(): Uint8Array | undefined;
  /** How many bytes `write` takes now. */
  room(): number;
  /** `bytes` is a view of a buffer that is used again. */
  write(bytes: Uint8Array): void;
}
