// Angles and roots in whole numbers. The twin of src/graphics/turns.ts.
#pragma once

enum { QC_QUARTER_TURN = 1024, QC_SINE_SHIFT = 14 };

// From 256ths of a degree.
static inline int qcStepsOf(int fineDegrees) {
  const int turn = 360 * 256, rest = fineDegrees % turn;
  return (rest < 0 ? rest + turn : rest) * 2 / 45;
}

static inline int qcSine(int steps) {
  const int inHalf = steps & (2 * QC_QUARTER_TURN - 1);
  const int x = (inHalf <= QC_QUARTER_TURN ? inHalf : 2 * QC_QUARTER_TURN - inHalf) << 4;
  const int square = x * x >> QC_SINE_SHIFT;
  const int inner = 10512 - (1160 * square >> QC_SINE_SHIFT);
  const int size = x * (25736 - (inner * square >> QC_SINE_SHIFT)) >> QC_SINE_SHIFT;
  return steps & 2 * QC_QUARTER_TURN ? -size : size;
}

static inline int qcCosine(int steps) { return qcSine(steps + QC_QUARTER_TURN); }

// Rounded down, a bit at a time. `value` is not negative.
static inline int qcSquareRoot(int value) {
  unsigned rest = (unsigned)value, root = 0;
  for (unsigned bit = rest >> 14 ? 1u << 30 : 1u << 12; bit != 0; bit >>= 2) {
    const unsigned tried = root + bit;
    root >>= 1;
    if (rest < tried) continue;
    rest -= tried;
    root += bit;
  }
  return (int)root;
}
