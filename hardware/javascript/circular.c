// The twin of src/javascript/circular.ts, which explains each step.
#include "doubles.h"

#define PI 3.141592653589793
#define HALF_PI (PI / 2)
#define QUARTER_PI (PI / 4)
#define HALF_PI_TAIL 6.123233995736766e-17
#define BASE 0x1p24
#define SINE_CUBE -0.16666666666666632
#define TANGENT_CUBE 0.3333333333333341
enum { DIGITS = 8 };

static const double HALF_PI_PARTS[] = {1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21};
static const double HALF_PI_RESTS[] = {6.077100506506192e-11, 2.0222662487959506e-21, 8.4784276603689e-32};
static const int32_t TWO_OVER_PI[] = {
  0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb, 0xc561b7,
  0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c,
  0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11,
  0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7,
  0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b};
static const double SINE[] = {
  0.00833333333332249, -0.0001984126982985795, 2.7557313707070068e-6, -2.5050760253406863e-8, 1.58969099521155e-10};
static const double COSINE[] = {
  0.0416666666666666, -0.001388888888887411, 2.480158728947673e-5, -2.7557314351390663e-7, 2.087572321298175e-9,
  -1.1359647557788195e-11};
static const double TANGENT_EVEN[] = {
  0.13333333333320124, 0.021869488294859542, 0.0035920791075913124, 0.0005880412408202641, 7.817944429395571e-5,
  -1.8558637485527546e-5};
static const double TANGENT_ODD[] = {
  0.05396825397622605, 0.0088632398235993, 0.0014562094543252903, 0.0002464631348184699, 7.140724913826082e-5,
  2.590730518636337e-5};
static const double ATAN_EVEN[] = {
  0.3333333333333293, 0.14285714272503466, 0.09090887133436507, 0.06661073137387531, 0.049768779946159324,
  0.016285820115365782};
static const double ATAN_ODD[] = {
  -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735, -0.036531572744216916};
static const double ASIN_ABOVE[] = {
  0.16666666666666666, -0.3255658186224009, 0.20121253213486293, -0.04005553450067941, 0.0007915349942898145,
  3.479331075960212e-5};
static const double ASIN_BELOW[] = {
  1, -2.403394911734414, 2.0209457602335057, -0.6882839716054533, 0.07703815055590194};

typedef struct {
  int quarters;
  double rest, tail;
} Angle;

static Angle reduceLarge(double x) {
  int place = exponentOf(x) / 24;
  double columns[DIGITS + 1] = {0}, left = scale(x, -24 * place), high = 0, low = 0;
  for (int first = place - 1; left > 0; first--) {
    double digit = floor(left);
    for (int at = first < 0 ? -first : 0; at <= DIGITS; at++) columns[at] += digit * TWO_OVER_PI[first + at];
    left = (left - digit) * BASE;
  }
  for (int at = DIGITS; at > 0; at--) {
    double carry = floor(columns[at] / BASE + 0.5);
    columns[at] -= carry * BASE;
    columns[at - 1] += carry;
  }
  for (int at = 1; at <= DIGITS; at++) {
    double term = scale(columns[at], -24 * at), sum = high + term;
    low += high - sum + term;
    high = sum;
  }
  double exact = head(high) * head(HALF_PI);
  double others = head(high) * (HALF_PI - head(HALF_PI) + HALF_PI_TAIL) + (high - head(high) + low) * HALF_PI;
  double rest = exact + others;
  return (Angle){(int64_t)columns[0] & 3, rest, exact - rest + others};
}

static Angle reduce(double x) {
  if (highWord(x) <= 0x3fe921fb) return (Angle){0, x, 0};
  if (highWord(x) > 0x413921fb) return reduceLarge(x);
  int quarters = x * (2 / PI) + 0.5;
  double left = x - quarters * HALF_PI_PARTS[0], owed = quarters * HALF_PI_RESTS[0];
  for (int part = 1; part < 3 && (highWord(x) >> 20) - (highWord(left - owed) >> 20) > 33 * part - 17; part++) {
    double before = left, taken = quarters * HALF_PI_PARTS[part];
    left = before - taken;
    owed = quarters * HALF_PI_RESTS[part] - (before - left - taken);
  }
  double rest = left - owed;
  return (Angle){quarters, rest, left - rest - owed};
}

static double sine(double rest, double tail) {
  double square = rest * rest, cube = square * rest, higher = polynomial(square, SINE);
  if (tail == 0) return rest + cube * (SINE_CUBE + square * higher);
  return rest - (square * (0.5 * tail - cube * higher) - tail - cube * SINE_CUBE);
}

