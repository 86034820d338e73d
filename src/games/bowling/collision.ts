import { type Body, Posture, RESTITUTION } from "./body.js";
import { Fixed, inverseLength, whole } from "./fixed-point.js";

const enum Gyration {
  /** A pin's radius of gyration is 3.6 in. This is its square, as a power of two. */
  Bits = 21,
  /** Turns speed times lever into spin, in 1,024ths. */
  Inverse = 1 << (3 * Fixed.Bits - Bits),
}

/** The spin that a glancing blow gives a standing pin, for each unit of slip. It is fitted, as in body.ts. */
const TWIRL = Fixed.One / 4;

/**
 * Gives two bodies the blow between them, if they touch and are closing. Swapping or mirroring the two changes
 * nothing but signs, down to the rounding.
 */
export function collide(a: Body, b: Body): void {
  const apartX = b.x - a.x;
  const apartY = b.y - a.y;

  // On each body's line, the point nearest to the other's centre. A mirror leaves these as they are, so they may
  // round down.
  const towardB = (apartX * a.axisX + apartY * a.axisY) >> Fixed.Bits;
  const towardA = -(apartX * b.axisX + apartY * b.axisY) >> Fixed.Bits;
  let alongA = within(towardB, a.reach);
  let alongB = within(towardA, b.reach);
  if (a.reach !== 0 && b.reach !== 0) {
    // Two fallen pins meet half way: each point moves half of the way to face the other.
    const alignment = (a.axisX * b.axisX + a.axisY * b.axisY) >> Fixed.Bits;
    const facingB = towardB + ((alongB * alignment) >> Fixed.Bits);
    const facingA = towardA + ((alongA * alignment) >> Fixed.Bits);
    alongA = within((alongA + facingB) >> 1, a.reach);
    alongB = within((alongB + facingA) >> 1, b.reach);
  }

  const gapX = apartX + whole(alongB * b.axisX - alongA * a.axisX);
  const gapY = apartY + whole(alongB * b.axisY - alongA * a.axisY);
  const squaredGap = gapX * gapX + gapY * gapY;
  const touching = a.radius + b.radius;
  if (squaredGap >= touching * touching) return;

  const inverse = inverseLength(squaredGap);
  const normalX = whole(gapX * inverse);
  const normalY = whole(gapY * inverse);
  const leverA = whole(alongA * whole(a.axisX * normalY - a.axisY * normalX));
  const leverB = whole(alongB * whole(b.axisX * normalY - b.axisY * normalX));
  const speedX = a.speedX - b.speedX;
  const speedY = a.speedY - b.speedY;
  const closing = whole(speedX * normalX + speedY * normalY + a.spin * leverA - b.spin * leverB);
  if (closing <= 0) return;

  // The model's only division, once for each blow.
  const impulse = ((closing * (Fixed.One + RESTITUTION)) / (giveAt(a, leverA) + giveAt(b, leverB))) | 0;
  const twirl = whole(whole(normalX * speedY - normalY * speedX) * TWIRL);
  push(a, -impulse, normalX, normalY, leverA, twirl);
  push(b, impulse, normalX, normalY, leverB, twirl);
}

function within(value: number, limit: number): number {
  if (value > limit) return limit;
  // Not -limit, which would be −0 for a standing pin.
  return value + limit < 0 ? 0 - limit : value;
}

/** How readily the point of contact gives way. A blow far from the centre also turns the body, so it gives more. */
function giveAt(body: Body, lever: number): number {
  return body.lightness + ((body.lightness * lever * lever) >> Gyration.Bits);
}

function push(body: Body, impulse: number, normalX: number, normalY: number, lever: number, twirl: number) {
  const speed = whole(impulse * body.lightness);
  body.pushX += whole(speed * normalX);
  body.pushY += whole(speed * normalY);
  body.pushSpin += body.posture === Posture.Standing ? twirl : whole(whole(speed * lever) * Gyration.Inverse);
}
