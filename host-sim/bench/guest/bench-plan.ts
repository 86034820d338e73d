import type { DisplayWidth } from "../../../src/graphics/scene-format.js";
import type { Input } from "../../../src/link/messages.js";

/** A scenario with its conditions worked out, so that playing it costs no more than a player's buttons do. */
export type PlanStep =
  | Input
  | { readonly kind: "wait"; readonly ms: number }
  /** Frames are recorded from the start, until this says otherwise. */
  | { readonly kind: "measure"; readonly on: boolean };

/** What `quadcade bench` hands to a guest. */
export interface Plan {
  /** `console`: a scenario's lines. `firmware`: buttons only, through a board's pins and loop. `crowd`: waits only. */
  readonly subject: "console" | "firmware" | "crowd";
  readonly steps: readonly PlanStep[];
  readonly width: DisplayWidth;
  /** See src/graphics/sending.ts. */
  readonly regionCost: number;
  readonly profile: boolean;
}

/** The guest writes these 32-bit numbers for each frame. All but the time and the live bytes are that frame's own. */
export const enum Column {
  TimeMs,
  Computrons,
  Regions,
  PixelsSent,
  PixelsChanged,
  AllocatedBytes,
  Collections,
  LiveBytes,
  /** How many marks came before the one that ends the frame. */
  Mark,
  Count,
}
