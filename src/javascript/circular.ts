// See doubles.ts.
import {
  exponentOf,
  fromHighWord,
  head,
  highWord,
  isNegative,
  polynomial,
  scale,
  TINY,
  withSignOf,
} from "./doubles.js";

const HALF_PI = Math.PI / 2;
const QUARTER_PI = Math.PI / 4;
/** What `HALF_PI` lacks of the true value. */
const HALF_PI_TAIL = 6.123233995736766e-17;
/** π/2 in parts of 33 bits, and what is left of it after each. */
const HALF_PI_PARTS = Object.freeze([1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21]);
const HALF_PI_RESTS = Object.freeze([6.077100506506192e-11, 2.0222662487959506e-21, 8.4784276603689e-32]);
/** 2/π in base 2^24. */
const TWO_OVER_PI = Object.freeze([
  0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb,
  0xc561b7, 0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5,
  0x2ebb44, 0x84e99c, 0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8,
  0x97ffde, 0x05980f, 0xef2f11, 0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d,
  0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7, 0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b,
]);
const BASE = 0x1000000;
/** Digits of the fraction of a quarter turn: enough for the double that lies nearest to a whole one. */
const DIGITS = 8;

const SINE_CUBE = -0.16666666666666632;
const SINE = Object.freeze([
  0.00833333333332249, -0.0001984126982985795, 2.7557313707070068e-6, -2.5050760253406863e-8,
  1.58969099521155e-10,
]);
const COSINE = Object.freeze([
  0.0416666666666666, -0.001388888888887411, 2.480158728947673e-5, -2.7557314351390663e-7,
  2.087572321298175e-9, -1.1359647557788195e-11,
]);
const TANGENT_CUBE = 0.3333333333333341;
const TANGENT_EVEN = Object.freeze([
  0.13333333333320124, 0.021869488294859542, 0.0035920791075913124, 0.0005880412408202641,
  7.817944429395571e-5, -1.8558637485527546e-5,
]);
const TANGENT_ODD = Object.freeze([
  0.05396825397622605, 0.0088632398235993, 0.0014562094543252903, 0.0002464631348184699, 7.140724913826082e-5,
  2.590730518636337e-5,
]);
const ATAN_EVEN = Object.freeze([
  0.3333333333333293, 0.14285714272503466, 0.09090887133436507, 0.06661073137387531, 0.049768779946159324,
  0.016285820115365782,
]);
const ATAN_ODD = Object.freeze([
  -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735,
  -0.036531572744216916,
]);
const ASIN_ABOVE = Object.freeze([
  0.16666666666666666, -0.3255658186224009, 0.20121253213486293, -0.04005553450067941, 0.0007915349942898145,
  3.479331075960212e-5,
]);
const ASIN_BELOW = Object.freeze([
  1, -2.403394911734414, 2.0209457602335057, -0.6882839716054533, 0.07703815055590194,
]);

/** Whole quarter turns, and `rest + tail` radians, which are within π/4 of 0. */
interface Angle {
  readonly quarters: number;
  readonly rest: number;
  readonly tail: number;
}

/** Takes π/2 off a part at a time, for as long as too many bits cancel (Cody and Waite). x is not negative. */
function reduce(x: number): Angle {
  if (highWord(x) <= 0x3fe921fb) return { quarters: 0, rest: x, tail: 0 };
  if (highWord(x) > 0x413921fb) return reduceLarge(x);
  const quarters = Math.trunc(x * (2 / Math.PI) + 0.5);
  let left = x - quarters * HALF_PI_PARTS[0];
  let owed = quarters * HALF_PI_RESTS[0];
  for (
    let part = 1;
    part < 3 && (highWord(x) >> 20) - (highWord(left - owed) >> 20) > 33 * part - 17;
    part++
  ) {
    const before = left;
    const taken = quarters * HALF_PI_PARTS[part];
    left = before - taken;
    owed = quarters * HALF_PI_RESTS[part] - (before - left - taken);
  }
  const rest = left - owed;
  return { quarters, rest, tail: left - rest - owed };
}

/** Long multiplication by 2/π, without the columns that hold only whole turns (Payne and Hanek). */
function reduceLarge(x: number): Angle {
  const place = Math.trunc(exponentOf(x) / 24);
  const columns = new Array<number>(DIGITS + 1).fill(0);
  for (let left = scale(x, -24 * place), first = place - 1; left > 0; first--) {
    const digit = Math.floor(left);
    for (let at = Math.max(0, -first); at <= DIGITS; at++) columns[at] += digit * TWO_OVER_PI[first + at];
    left = (left - digit) * BASE;
  }
  // Carrying to the nearest leaves digits with a sign, and so a fraction within ±1/2.
  for (let at = DIGITS; at > 0; at--) {
    const carry = Math.floor(columns[at] / BASE + 0.5);
    columns[at] -= carry * BASE;
    columns[at - 1] += carry;
  }
  let high = 0;
  let low = 0;
  for (let at = 1; at <= DIGITS; at++) {
    const term = scale(columns[at], -24 * at);
    const sum = high + term;
    low += high - sum + term;
    high = sum;
  }
  const exact = head(high) * head(HALF_PI);
  const others = head(high) * (HALF_PI - head(HALF_PI) + HALF_PI_TAIL) + (high - head(high) + low) * HALF_PI;
  const rest = exact + others;
  return { quarters: columns[0] % 4, rest, tail: exact - rest + others };
}

function sine({ rest, tail }: Angle): number {
  const square = rest * rest;
  const cube = square * rest;
  const higher = polynomial(square, SINE);
  if (tail === 0) return rest + cube * (SINE_CUBE + square * higher);
  return rest - (square * (0.5 * tail - cube * higher) - tail - cube * SINE_CUBE);
}

