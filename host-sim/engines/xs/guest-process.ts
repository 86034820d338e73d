import type { Readable, Writable } from "node:stream";

/** What a runner can load, by number. Its files follow. As in runner/host.h. */
export const enum Input {
  Guest,
  /** JSON, whose fields become those of the guest's `Runner`. */
  Fields,
  Cartridges,
  FirstFile,
}

/** All that a runner starts with. */
export interface Launch {
  /** In the order of `Input`. */
  readonly inputs: readonly Uint8Array[];
  /** Open files. */
  readonly files: readonly number[];
  /** The arguments of `runner_start`. Without them, the guest is only preloaded. */
  readonly settings?: readonly number[];
}

/** A running guest, which looks like a child process whether or not it is one. */
export interface GuestProcess extends NodeJS.EventEmitter {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  kill(): void;
}
