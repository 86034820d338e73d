// The twin of src/javascript/exponential.ts, which explains each step.
#include "doubles.h"

#define E 2.718281828459045
#define LN2 0.6931471805599453
#define LN2_HEAD 0.6931471803691238
#define LN2_TAIL 1.9082149292705877e-10
#define LOG2E 1.4426950408889634
#define LOG2E_HEAD 1.4426950407214463
#define LOG2E_TAIL 1.6751713164886512e-10
#define LOG10E 0.4342944819032518
#define MAX_POWER 709.782712893384
#define MIN_POWER -745.1332191019411

static const double EXP[] = {
  0.16666666666666602, -0.0027777777777015593, 6.613756321437934e-5, -1.6533902205465252e-6, 4.1381367970572385e-8};
static const double EXPM1[] = {
  1, -0.03333333333333313, 0.0015873015872548146, -7.93650757867488e-5, 4.008217827329362e-6, -2.0109921818362437e-7};
static const double LOG_EVEN[] = {0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586};
static const double LOG_ODD[] = {0.3999999999940942, 0.22222198432149784, 0.15313837699209373};
static const double POW[] = {
  0.5999999999999946, 0.4285714285785502, 0.33333332981837743, 0.272728123808534, 0.23066074577556175,
  0.20697501780033842};

static int doublingsIn(double x) { return LOG2E * x + withSignOf(x, 0.5); }
static double expCurve(double x) { return x - x * x * polynomial(x * x, EXP); }

double qcExp(double x) {
  if (!(x >= MIN_POWER && x <= MAX_POWER)) return x < 0 ? 0 : x * INFINITY;
  if (x == 1) return E;
  int doublings = doublingsIn(x);
  double high = x - doublings * LN2_HEAD, low = doublings * LN2_TAIL, curve = expCurve(high - low);
  return scale(1 - (low - (high - low) * curve / (2 - curve) - high), doublings);
}

double qcExpm1(double x) {
  if (!(x > -40 && x <= MAX_POWER)) return x < 0 ? -1 : x * INFINITY;
  if (x == 0) return x;
  int doublings = doublingsIn(x);
  double high = x - doublings * LN2_HEAD, rest = high - doublings * LN2_TAIL;
  double tail = high - rest - doublings * LN2_TAIL, halfSquare = rest * (0.5 * rest);
  double series = polynomial(halfSquare, EXPM1), bend = 3 - series * (0.5 * rest);
  double ratio = halfSquare * ((series - bend) / (6 - rest * bend));
  double shortfall = rest * (ratio - tail) - tail - halfSquare;
  if (doublings == 0) return rest - shortfall;
  if (doublings == -1) return 0.5 * (rest - shortfall) - 0.5;
  if (doublings == 1) return rest < -0.25 ? -2 * (shortfall - (rest + 0.5)) : 1 + 2 * (rest - shortfall);
  if (doublings < 0 || doublings > 56) return scale(1 - (shortfall - rest), doublings) - 1;
  double unit = scale(1, -doublings);
  return scale(doublings < 20 ? 1 - unit - (shortfall - rest) : rest - (shortfall + unit) + 1, doublings);
}

static int nearestExponent(double x) {
  int exponent = exponentOf(x);
  return highWord(scale(x, -exponent)) < 0x3ff6a09c ? exponent : exponent + 1;
}

static double logSeries(double s) {
  double square = s * s, fourth = square * square;
  return square * polynomial(fourth, LOG_EVEN) + fourth * polynomial(fourth, LOG_ODD);
}

static int hasFiniteLog(double x) { return x > 0 && x < INFINITY; }
static double logOfEdge(double x) { return x == 0 ? -INFINITY : x > 0 ? x : NAN; }

static double logOfParts(int exponent, double f, double tail) {
  double s = f / (2 + f), halfSquare = 0.5 * f * f;
  return exponent * LN2_HEAD - (halfSquare - (s * (halfSquare + logSeries(s)) + (exponent * LN2_TAIL + tail)) - f);
}

double qcLog(double x) {
  if (!hasFiniteLog(x)) return logOfEdge(x);
  int exponent = nearestExponent(x);
  double f = scale(x, -exponent) - 1;
  int32_t word = highWord(1 + f);
  if (word <= 0x3fe6b851 || word >= 0x3ff6147a) return logOfParts(exponent, f, 0);
  double s = f / (2 + f);
  return exponent * LN2_HEAD - (s * (f - logSeries(s)) - exponent * LN2_TAIL - f);
}

double qcLog1p(double x) {
  double sum = 1 + x;
  if (!hasFiniteLog(sum)) return logOfEdge(sum);
  int exponent = nearestExponent(sum);
  if (exponent == 0) return x == 0 ? x : logOfParts(0, x, 0);
  double lost = sum >= 2 ? 1 - (sum - x) : x - (sum - 1);
  return logOfParts(exponent, scale(sum, -exponent) - 1, lost / sum);
}

double qcLog2(double x) {
  if (!hasFiniteLog(x)) return logOfEdge(x);
  int exponent = nearestExponent(x);
  double f = scale(x, -exponent) - 1, s = f / (2 + f), halfSquare = 0.5 * f * f;
  double high = head(f - halfSquare), low = f - high - halfSquare + s * (halfSquare + logSeries(s));
  double sum = exponent + high * LOG2E_HEAD;
  return (low + high) * LOG2E_TAIL + low * LOG2E_HEAD + (exponent - sum + high * LOG2E_HEAD) + sum;
}

double qcLog10(double x) {
  if (!hasFiniteLog(x)) return logOfEdge(x);
  int exponent = x < 1 ? exponentOf(x) + 1 : exponentOf(x);
  return exponent * 3.694239077158931e-13 + LOG10E * qcLog(scale(x, -exponent)) + exponent * 0.30102999566361177;
}

