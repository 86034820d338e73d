// What passes between a `WasmGuest` and its thread.
import type { MessagePort } from "node:worker_threads";
import type { Launch } from "./guest-process.js";

/** The numbers that both share. */
export const enum Signal {
  /** How many messages have been sent to `input`. */
  Sent,
  /** Rises for as long as the runner makes progress. */
  Beats,
  /** 1 while it waits for input. */
  Waiting,
  Count,
}

export interface ThreadData {
  readonly module: WebAssembly.Module;
  readonly launch: Launch;
  readonly signals: Int32Array;
  /** Gives standard input's bytes, and null at its end. */
  readonly input: MessagePort;
  /** The whole memory, as an earlier thread had it after `runner_load`. */
  readonly preloaded?: Uint8Array;
}

export interface Report {
  readonly kind: "stdout" | "stderr" | "preloaded";
  readonly bytes: Uint8Array;
}
