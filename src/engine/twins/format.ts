// The numbers that cross between the engine's classes and its kernels. hardware/engine/kernels.h states the same.

export const enum Edge {
  Remove,
  Bounce,
  Wrap,
  Stop,
}

/** The parts of an actor's turn, in order. A place in a round of turns is `member << Shift | stage`. */
export const enum Stage {
  Alarm,
  Walk,
  Wait,
  Shift = 2,
  Mask = (1 << Shift) - 1,
}

/** The 16-bit words of a particle. */
export const enum ParticleField {
  X,
  Y,
  /** Its way, or, in `ReachX`, a burst's radius. */
  ReachX,
  ReachY,
  Tint,
  /** Negative until the record is first used. */
  Kind,
  Count,
}

/** Where two rods touch. */
export const enum Contact {
  AlongOne,
  AlongOther,
  GapX,
  GapY,
  Count,
}

export const enum Limit {
  /** The most time that one `advance` takes, so that the sums of `glide` fit 32 bits. */
  AdvanceMs = 10_000,
  /** Progress along a path is this much finer than place, so that a slow stride does not round away. */
  ProgressShift = 8,
  /** A scale is in pixels of art for this many units of place. */
  ScaleShift = 10,
  Scale = 8 << ScaleShift,
  /** How far a camera may be from the screen, in pixels. */
  Corner = 1 << 30,
  /** The places on a burst's circle. */
  CircleSteps = 24,
}
