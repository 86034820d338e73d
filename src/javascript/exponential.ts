// See doubles.ts.
import {
  exponentOf,
  fromHighWord,
  head,
  highWord,
  isNegative,
  polynomial,
  SMALLEST_NORMAL,
  scale,
  TINY,
  TWO_TO_54,
  withSignOf,
} from "./doubles.js";

const INFINITY = Number.POSITIVE_INFINITY;
/** ln 2 in two parts. A whole multiple of the first is exact. */
const LN2_HEAD = 0.6931471803691238;
const LN2_TAIL = 1.9082149292705877e-10;
const LOG2E_HEAD = 1.4426950407214463;
const LOG2E_TAIL = 1.6751713164886512e-10;
/** Beyond these, e^x is infinite or 0. */
const MAX_POWER = 709.782712893384;
const MIN_POWER = -745.1332191019411;

const EXP = Object.freeze([
  0.16666666666666602, -0.0027777777777015593, 6.613756321437934e-5, -1.6533902205465252e-6,
  4.1381367970572385e-8,
]);
const EXPM1 = Object.freeze([
  1, -0.03333333333333313, 0.0015873015872548146, -7.93650757867488e-5, 4.008217827329362e-6,
  -2.0109921818362437e-7,
]);
const LOG_EVEN = Object.freeze([
  0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586,
]);
const LOG_ODD = Object.freeze([0.3999999999940942, 0.22222198432149784, 0.15313837699209373]);
const POW = Object.freeze([
  0.5999999999999946, 0.4285714285785502, 0.33333332981837743, 0.272728123808534, 0.23066074577556175,
  0.20697501780033842,
]);

/** The nearest whole number of times that ln 2 goes into x. */
function doublingsIn(x: number): number {
  return Math.trunc(Math.LOG2E * x + withSignOf(x, 0.5));
}

/** e^x = 1 + 2x / (2 - this), for |x| up to (ln 2) / 2. */
function expCurve(x: number): number {
  return x - x * x * polynomial(x * x, EXP);
}

export function exp(x: number): number {
  if (!(x >= MIN_POWER && x <= MAX_POWER)) return x < 0 ? 0 : x * INFINITY;
  if (x === 1) return Math.E;
  const doublings = doublingsIn(x);
  const high = x - doublings * LN2_HEAD;
  const low = doublings * LN2_TAIL;
  const curve = expCurve(high - low);
  return scale(1 - (low - ((high - low) * curve) / (2 - curve) - high), doublings);
}

export function expm1(x: number): number {
  if (!(x > -40 && x <= MAX_POWER)) return x < 0 ? -1 : x * INFINITY;
  if (x === 0) return x;
  const doublings = doublingsIn(x);
  const high = x - doublings * LN2_HEAD;
  const rest = high - doublings * LN2_TAIL;
  const tail = high - rest - doublings * LN2_TAIL;
  const halfSquare = rest * (0.5 * rest);
  const series = polynomial(halfSquare, EXPM1);
  const bend = 3 - series * (0.5 * rest);
  const ratio = halfSquare * ((series - bend) / (6 - rest * bend));
  // e^rest = 1 + rest - shortfall. Each case then takes the 1 off where that loses least.
  const shortfall = rest * (ratio - tail) - tail - halfSquare;
  if (doublings === 0) return rest - shortfall;
  if (doublings === -1) return 0.5 * (rest - shortfall) - 0.5;
  if (doublings === 1) return rest < -0.25 ? -2 * (shortfall - (rest + 0.5)) : 1 + 2 * (rest - shortfall);
  if (doublings < 0 || doublings > 56) return scale(1 - (shortfall - rest), doublings) - 1;
  const unit = scale(1, -doublings);
  return scale(doublings < 20 ? 1 - unit - (shortfall - rest) : rest - (shortfall + unit) + 1, doublings);
}

/** The power of 2 that brings x to between 1/√2 and √2. */
function nearestExponent(x: number): number {
  const exponent = exponentOf(x);
  return highWord(scale(x, -exponent)) < 0x3ff6a09c ? exponent : exponent + 1;
}

/** ln(1 + f) = s × (2 + this), where s = f / (2 + f). */
function logSeries(s: number): number {
  const square = s * s;
  const fourth = square * square;
  return square * polynomial(fourth, LOG_EVEN) + fourth * polynomial(fourth, LOG_ODD);
}

function hasFiniteLog(x: number): boolean {
  return x > 0 && x < INFINITY;
}

function logOfEdge(x: number): number {
  return x === 0 ? -INFINITY : x > 0 ? x : Number.NaN;
}

