// `Math`'s functions as XS calls them. lockdown.ts puts them in place.
#include "xsAll.h"

#include "doubles.h"

// Has shortest-digits.c linked.
extern const char qcShortestDigits;
__attribute__((used)) static const char *const shortestDigits = &qcShortestDigits;

static double numberAt(txMachine *the, int at) { return at < mxArgc ? fxToNumber(the, mxArgv(at)) : NAN; }

void quadcade_sin(txMachine *the) { fxNumber(the, mxResult, qcSin(numberAt(the, 0))); }
void quadcade_cos(txMachine *the) { fxNumber(the, mxResult, qcCos(numberAt(the, 0))); }
void quadcade_tan(txMachine *the) { fxNumber(the, mxResult, qcTan(numberAt(the, 0))); }
void quadcade_asin(txMachine *the) { fxNumber(the, mxResult, qcAsin(numberAt(the, 0))); }
void quadcade_acos(txMachine *the) { fxNumber(the, mxResult, qcAcos(numberAt(the, 0))); }
void quadcade_atan(txMachine *the) { fxNumber(the, mxResult, qcAtan(numberAt(the, 0))); }
void quadcade_exp(txMachine *the) { fxNumber(the, mxResult, qcExp(numberAt(the, 0))); }
void quadcade_expm1(txMachine *the) { fxNumber(the, mxResult, qcExpm1(numberAt(the, 0))); }
void quadcade_log(txMachine *the) { fxNumber(the, mxResult, qcLog(numberAt(the, 0))); }
void quadcade_log1p(txMachine *the) { fxNumber(the, mxResult, qcLog1p(numberAt(the, 0))); }
void quadcade_log2(txMachine *the) { fxNumber(the, mxResult, qcLog2(numberAt(the, 0))); }
void quadcade_log10(txMachine *the) { fxNumber(the, mxResult, qcLog10(numberAt(the, 0))); }
void quadcade_cbrt(txMachine *the) { fxNumber(the, mxResult, qcCbrt(numberAt(the, 0))); }
void quadcade_sinh(txMachine *the) { fxNumber(the, mxResult, qcSinh(numberAt(the, 0))); }
void quadcade_cosh(txMachine *the) { fxNumber(the, mxResult, qcCosh(numberAt(the, 0))); }
void quadcade_tanh(txMachine *the) { fxNumber(the, mxResult, qcTanh(numberAt(the, 0))); }
void quadcade_asinh(txMachine *the) { fxNumber(the, mxResult, qcAsinh(numberAt(the, 0))); }
void quadcade_acosh(txMachine *the) { fxNumber(the, mxResult, qcAcosh(numberAt(the, 0))); }
void quadcade_atanh(txMachine *the) { fxNumber(the, mxResult, qcAtanh(numberAt(the, 0))); }

// XS gives an integer back as it is, though a float has only 24 bits.
void quadcade_fround(txMachine *the) { fxNumber(the, mxResult, (float)numberAt(the, 0)); }

void quadcade_atan2(txMachine *the) {
  double y = numberAt(the, 0);
  fxNumber(the, mxResult, qcAtan2(y, numberAt(the, 1)));
}

void quadcade_pow(txMachine *the) {
  double x = numberAt(the, 0);
  fxNumber(the, mxResult, qcPow(x, numberAt(the, 1)));
}

// The twin is in src/javascript/exponential.ts. A slot keeps the number that it was converted to.
void quadcade_hypot(txMachine *the) {
  double largest = 0, sum = 0, lost = 0;
  for (int at = 0; at < mxArgc; at++) {
    double size = fabs(numberAt(the, at));
    if (size > largest || isinf(size) || (isnan(size) && !isinf(largest))) largest = size;
  }
  if (largest == 0 || !isfinite(largest)) return fxNumber(the, mxResult, largest);
  for (int at = 0; at < mxArgc; at++) {
    double share = numberAt(the, at) / largest, term = share * share - lost;
    lost = sum + term - sum - term;
    sum += term;
  }
  fxNumber(the, mxResult, sqrt(sum) * largest);
}
