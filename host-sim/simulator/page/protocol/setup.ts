import type { Language } from "../../../../src/console/language.js";
import type { Gamut } from "../../../../src/graphics/gamut.js";
import type { DisplayWidth } from "../../../../src/graphics/scene-format.js";

/** What `play` and `export` write into the page. Bytes are in base 64. */
export interface Setup {
  /** The game to start, in place of the power-on one. */
  readonly game?: string;
  /** Spoken whatever the browser's language is. */
  readonly language?: Language;
  /** The built-in games' own resources. */
  readonly resources: readonly string[];
  /** Games and resources that the user added. */
  readonly cartridges: readonly string[];
  /** The names of those that a served page has from a folder. A debugger can stop in them. */
  readonly folders?: readonly string[];
  /** The page opens on the first. */
  readonly screens: readonly ScreenChoice[];
  /** An exported page has no server behind it. */
  readonly server?: ServerStatus;
}

/** A display that the page can imitate. */
export interface ScreenChoice {
  readonly name: string;
  readonly width: DisplayWidth;
  /** The colours that it can show. Without one, all of them. */
  readonly gamut?: Gamut;
  /** What its link carries in one frame at 60 Hz. */
  readonly pixelsPerFrame: number;
  readonly touch?: boolean;
}

export const DESKTOP: ScreenChoice = { name: "desktop", width: 640, pixelsPerFrame: 640 * 480 };

/** What the server tells each open page, whenever any of it changes. */
export interface ServerStatus extends BuildStatus {
  /** When `play` was started, by the calendar. */
  readonly startedMs: number;
  readonly saves: SavesListing;
}

export interface BuildStatus {
  /** Names a build of the page. */
  readonly build: string;
  /** Why the latest sources or content gave no newer build. */
  readonly fault?: string;
}

/** The whole data folder at one moment. */
export interface SavesListing {
  /** Stands for the folder's path. */
  readonly folder: string;
  /** Listings arrive on several connections, so this says which is the later. */
  readonly takenMs: number;
  readonly records: Readonly<Record<string, string>>;
  /** A sentence for each save that is there, but cannot be read. */
  readonly faults: readonly string[];
}

/** What "Send to board" asks for. */
export interface SendingRequest {
  /** Empty for the only one. */
  readonly port: string;
  readonly cartridges: readonly string[];
  /** The build that they come from, unless all were dropped on the page. */
  readonly build?: string;
}

/** One line of the answer. With `outdated`, the files on disk are no longer those of that build, and nothing was sent. */
export type SendingProgress =
  | { readonly part: number }
  /** `replaced` is the title of a cartridge that may have been another game. */
  | { readonly port: string; readonly replaced?: string }
  | { readonly outdated: true }
  | { readonly fault: string };

/** Where the server has the source map of the page's own script, the built-in games included. */
export const PAGE_MAP = "/page.js.map";