/** exponent × ln 2 + ln(1 + f) + tail */
function logOfParts(exponent: number, f: number, tail: number): number {
  const s = f / (2 + f);
  const halfSquare = 0.5 * f * f;
  return (
    exponent * LN2_HEAD - (halfSquare - (s * (halfSquare + logSeries(s)) + (exponent * LN2_TAIL + tail)) - f)
  );
}

export function log(x: number): number {
  if (!hasFiniteLog(x)) return logOfEdge(x);
  const exponent = nearestExponent(x);
  const f = scale(x, -exponent) - 1;
  const word = highWord(1 + f);
  if (word <= 0x3fe6b851 || word >= 0x3ff6147a) return logOfParts(exponent, f, 0);
  const s = f / (2 + f);
  return exponent * LN2_HEAD - (s * (f - logSeries(s)) - exponent * LN2_TAIL - f);
}

export function log1p(x: number): number {
  const sum = 1 + x;
  if (!hasFiniteLog(sum)) return logOfEdge(sum);
  const exponent = nearestExponent(sum);
  if (exponent === 0) return x === 0 ? x : logOfParts(0, x, 0);
  const lost = sum >= 2 ? 1 - (sum - x) : x - (sum - 1);
  return logOfParts(exponent, scale(sum, -exponent) - 1, lost / sum);
}

export function log2(x: number): number {
  if (!hasFiniteLog(x)) return logOfEdge(x);
  const exponent = nearestExponent(x);
  const f = scale(x, -exponent) - 1;
  const s = f / (2 + f);
  const halfSquare = 0.5 * f * f;
  const high = head(f - halfSquare);
  const low = f - high - halfSquare + s * (halfSquare + logSeries(s));
  const sum = exponent + high * LOG2E_HEAD;
  return (low + high) * LOG2E_TAIL + low * LOG2E_HEAD + (exponent - sum + high * LOG2E_HEAD) + sum;
}

export function log10(x: number): number {
  if (!hasFiniteLog(x)) return logOfEdge(x);
  const exponent = x < 1 ? exponentOf(x) + 1 : exponentOf(x);
  // The constants are log10(2), in two parts.
  return (
    exponent * 3.694239077158931e-13 + Math.LOG10E * log(scale(x, -exponent)) + exponent * 0.30102999566361177
  );
}

/** log2(x) as a head and a tail, good to some 68 bits. */
function preciseLog2(x: number): [number, number] {
  const word = highWord(scale(x, -exponentOf(x)));
  const exponent = word < 0x3ffbb67a ? exponentOf(x) : exponentOf(x) + 1;
  const m = scale(x, -exponent);
  const centre = word > 0x3ff3988e && word < 0x3ffbb67a ? 1.5 : 1;
  // s = (m - centre) / (m + centre)
  const inverse = 1 / (m + centre);
  const s = (m - centre) * inverse;
  const sHead = head(s);
  const sumHead = head(m + centre);
  const sTail = inverse * (m - centre - sHead * sumHead - sHead * (m - (sumHead - centre)));
  // ln(m / centre) = 2s/3 × (3 + s² + higher)
  const higher = s * s * (s * s) * polynomial(s * s, POW) + sTail * (sHead + s);
  const seriesHead = head(3 + sHead * sHead + higher);
  const seriesTail = higher - (seriesHead - 3 - sHead * sHead);
  const others = sTail * seriesHead + seriesTail * s;
  const productHead = head(sHead * seriesHead + others);
  const productTail = others - (productHead - sHead * seriesHead);
  // The constants are 2 / (3 ln 2) and log2(1.5), in parts.
  const high = 0.9617967009544373 * productHead;
  const low =
    -7.028461650952758e-9 * productHead +
    productTail * 0.9617966939259756 +
    (centre > 1 ? 1.350039202129749e-8 : 0);
  const offset = centre > 1 ? 0.5849624872207642 : 0;
  const first = head(high + low + offset + exponent);
  return [first, low - (first - exponent - offset - high)];
}

/** x is not negative. */
function powOfSize(x: number, y: number): number {
  if (x === 1) return 1;
  const beyond = x > 1 === y > 0 ? INFINITY : 0;
  if (!hasFiniteLog(x) || highWord(y) > 0x43f00000) return beyond;
  const [logHead, logTail] = preciseLog2(x);
  const low = (y - head(y)) * logHead + y * logTail;
  const power = head(y) * logHead + low;
  if (Math.abs(power) > 1100) return beyond;
  const doublings = Math.floor(power + 0.5);
  const high = head(y) * logHead - doublings;
  const fraction = head(high + low);
  // The constants are ln 2, in parts.
  const exact = fraction * 0.6931471824645996;
  const others = (low - (fraction - high)) * Math.LN2 + fraction * -1.904654299957768e-9;
  const rest = exact + others;
  const tail = others - (rest - exact);
  const curve = expCurve(rest);
  return scale(1 - ((rest * curve) / (curve - 2 - (tail + rest * tail)) - rest), doublings);
}

