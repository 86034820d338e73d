export interface GameReport {
  /** Each starts with its place, and is safe to print. */
  readonly faults: readonly string[];
  readonly summary: readonly string[];
  /** It fits, but its busy frames are too slow for a board. */
  readonly stutters?: boolean;
}
