import type { Board } from "../../../../hardware/boards/board.js";
import type { Language } from "../../../../src/console/language.js";

/** What virtual-board.guest.ts takes as its data. */
export interface ChipSetup {
  readonly board: Board;
  readonly build: string;
  readonly language?: Language;
  readonly saves: FlashSpan;
  readonly cartridges: FlashSpan;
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
