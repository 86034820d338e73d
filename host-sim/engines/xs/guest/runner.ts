import type { Display, DisplayWidth } from "../../../../src/graphics/scene-format.js";

/**
 * What the C runner (host-sim/engines/xs/runner) hands to a guest's default export. A guest's top level is preloaded, as
 * on a board: what it builds takes no heap and is read-only. A `SharedArrayBuffer` also lies outside the heap.
 * If the default export returns a function, that is called as from a board's event loop, until it gives false.
 */
export interface Runner<Data = unknown> {
  /** JSON data from the host. It is preloaded too. */
  readonly data: Data;
  /** Their blocks for boards, one after the other. They lie outside the heap, as flash does. */
  readonly cartridges: Uint8Array;
  /** What the board has for loading one. */
  readonly loaderBytes: number;

  /** Waits for standard input, for ever by default. Gives the bytes read: 0 after the timeout, -1 at its end. */
  read(into: Uint8Array, timeoutMs?: number): number;
  /** Sends the first `length` bytes, or all, to standard output at once. */
  write(bytes: ArrayBufferView, length?: number): void;
  /** A line on standard output. */
  print(line: string): void;
  /** A line on standard error. */
  log(line: string): void;
  /** Milliseconds, with a fraction, from an arbitrary start. */
  now(): number;
  /** A copy of one of `GuestOptions.files`, outside the heap. */
  loadFile(index: number): Uint8Array;
  /** Writes a part of such a copy, or of a view of it, back to its file, if it is an open one. */
  save(bytes: Uint8Array, offset: number, length: number): void;

  /** For long work that does not read, draw or take computrons, which all do this too. */
  feedWatchdog(): void;
  /** A fault that ends the process leaves its cause (see `CAUSES`) in the first byte of this file. */
  keepCauseIn(bytes: Uint8Array): void;

  /** The computrons since the last call, the call's own included. It wraps at 2³². */
  takeComputrons(): number;
  /** While on, computrons and allocated bytes are added up for each function. */
  setProfiling(on: boolean): void;
  /** Logs a line of `COMPUTRONS BYTES NAME` for each function. */
  logProfile(): void;
  /** Does nothing, in a C function called `profiler_mark` that callgrind can be told to watch for. */
  mark(): void;

  /** What a collection would leave now. It makes none. */
  liveBytes(): number;
  /** The heap less what is live and what has not been collected yet. */
  freeBytes(): number;
  /** All that was ever allocated. */
  allocatedBytes(): number;
  /** How many garbage collections there have been. */
  collections(): number;

  /** Gives the function that `source` declares, with line numbers: see runner/trace.h. */
  compile(source: string): (argument: unknown) => unknown;

  /** The C renderer, drawing into a picture outside the heap. There is one: a second call starts it afresh. */
  openDisplay(width: DisplayWidth, regionCost: number): CountingDisplay;
}

/** Each count is for the last `show`. */
export interface CountingDisplay extends Display {
  /** Palette indexes, row by row. */
  readonly pixels: Uint8Array;
  /** The CRC-32 of `pixels`. In script it would cost more than a thousand frames. */
  checksum(): number;
  regions(): number;
  pixelsSent(): number;
  pixelsChanged(): number;
}