export function pow(x: number, y: number): number {
  if (y === 2) return x * x;
  if (y === 0) return 1;
  if (y === 1) return x;
  if (y === -1) return 1 / x;
  if (y === 0.5 && x > 0) return Math.sqrt(x);
  if (Number.isNaN(x) || Number.isNaN(y) || (Math.abs(x) === 1 && !Number.isFinite(y))) return Number.NaN;
  if (!isNegative(x)) return powOfSize(x, y);
  if (Math.floor(y) !== y && hasFiniteLog(-x)) return Number.NaN;
  return Math.abs(y % 2) === 1 ? -powOfSize(-x, y) : powOfSize(-x, y);
}

export function cbrt(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;
  if (Math.abs(x) < SMALLEST_NORMAL) return scale(cbrt(x * TWO_TO_54), -18);
  // A third of the exponent gives 5 bits, a polynomial 23, and a step of Halley's the rest.
  const guess = withSignOf(x, fromHighWord(Math.trunc(highWord(x) / 3) + 715094163));
  const r = guess * guess * (guess / x);
  const near =
    guess *
    (1.87595182427177 +
      r * (-1.8849797954337717 + r * 1.6214297201053545) +
      r * r * r * (-0.758397934778766 + r * 0.14599619288661245));
  const shift = 22 - exponentOf(near);
  const root = withSignOf(x, scale(Math.floor(scale(Math.abs(near), shift)) + 2, -shift));
  const quotient = x / (root * root);
  return root + root * ((quotient - root) / (root + root + quotient));
}

/** Scaled by the largest, so that no square overflows, and summed with Kahan's correction. */
export function hypot(...values: number[]): number {
  if (values.some((value) => Math.abs(value) === INFINITY)) return INFINITY;
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (largest === 0) return 0;
  let sum = 0;
  let lost = 0;
  for (const value of values) {
    const term = (value / largest) * (value / largest) - lost;
    lost = sum + term - sum - term;
    sum += term;
  }
  return Math.sqrt(sum) * largest;
}

/** e^x / 2, even where e^x is too large. */
function halfExp(x: number): number {
  return highWord(x) < 0x40862e42 ? 0.5 * exp(x) : 0.5 * exp(0.5 * x) * exp(0.5 * x);
}

export function sinh(x: number): number {
  const size = Math.abs(x);
  if (size < TINY) return x;
  if (size >= 22) return withSignOf(x, halfExp(size));
  const t = expm1(size);
  return withSignOf(x, 0.5 * (size < 1 ? 2 * t - (t * t) / (t + 1) : t + t / (t + 1)));
}

export function cosh(x: number): number {
  const size = Math.abs(x);
  if (size >= 22) return halfExp(size);
  const isSmall = size <= Math.LN2 / 2;
  const t = isSmall ? expm1(size) : exp(size);
  return isSmall ? 1 + (t * t) / (2 * (1 + t)) : 0.5 * t + 0.5 / t;
}

export function tanh(x: number): number {
  const size = Math.abs(x);
  if (size < TINY) return x;
  if (size >= 22) return withSignOf(x, 1);
  const t = expm1(size >= 1 ? 2 * size : -2 * size);
  return withSignOf(x, size >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2));
}

export function asinh(x: number): number {
  const size = Math.abs(x);
  if (size < TINY) return x;
  if (size > 2 / TINY) return withSignOf(x, log(size) + Math.LN2);
  const root = Math.sqrt(x * x + 1);
  return withSignOf(x, size > 2 ? log(2 * size + 1 / (root + size)) : log1p(size + (x * x) / (1 + root)));
}

export function acosh(x: number): number {
  if (x < 1) return Number.NaN;
  if (x > 2 / TINY) return log(x) + Math.LN2;
  if (x > 2) return log(2 * x - 1 / (x + Math.sqrt(x * x - 1)));
  return log1p(x - 1 + Math.sqrt(2 * (x - 1) + (x - 1) * (x - 1)));
}

export function atanh(x: number): number {
  const size = Math.abs(x);
  if (size < TINY) return x;
  const twice = size + size;
  return withSignOf(x, 0.5 * log1p(size < 0.5 ? twice + (twice * size) / (1 - size) : twice / (1 - size)));
}
