import type { Readable, Writable } from "node:stream";

/** All that a runner starts with. */
export interface Launch {
  /** Bytes or open files, in the order of runner/host.h. */
  readonly inputs: readonly (Uint8Array | number)[];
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
