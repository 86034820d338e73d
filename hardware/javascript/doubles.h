// The twin of src/javascript/doubles.ts, which gives the reasons. Each twin does the same operations in the same order.
#pragma once

// A fused multiply-add rounds once where JavaScript rounds twice. Compilers for ARM fuse by default.
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include <float.h>
#include <math.h>
#include <stdint.h>

#if FLT_EVAL_METHOD != 0 || defined(__FAST_MATH__)
#error "Math needs each operation rounded to a double, as IEEE 754 has it."
#endif

#define TINY 0x1p-27
enum { MAX_EXPONENT = 1023 };

typedef union {
  double value;
  uint64_t bits;
} Double;

static inline int32_t highWord(double x) { return (Double){x}.bits >> 32 & 0x7fffffff; }
static inline double fromHighWord(int32_t word) { return (Double){.bits = (uint64_t)word << 32}.value; }
static inline double head(double x) { return (Double){.bits = (Double){x}.bits >> 32 << 32}.value; }
static inline double withSignOf(double x, double size) { return signbit(x) ? -size : size; }

static inline int exponentOf(double x) {
  int biased = highWord(x) >> 20;
  return (biased ? biased : (highWord(x * 0x1p54) >> 20) - 54) - MAX_EXPONENT;
}

static inline double scale(double x, int n) {
  int half = n >> 1;
  return x * fromHighWord((MAX_EXPONENT + half) << 20) * fromHighWord((MAX_EXPONENT + n - half) << 20);
}

static inline double horner(double x, const double *terms, int count) {
  double sum = terms[--count];
  while (count > 0) sum = terms[--count] + x * sum;
  return sum;
}

#define polynomial(x, terms) horner(x, terms, sizeof(terms) / sizeof(double))

double qcSin(double x), qcCos(double x), qcTan(double x);
double qcAsin(double x), qcAcos(double x), qcAtan(double x), qcAtan2(double y, double x);
double qcExp(double x), qcExpm1(double x), qcPow(double x, double y), qcCbrt(double x);
double qcLog(double x), qcLog1p(double x), qcLog2(double x), qcLog10(double x);
double qcSinh(double x), qcCosh(double x), qcTanh(double x);
double qcAsinh(double x), qcAcosh(double x), qcAtanh(double x);
