// All that the page and a sandboxed game can ask of each other.
import type { Language, Phrase } from "../../../../src/console/language.js";
import type { RecordKind, RecordStatus } from "../../../../src/console/saves.js";
import type { Port } from "./channel.js";

/** What the game's folder exports, or what its `start` returned. */
export type Target = "definition" | "game";

/** An argument of a game's function: JSON data, or something that the game's realm has its own stand-in for. */
export type Argument =
  | { readonly kind: "data"; readonly value?: unknown }
  | { readonly kind: "bytes"; readonly base64: string }
  | { readonly kind: "saves" };

/** The part of `Services` that is known at the start. */
export interface Start {
  readonly content: string;
  /** The names of the game's own settings, and of those that it inherits. */
  readonly settings: readonly [own: string[], inherited: string[]];
}

export interface GameCalls {
  /** Runs the game's top level. */
  load(): void;
  /** Gives "function" for a function, and otherwise the value in a list. */
  member(target: Target, name: string): "function" | unknown[];
  /** `turns` is `GameRuntime.turnsLeft`. */
  call(target: Target, name: string, values: Argument[], turns: number): unknown;
  /** Returns false if the game's `start` gave no object. */
  start(start: Start): boolean;
  /** Gives those fields of the scene that are not tables. */
  draw(fresh: boolean, turns: number): Record<string, unknown>;
  /** Whether the `parse` of the record that is being read takes this data. */
  parse(data: unknown, version: number): boolean;
}

export type RecordName = Pick<RecordKind<unknown>, "name" | "version">;

/** These act for one game alone: its saves are those that the console lent to it. */
export interface ConsoleCalls {
  /** `Math.random`. */
  fraction(): number;
  /** The limit is text, since JSON has no NaN. */
  below(limit: string): string;
  log(line: string): void;
  language(): Language;
  setting(name: string): boolean;
  notify(notice: Phrase): void;
  /** Calls a method of a service's class, or a getter. */
  use(service: "sound" | "best", member: string, values: unknown[]): unknown;
  /** Returns whether the record is valid. Its value is then the one that `GameCalls.parse` made. */
  read(record: RecordName): boolean;
  status(record: RecordName): RecordStatus;
  write(record: RecordName, json: string): boolean;
  remove(record: RecordName): boolean;
}

/** One run of a game. */
export interface GameEnd {
  readonly port: Port;
  /** A table of the game's scene. It is the one kind of object that crosses, and the page takes a copy. */
  readonly table: (name: string) => unknown;
}

/**
 * The value of guest.ts's script. `evaluate` is the `eval` of the realm that the game's own code is to run in, and
 * `compiled` is called before any of that code runs. The result starts a run.
 */
export type OpenGuest = (
  cartridge: string,
  evaluate: (source: string) => unknown,
  compiled: () => void,
) => (console: Port) => GameEnd;
