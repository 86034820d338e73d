// These name nothing of Node's, so that a user needs no other typings.

import type { AnyButtonName, Player } from "../../../src/console/buttons.js";
import type { Language } from "../../../src/console/language.js";
import type { Comparison, Figures } from "../../../src/link/messages.js";

export type { Comparison };

/** As in a scenario: the player is given apart, and `a` is Restart. */
export type ButtonName = Exclude<AnyButtonName, `${string}2`> | "a";

/** Or a letter. */
export type Key = "enter" | "escape" | "left" | "right" | (string & {});

/** The game's own fields, and the console's. */
export interface State {
  readonly game: string;
  readonly [field: string]: unknown;
}

/** As `quadcade run`'s options. */
export interface OpenOptions {
  /**
   * `node`, `xs`, `sdk`, `qemu`, a serial port, `socket://HOST:PORT` or `rfc2217://HOST:PORT`. The default is `xs`,
   * which gives a game no file, process or network, when there is a `with`, and else `node`.
   */
  readonly target?: string;
  readonly board?: string;
  /** For `qemu`: the folder that `flash --board qemu --build-only` made. */
  readonly image?: string;
  /** Games' folders or cartridges. */
  readonly with?: string | readonly string[];
  readonly content?: string;
  readonly campaign?: string;
  readonly language?: Language;
  readonly xsOnly?: boolean;
  readonly install?: boolean;
  readonly wired?: boolean;
  readonly realtime?: boolean;
  /** Takes each line of a game's `console.log` as it comes. */
  onLog?(line: string): void;
}

export interface Picture {
  /** 0xRRGGBB by colour, as the display of `board` shows it. */
  readonly palette: readonly number[];
  readonly width: number;
  readonly height: number;
  /** Palette indexes, row by row. */
  readonly pixels: Uint8Array;
  /** Of a picture 640 wide, it is what `expect-frame` takes. */
  readonly checksum: string;
  /** The `Colour` of a pixel. */
  colourAt(x: number, y: number): number;
  png(): Uint8Array;
}

/** A console on a target. Calls take effect in the order in which they are made, and each input is a scenario's line. */
export interface TestBoard {
  /** What the target calls itself. */
  readonly name: string;
  /** Game time since `open` or `begin`. */
  readonly timeMs: number;
  /** The game's `console.log` since then. */
  readonly log: readonly string[];

  /** Runs a scenario's lines from where the console stands. Resolves to what its `state` lines give. */
  run(lines: string | readonly string[]): Promise<State[]>;
  /** Runs a scenario's file from power-on. */
  runFile(path: string): Promise<State[]>;
  /** Powers a new console on, with seed 1 and an empty store, as each scenario starts. */
  begin(): Promise<void>;

  state<Shape = State>(): Promise<Shape>;
  /** One field, such as `ball.x`. It is undefined if the state has none. */
  state<Value = unknown>(path: string): Promise<Value>;
  picture(width?: 320 | 640): Promise<Picture>;
  /** What the target has measured since the last call or `begin`. */
  figures(): Promise<Figures>;

  press(button: ButtonName, player?: Player): Promise<void>;
  release(button: ButtonName, player?: Player): Promise<void>;
  tap(button: ButtonName, player?: Player): Promise<void>;
  key(key: Key): Promise<void>;
  click(x: number, y: number): Promise<void>;
  wait(ms: number): Promise<void>;
  game(name: string): Promise<void>;
  seed(seed: number): Promise<void>;
  language(language: Language): Promise<void>;
  menu(): Promise<void>;
  powerCycle(): Promise<void>;

  /** `undefined` expects the field to be absent. */
  expect(path: string, value: unknown): Promise<void>;
  expect(path: string, comparison: Comparison, value: unknown): Promise<void>;
  until(path: string, value: unknown, ms: number): Promise<void>;
  until(path: string, comparison: Comparison, value: unknown, ms: number): Promise<void>;
  expectFrame(checksum: string): Promise<void>;

  /** Stops the target, or gives a board back to normal play. A call that is under way rejects. */
  close(): Promise<void>;
}
