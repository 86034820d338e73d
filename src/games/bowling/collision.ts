import { type Body, Posture, RESTITUTION } from "./body.js";
import { Fixed, inverseLength } from "./fixed-point.js";

const enum Gyration {
  /** A pin's radius of gyration is 3.6 in. This is its square, as a power of two. */
  Bits = 21,
  /** Turns speed times lever into spin, in 1,024ths. */
  Inverse = 1 << (3 * Fixed.Bits - Bits),
}

/** The spin that a glancing blow gives a standing pin, for each unit of slip. It is fitted, as in body.ts. */
const SLIP_SPIN = Fixed.One / 4;

/**
 * Gives two bodies that touch the blow between them, if they are closing. Swapping or mirroring the two changes
 * nothing but signs, down to the rounding. The other parameters are as `Rods.contacts` gives them.
 */
export function collide(a: Body, b: Body, alongA: number, alongB: number, gapX: number, gapY: number): void {
  const inverse = inverseLength(gapX * gapX + gapY * gapY);
  const normalX = ((gapX * inverse) / Fixed.One) | 0;
  const normalY = ((gapY * inverse) / Fixed.One) | 0;
  const leverA = ((alongA * (((a.axisX * normalY - a.axisY * normalX) / Fixed.One) | 0)) / Fixed.One) | 0;
  const leverB = ((alongB * (((b.axisX * normalY - b.axisY * normalX) / Fixed.One) | 0)) / Fixed.One) | 0;
  const speedX = a.speedX - b.speedX;
  const speedY = a.speedY - b.speedY;
  const closing = ((speedX * normalX + speedY * normalY + a.spin * leverA - b.spin * leverB) / Fixed.One) | 0;
  if (closing <= 0) return;

  const impulse =
    ((closing * (Fixed.One + RESTITUTION)) / (inverseMassAt(a, leverA) + inverseMassAt(b, leverB))) | 0;
  const slipSpin = (((((normalX * speedY - normalY * speedX) / Fixed.One) | 0) * SLIP_SPIN) / Fixed.One) | 0;
  push(a, -impulse, normalX, normalY, leverA, slipSpin);
  push(b, impulse, normalX, normalY, leverB, slipSpin);
}

/** How readily the point of contact gives way. A blow far from the centre also turns the body, so it gives more. */
function inverseMassAt(body: Body, lever: number): number {
  return body.inverseMass + ((body.inverseMass * lever * lever) >> Gyration.Bits);
}

function push(
  body: Body,
  impulse: number,
  normalX: number,
  normalY: number,
  lever: number,
  slipSpin: number,
) {
  const speed = ((impulse * body.inverseMass) / Fixed.One) | 0;
  body.blows++;
  body.pushX += ((speed * normalX) / Fixed.One) | 0;
  body.pushY += ((speed * normalY) / Fixed.One) | 0;
  body.pushSpin +=
    body.posture === Posture.Standing
      ? slipSpin
      : (((((speed * lever) / Fixed.One) | 0) * Gyration.Inverse) / Fixed.One) | 0;
}
