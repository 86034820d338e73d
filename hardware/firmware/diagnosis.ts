// What a board tells of itself over the link: see docs/formats.md.
import type { Board } from "../boards/board.js";
import type { Failure, Part } from "./failure.js";

/** The fields that a board adds to its `Hello`. */
export interface Diagnosis {
  readonly board?: Board;
  /** What ESP-IDF's heap has left. */
  readonly freeBytes?: number;
  readonly safeMode: boolean;
  /** `recent` if it has come since the power did. */
  readonly failure?: Failure & { readonly recent: boolean };
  /** Why each part that is out of use could not be opened. */
  readonly faults: { readonly [Name in Part]?: string };
}

/** Each stops play until the session ends. */
export const enum TestRequest {
  /** Shows a card of named colours, with TOP LEFT in that corner. */
  Colour = "test-colour",
  /** Answered with the names of the buttons that have gone down since it was last asked. */
  Buttons = "test-buttons",
  /** With `hz`, which is 0 for silence. */
  Tone = "test-tone",
}
