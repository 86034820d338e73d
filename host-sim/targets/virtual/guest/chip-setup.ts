import type { Board } from "../../../../hardware/boards/board.js";
import type { Language } from "../../../../src/console/language.js";

/** What board.guest.ts takes as its data. */
export interface ChipSetup {
  readonly board: Board;
  readonly build: string;
  readonly language?: Language;
  readonly saves: FlashSpan;
  readonly cartridges: FlashSpan;
  /** The xs target: its own clock stands still, it counts its work, and the loader's limit holds for every game. */
  readonly isTarget?: boolean;
  /** See tracing-engine.ts. */
  readonly scripts?: Readonly<Record<string, string>>;
}

export interface FlashSpan {
  readonly offset: number;
  readonly size: number;
}

/** Its files. */
export const enum ChipFile {
  Flash,
  Retained,
}