static double preciseLog2(double x, double *tail) {
  int32_t word = highWord(scale(x, -exponentOf(x)));
  int exponent = word < 0x3ffbb67a ? exponentOf(x) : exponentOf(x) + 1;
  double m = scale(x, -exponent), centre = word > 0x3ff3988e && word < 0x3ffbb67a ? 1.5 : 1;
  double inverse = 1 / (m + centre), s = (m - centre) * inverse, sHead = head(s), sumHead = head(m + centre);
  double sTail = inverse * (m - centre - sHead * sumHead - sHead * (m - (sumHead - centre)));
  double higher = s * s * (s * s) * polynomial(s * s, POW) + sTail * (sHead + s);
  double seriesHead = head(3 + sHead * sHead + higher), seriesTail = higher - (seriesHead - 3 - sHead * sHead);
  double others = sTail * seriesHead + seriesTail * s;
  double productHead = head(sHead * seriesHead + others), productTail = others - (productHead - sHead * seriesHead);
  double high = 0.9617967009544373 * productHead;
  double low = -7.028461650952758e-9 * productHead + productTail * 0.9617966939259756 +
               (centre > 1 ? 1.350039202129749e-8 : 0);
  double offset = centre > 1 ? 0.5849624872207642 : 0, first = head(high + low + offset + exponent);
  *tail = low - (first - exponent - offset - high);
  return first;
}

static double powOfSize(double x, double y) {
  if (x == 1) return 1;
  double beyond = (x > 1) == (y > 0) ? INFINITY : 0;
  if (!hasFiniteLog(x) || highWord(y) > 0x43f00000) return beyond;
  double logTail, logHead = preciseLog2(x, &logTail);
  double low = (y - head(y)) * logHead + y * logTail, power = head(y) * logHead + low;
  if (fabs(power) > 1100) return beyond;
  int doublings = floor(power + 0.5);
  double high = head(y) * logHead - doublings, fraction = head(high + low), exact = fraction * 0.6931471824645996;
  double others = (low - (fraction - high)) * LN2 + fraction * -1.904654299957768e-9;
  double rest = exact + others, tail = others - (rest - exact), curve = expCurve(rest);
  return scale(1 - (rest * curve / (curve - 2 - (tail + rest * tail)) - rest), doublings);
}

double qcPow(double x, double y) {
  if (y == 2) return x * x;
  if (y == 0) return 1;
  if (y == 1) return x;
  if (y == -1) return 1 / x;
  if (y == 0.5 && x > 0) return sqrt(x);
  if (isnan(x) || isnan(y) || (fabs(x) == 1 && !isfinite(y))) return NAN;
  if (!signbit(x)) return powOfSize(x, y);
  if (floor(y) != y && hasFiniteLog(-x)) return NAN;
  return fabs(fmod(y, 2)) == 1 ? -powOfSize(-x, y) : powOfSize(-x, y);
}

double qcCbrt(double x) {
  if (x == 0 || !isfinite(x)) return x;
  if (fabs(x) < DBL_MIN) return scale(qcCbrt(x * 0x1p54), -18);
  double guess = withSignOf(x, fromHighWord(highWord(x) / 3 + 715094163)), r = guess * guess * (guess / x);
  double close = guess * (1.87595182427177 + r * (-1.8849797954337717 + r * 1.6214297201053545) +
                          r * r * r * (-0.758397934778766 + r * 0.14599619288661245));
  int shift = 22 - exponentOf(close);
  double root = withSignOf(x, scale(floor(scale(fabs(close), shift)) + 2, -shift)), quotient = x / (root * root);
  return root + root * ((quotient - root) / (root + root + quotient));
}

static double halfExp(double x) {
  return highWord(x) < 0x40862e42 ? 0.5 * qcExp(x) : 0.5 * qcExp(0.5 * x) * qcExp(0.5 * x);
}

double qcSinh(double x) {
  double size = fabs(x);
  if (size < TINY) return x;
  if (size >= 22) return withSignOf(x, halfExp(size));
  double t = qcExpm1(size);
  return withSignOf(x, 0.5 * (size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1)));
}

double qcCosh(double x) {
  double size = fabs(x);
  if (size >= 22) return halfExp(size);
  int isSmall = size <= LN2 / 2;
  double t = isSmall ? qcExpm1(size) : qcExp(size);
  return isSmall ? 1 + t * t / (2 * (1 + t)) : 0.5 * t + 0.5 / t;
}

double qcTanh(double x) {
  double size = fabs(x);
  if (size < TINY) return x;
  if (size >= 22) return withSignOf(x, 1);
  double t = qcExpm1(size >= 1 ? 2 * size : -2 * size);
  return withSignOf(x, size >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2));
}

double qcAsinh(double x) {
  double size = fabs(x);
  if (size < TINY) return x;
  if (size > 2 / TINY) return withSignOf(x, qcLog(size) + LN2);
  double root = sqrt(x * x + 1);
  return withSignOf(x, size > 2 ? qcLog(2 * size + 1 / (root + size)) : qcLog1p(size + x * x / (1 + root)));
}

double qcAcosh(double x) {
  if (x < 1) return NAN;
  if (x > 2 / TINY) return qcLog(x) + LN2;
  if (x > 2) return qcLog(2 * x - 1 / (x + sqrt(x * x - 1)));
  return qcLog1p(x - 1 + sqrt(2 * (x - 1) + (x - 1) * (x - 1)));
}

double qcAtanh(double x) {
  double size = fabs(x), twice = size + size;
  if (size < TINY) return x;
  return withSignOf(x, 0.5 * qcLog1p(size < 0.5 ? twice + twice * size / (1 - size) : twice / (1 - size)));
}