function cosine({ rest, tail }: Angle): number {
  const square = rest * rest;
  const word = highWord(rest);
  // Near x²/2, and exact to take from both 1 and that.
  const shift = word < 0x3fd33333 ? 0 : word > 0x3fe90000 ? 0.28125 : fromHighWord(word - 0x200000);
  return 1 - shift - (0.5 * square - shift - (square * (square * polynomial(square, COSINE)) - rest * tail));
}

function sineAfter(quarters: number, angle: Angle): number {
  const value = quarters & 1 ? cosine(angle) : sine(angle);
  return quarters & 2 ? -value : value;
}

export function sin(x: number): number {
  if (!Number.isFinite(x)) return Number.NaN;
  const angle = reduce(Math.abs(x));
  return withSignOf(x, sineAfter(angle.quarters, angle));
}

export function cos(x: number): number {
  if (!Number.isFinite(x)) return Number.NaN;
  const angle = reduce(Math.abs(x));
  return sineAfter(angle.quarters + 1, angle);
}

function tangent({ quarters, rest, tail }: Angle): number {
  // The series is slow near π/4, so it is taken from there.
  const isSteep = highWord(rest) >= 0x3fe59428;
  const x = isSteep ? QUARTER_PI - Math.abs(rest) + (HALF_PI_TAIL / 2 - withSignOf(rest, tail)) : rest;
  const low = isSteep ? 0 : tail;
  const square = x * x;
  const cube = square * x;
  const higher =
    polynomial(square * square, TANGENT_EVEN) + square * polynomial(square * square, TANGENT_ODD);
  const excess = low + square * (cube * higher + low) + TANGENT_CUBE * cube;
  const value = x + excess;
  const side = quarters & 1 ? -1 : 1;
  if (isSteep) return withSignOf(rest, side - 2 * (x - ((value * value) / (value + side) - excess)));
  if (side > 0) return value;
  // -1 / (x + excess), with one step of Newton's.
  const inverse = -1 / value;
  const error = 1 + head(inverse) * head(value) + head(inverse) * (excess - (head(value) - x));
  return head(inverse) + inverse * error;
}

export function tan(x: number): number {
  return Number.isFinite(x) ? withSignOf(x, tangent(reduce(Math.abs(x)))) : Number.NaN;
}

/** x - atan(x), for |x| up to 7/16. */
function atanShortfall(x: number): number {
  const square = x * x;
  const fourth = square * square;
  return x * (square * polynomial(fourth, ATAN_EVEN) + fourth * polynomial(fourth, ATAN_ODD));
}

function atanFrom(angle: number, tail: number, x: number): number {
  return angle - (atanShortfall(x) - tail - x);
}

/** Starts from the arctangent of 0, 1/2, 1, 3/2 or infinity. */
function atanOfSize(x: number): number {
  if (x < 0.4375) return x - atanShortfall(x);
  if (x < 0.6875) return atanFrom(0.4636476090008061, 2.2698777452961687e-17, (2 * x - 1) / (2 + x));
  if (x < 1.1875) return atanFrom(QUARTER_PI, HALF_PI_TAIL / 2, (x - 1) / (x + 1));
  if (x < 2.4375) return atanFrom(0.982793723247329, 1.3903311031230998e-17, (x - 1.5) / (1 + 1.5 * x));
  return atanFrom(HALF_PI, HALF_PI_TAIL, -1 / x);
}

export function atan(x: number): number {
  return withSignOf(x, atanOfSize(Math.abs(x)));
}

export function atan2(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return Number.NaN;
  const slope = y === 0 ? 0 : Math.abs(y) === Math.abs(x) ? 1 : Math.abs(y / x);
  if (highWord(slope) >= 0x43c00000) return withSignOf(y, HALF_PI);
  const angle = atanOfSize(slope);
  return withSignOf(y, isNegative(x) ? Math.PI - (angle - 2 * HALF_PI_TAIL) : angle);
}

/** asin(x) / x - 1, from x², for |x| up to 1/2. */
function asinExcess(square: number): number {
  return (square * polynomial(square, ASIN_ABOVE)) / polynomial(square, ASIN_BELOW);
}

/** What `head(root)` lacks of the true root. */
function rootTail(square: number, root: number): number {
  return (square - head(root) * head(root)) / (root + head(root));
}

export function asin(x: number): number {
  if (Math.abs(x) < 0.5) return Math.abs(x) < TINY ? x : x + x * asinExcess(x * x);
  // asin(x) = π/2 - 2 asin(√((1 - x) / 2))
  const square = (1 - Math.abs(x)) * 0.5;
  const root = Math.sqrt(square);
  const excess = root * asinExcess(square);
  if (highWord(x) >= 0x3fef3333) return withSignOf(x, HALF_PI - (2 * (root + excess) - HALF_PI_TAIL));
  const small = 2 * excess - (HALF_PI_TAIL - 2 * rootTail(square, root));
  return withSignOf(x, QUARTER_PI - (small - (QUARTER_PI - 2 * head(root))));
}

export function acos(x: number): number {
  if (x === 1) return 0;
  if (Math.abs(x) < 0.5) return HALF_PI - (x - (HALF_PI_TAIL - x * asinExcess(x * x)));
  const square = (1 - Math.abs(x)) * 0.5;
  const root = Math.sqrt(square);
  const excess = root * asinExcess(square);
  if (x < 0) return Math.PI - 2 * (root + (excess - HALF_PI_TAIL));
  return 2 * (head(root) + (excess + rootTail(square, root)));
}
