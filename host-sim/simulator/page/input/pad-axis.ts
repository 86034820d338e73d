/** A stick lets go nearer to its centre than it takes hold, so one that rests at the edge does not chatter. */
const STICK_PRESS = 0.5;
const STICK_RELEASE = 0.35;
const CENTRE = 0.15;
/** A pedal passes through the centre, but does not stay there. */
const CENTRED_AFTER_MS = 400;
/** Some browsers report 0 for a pedal until it is first moved. Nobody holds a stick at its end for this long. */
const RESTING_AFTER_MS = 8000;

/** A hat reports its eight ways from -1 to 1, clockwise from up, and rests beyond 1. */
const HAT_REST = 1.1;
const HAT_WAYS_A_UNIT = 3.5;
const HAT_PUSHES: readonly (readonly Push[])[] = [
  ["-"],
  ["-", ">"],
  [">"],
  ["+", ">"],
  ["+"],
  ["+", "<"],
  ["<"],
  ["-", "<"],
];

/** Where an axis points: towards its low end, its high end, or, for a pedal, away from its rest. A hat can point left or right too. */
export type Push = "-" | "+" | "!" | "<" | ">";

/** Learns from its values whether an axis is a stick, a hat or a pedal. */
export class PadAxis {
  kind: "stick" | "hat" | "pedal" = "stick";
  #pushed = false;
  /** The third of its travel that it is in: -1, 0 or 1. Undefined between them. */
  #place: number | undefined;
  #sinceMs = 0;
  #rest = 0;

  /** `known` is for a pad that the browser knows, which has only sticks. */
  constructor(
    first: number,
    private readonly known: boolean,
  ) {
    if (Math.abs(first) > STICK_PRESS) this.#restAt(Math.sign(first));
  }

  read(value: number, nowMs: number): readonly Push[] {
    if (value > HAT_REST) this.kind = "hat";
    if (this.kind === "hat") return hatPush(value);
    this.#learn(value, nowMs);
    const travel = value - this.#rest;
    this.#pushed = Math.abs(travel) > (this.#pushed ? STICK_RELEASE : STICK_PRESS);
    return this.#pushed ? [this.kind === "pedal" ? "!" : travel < 0 ? "-" : "+"] : [];
  }

  #learn(value: number, nowMs: number): void {
    const size = Math.abs(value);
    const place = size < CENTRE ? 0 : size > 1 - CENTRE ? Math.sign(value) : undefined;
    if (place !== this.#place) this.#sinceMs = nowMs;
    this.#place = place;
    const stayedMs = nowMs - this.#sinceMs;
    if (place === 0 && (this.known || stayedMs >= CENTRED_AFTER_MS)) this.#restAt(0);
    else if (place && !this.known && this.kind === "stick" && stayedMs >= RESTING_AFTER_MS)
      this.#restAt(place);
  }

  #restAt(rest: number): void {
    this.#rest = rest;
    this.kind = rest === 0 ? "stick" : "pedal";
  }
}

function hatPush(value: number): readonly Push[] {
  const exact = (value + 1) * HAT_WAYS_A_UNIT;
  const way = Math.abs(exact - Math.round(exact)) < 0.25 ? Math.round(exact) : -1;
  return HAT_PUSHES[way] ?? [];
}
