import type { Button } from "../../src/console/buttons.js";
import type { Store } from "../../src/console/host.js";
import type { CheckedDisplay, LinkHost } from "../../src/link/link-host.js";

/** What the firmware's loop needs from real or emulated hardware, besides what every link target has. */
export interface Devices extends LinkHost {
  readonly display: CheckedDisplay;
  /** The player's saves. A scenario never sees them. */
  readonly store: Store;
  readonly buttons: readonly ButtonPin[];
  /** Absent where something else owns the port, as the debugger does in a debug build. */
  readonly serial?: SerialPort;
  /** Milliseconds from any origin. The count may wrap at 32 bits, or carry a fraction. */
  ticks(): number;
  /** A seed that differs at each call and each power-on. */
  seed(): number;
  /** Free memory, where the platform tells. */
  freeBytes?(): number;
}

export interface ButtonPin {
  readonly button: Button;
  /** The pin's level now, chatter and all. */
  isDown(): boolean;
  /** Has `changed` called after the level changes. Calls may come late, and one may stand for several changes. */
  watch(changed: () => void): void;
  /** Pulls the spare pin that a jumper joins to this one to ground, or lets it float. Absent without one. */
  driveJumper?(down: boolean): void;
}

export interface SerialPort {
  /** The bytes that have arrived since the last call, if any. Never waits. */
  read(): Uint8Array | undefined;
  /** How many bytes `write` takes now. */
  room(): number;
  /** `bytes` is a view of a buffer that is used again. */
  write(bytes: Uint8Array): void;
}
