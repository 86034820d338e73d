/**
 * Each unit takes a turn 25 times a second. Turns are dealt out over ten short ticks, by the unit's slot, so
 * every frame does about the same work and moves at most half of the sprites. Counting ticks from 0,
 * tick `n` is the turn of the slots that equal `n` modulo `Ticks`.
 */
export const enum Turn {
  TickShift = 2,
  TickMs = 1 << TickShift,
  Ticks = 10,
  Ms = TickMs * Ticks,
  PerSecond = 1000 / Ms,
  /** A unit that is ready and sees no target looks again after this long. */
  IdleMs = 4 * Ms,
  /** A wait that no level outlasts, and that leaves room to add to it in 32 bits. */
  Never = 1 << 30,
}