static double cosine(double rest, double tail) {
  double square = rest * rest;
  int32_t word = highWord(rest);
  double shift = word < 0x3fd33333 ? 0 : word > 0x3fe90000 ? 0.28125 : fromHighWord(word - 0x200000);
  return 1 - shift - (0.5 * square - shift - (square * (square * polynomial(square, COSINE)) - rest * tail));
}

static double sineAfter(int quarters, Angle angle) {
  double value = (quarters & 1 ? cosine : sine)(angle.rest, angle.tail);
  return quarters & 2 ? -value : value;
}

double qcSin(double x) {
  if (!isfinite(x)) return NAN;
  Angle angle = reduce(fabs(x));
  return withSignOf(x, sineAfter(angle.quarters, angle));
}

double qcCos(double x) {
  if (!isfinite(x)) return NAN;
  Angle angle = reduce(fabs(x));
  return sineAfter(angle.quarters + 1, angle);
}

static double tangent(Angle angle) {
  double rest = angle.rest;
  int isSteep = highWord(rest) >= 0x3fe59428;
  double x = isSteep ? QUARTER_PI - fabs(rest) + (HALF_PI_TAIL / 2 - withSignOf(rest, angle.tail)) : rest;
  double low = isSteep ? 0 : angle.tail, square = x * x, cube = square * x;
  double higher = polynomial(square * square, TANGENT_EVEN) + square * polynomial(square * square, TANGENT_ODD);
  double excess = low + square * (cube * higher + low) + TANGENT_CUBE * cube, value = x + excess;
  int side = angle.quarters & 1 ? -1 : 1;
  if (isSteep) return withSignOf(rest, side - 2 * (x - (value * value / (value + side) - excess)));
  if (side > 0) return value;
  double inverse = -1 / value;
  double error = 1 + head(inverse) * head(value) + head(inverse) * (excess - (head(value) - x));
  return head(inverse) + inverse * error;
}

double qcTan(double x) { return isfinite(x) ? withSignOf(x, tangent(reduce(fabs(x)))) : NAN; }

static double atanShortfall(double x) {
  double square = x * x, fourth = square * square;
  return x * (square * polynomial(fourth, ATAN_EVEN) + fourth * polynomial(fourth, ATAN_ODD));
}

static double atanFrom(double angle, double tail, double x) { return angle - (atanShortfall(x) - tail - x); }

static double atanOfSize(double x) {
  if (x < 0.4375) return x - atanShortfall(x);
  if (x < 0.6875) return atanFrom(0.4636476090008061, 2.2698777452961687e-17, (2 * x - 1) / (2 + x));
  if (x < 1.1875) return atanFrom(QUARTER_PI, HALF_PI_TAIL / 2, (x - 1) / (x + 1));
  if (x < 2.4375) return atanFrom(0.982793723247329, 1.3903311031230998e-17, (x - 1.5) / (1 + 1.5 * x));
  return atanFrom(HALF_PI, HALF_PI_TAIL, -1 / x);
}

double qcAtan(double x) { return withSignOf(x, atanOfSize(fabs(x))); }

double qcAtan2(double y, double x) {
  if (isnan(x) || isnan(y)) return NAN;
  double slope = y == 0 ? 0 : fabs(y) == fabs(x) ? 1 : fabs(y / x);
  if (highWord(slope) >= 0x43c00000) return withSignOf(y, HALF_PI);
  double angle = atanOfSize(slope);
  return withSignOf(y, signbit(x) ? PI - (angle - 2 * HALF_PI_TAIL) : angle);
}

static double asinExcess(double square) {
  return square * polynomial(square, ASIN_ABOVE) / polynomial(square, ASIN_BELOW);
}

static double rootTail(double square, double root) { return (square - head(root) * head(root)) / (root + head(root)); }

double qcAsin(double x) {
  if (fabs(x) < 0.5) return fabs(x) < TINY ? x : x + x * asinExcess(x * x);
  double square = (1 - fabs(x)) * 0.5, root = sqrt(square), excess = root * asinExcess(square);
  if (highWord(x) >= 0x3fef3333) return withSignOf(x, HALF_PI - (2 * (root + excess) - HALF_PI_TAIL));
  double small = 2 * excess - (HALF_PI_TAIL - 2 * rootTail(square, root));
  return withSignOf(x, QUARTER_PI - (small - (QUARTER_PI - 2 * head(root))));
}

double qcAcos(double x) {
  if (x == 1) return 0;
  if (fabs(x) < 0.5) return HALF_PI - (x - (HALF_PI_TAIL - x * asinExcess(x * x)));
  double square = (1 - fabs(x)) * 0.5, root = sqrt(square), excess = root * asinExcess(square);
  if (x < 0) return PI - 2 * (root + (excess - HALF_PI_TAIL));
  return 2 * (head(root) + (excess + rootTail(square, root)));
}
