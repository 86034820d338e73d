export interface Effect {
  /** An effect cuts off those of its own priority or lower, and is dropped while a higher one plays. */
  readonly priority: number;
  /** Pairs of hertz and milliseconds. 0 Hz is a rest. */
  readonly notes: readonly number[];
}

export function effect(priority: number, ...notes: number[]): Effect {
  return Object.freeze({ priority, notes: Object.freeze(notes) });
}
