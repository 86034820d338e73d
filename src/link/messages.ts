// What the frames carry: see docs/formats.md.

import type { AnyButtonName } from "../console/buttons.js";
import type { Language } from "../console/language.js";

/** Raise it when a host and a target of different releases could misunderstand each other. */
export const PROTOCOL_VERSION = 2;
export const BAUD_RATE = 115200;

export const MAX_REQUEST_LENGTH = 1024;
/** How many raw bytes a request may carry after its JSON. */
export const MAX_ATTACHED_BYTES = 1024;
/** How deep an `until`'s value may nest. Each level takes some of a board's small stack. */
export const MAX_VALUE_DEPTH = 16;
/** The most game time that one request may ask for. */
export const MAX_WAIT_MS = 60_000;
export const UNTIL_STEP_MS = 10;
/** A scenario's store lives in a board's RAM. */
export const MAX_RECORDS = 32;
/** After this long without a valid frame, a board goes back to normal play. */
export const HOST_TIMEOUT_MS = 5000;

export type ButtonInput = { readonly kind: "press" | "release" | "tap"; readonly button: AnyButtonName };

/** What a scenario does to the console, in no time. */
export type Input =
  | ButtonInput
  /** With `first`, Reset and a power cycle start this game too. */
  | { readonly kind: "game"; readonly name: string; readonly first?: boolean }
  | { readonly kind: "language"; readonly language: Language }
  | { readonly kind: "seed"; readonly seed: number }
  | { readonly kind: "store"; readonly name: string; readonly record: string }
  | { readonly kind: "erase"; readonly name: string }
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "click"; readonly x: number; readonly y: number }
  | { readonly kind: "pause" | "resume" | "power-cycle" | "menu" | "reread" };

export type Comparison = "!=" | "<" | "<=" | ">" | ">=";

/** A field of the state, such as `ball.x`, and what it should be. */
export interface Condition {
  readonly path: string;
  /** Without one, the field equals `value`. */
  readonly test?: Comparison | "absent" | "present";
  /** JSON. There is none for `absent` and `present`. */
  readonly value?: unknown;
}

/** The answer to the frame that opens a session. It must fit one frame, and every version of the link has it. */
export interface Welcome {
  readonly protocol: number;
  readonly name: string;
}

/** The rest of what a target tells of itself. Each `LinkService` may add fields. */
export interface About {
  /** See `LinkHost.build`. */
  readonly build?: string;
  readonly wired: boolean;
  /** The request kinds of its services. */
  readonly kinds: readonly string[];
  /** In the menu's order. A cartridge's game has a checksum, and a game with content has the CRC-32 of that. */
  readonly games: readonly { readonly name: string; readonly checksum?: number; readonly content?: number }[];
}

export type Hello = Welcome & About;

export type Figures = Readonly<Record<string, number>>;

export type Request =
  | Input
  | { readonly kind: "begin"; readonly wired?: boolean; readonly realtime?: boolean; readonly log?: boolean }
  | { readonly kind: "wait"; readonly ms: number; readonly until?: Condition }
  | { readonly kind: "state"; readonly path?: string }
  | { readonly kind: "record"; readonly name: string }
  | { readonly kind: "scene"; readonly readBack?: boolean }
  | { readonly kind: "names" | "nodes" | "pool" | "colours" | "art" | "figures" | "about" | "log" | "end" };

/** By request. Those not named here are answered with `null`. */
export interface Replies {
  /** The time that passed, which is less than was asked for when the log must be fetched, and whether `until` holds. */
  wait: { readonly ms: number; readonly held: boolean };
  /** No value where the state has no such field. */
  state: { readonly value?: unknown };
  record: string | null;
  names: readonly string[];
  scene: SceneSummary;
  nodes: Uint8Array;
  pool: Uint8Array;
  colours: Uint8Array;
  art: Uint8Array;
  figures: Figures;
  about: About;
  /** `dropped` counts later lines, for which there was no room. */
  log: { readonly lines: readonly string[]; readonly dropped: number };
}

export interface SceneSummary {
  readonly dim: number;
  /** The art's stamp, so that a host fetches each art once. */
  readonly art: number;
  readonly display?: { readonly width: number; readonly checksum: number };
}

export interface Refusal {
  /**
   * `rebooted`: no session since power-on. `closed`: it ended or timed out. `full`: the store is.
   * `declined`: a service will not, and `detail` is a whole sentence for the user.
   */
  readonly reason: "rebooted" | "closed" | "wiring" | "full" | "declined" | "exception";
  /** Cut to fit one frame. */
  readonly detail?: string;
  /** The game that threw the exception. */
  readonly game?: string;
}
