// Which rods touch. Products take 64 bits, so that no value in the arrays overflows; few pairs get that far.
#include "for-speed.h"

#include "kernels.h"

enum { AXIS_SHIFT = 10, AXIS_LENGTH = 1 << AXIS_SHIFT };
enum { ALONG_ONE, ALONG_OTHER, GAP_X, GAP_Y, CONTACT_COUNT };

typedef struct {
  int64_t axisX, axisY, reach;
} Line;

static inline int64_t within(int64_t value, int64_t limit) {
  return value < -limit ? -limit : value > limit ? limit : value;
}

static inline bool isShorter(int64_t x, int64_t y, int64_t length) {
  return x < length && x > -length && y < length && y > -length && x * x + y * y < length * length;
}

static bool touch(Line a, Line b, int64_t apartX, int64_t apartY, int64_t touching, int32_t *contact) {
  const int64_t towardB = (apartX * a.axisX + apartY * a.axisY) >> AXIS_SHIFT;
  const int64_t towardA = -(apartX * b.axisX + apartY * b.axisY) >> AXIS_SHIFT;
  int64_t alongA = within(towardB, a.reach), alongB = within(towardA, b.reach);
  if (a.reach > 0 && b.reach > 0) {
    const int64_t alignment = (a.axisX * b.axisX + a.axisY * b.axisY) >> AXIS_SHIFT;
    const int64_t facingB = towardB + (alongB * alignment >> AXIS_SHIFT);
    const int64_t facingA = towardA + (alongA * alignment >> AXIS_SHIFT);
    alongA = within((alongA + facingB) >> 1, a.reach);
    alongB = within((alongB + facingA) >> 1, b.reach);
  }
  const int64_t gapX = apartX + (alongB * b.axisX - alongA * a.axisX) / AXIS_LENGTH;
  const int64_t gapY = apartY + (alongB * b.axisY - alongA * a.axisY) / AXIS_LENGTH;
  if (!isShorter(gapX, gapY, touching)) return false;
  contact[ALONG_ONE] = (int32_t)alongA;
  contact[ALONG_OTHER] = (int32_t)alongB;
  contact[GAP_X] = (int32_t)gapX;
  contact[GAP_Y] = (int32_t)gapY;
  return true;
}

void qc_findContact(QcCall *call) {
  int32_t count;
  const int32_t *x = qcSerials(call, QC_READ, &count);
  const int32_t *y = qcIntegers(call, QC_READ, count);
  const int16_t *axisX = qcShorts(call, QC_READ, count);
  const int16_t *axisY = qcShorts(call, QC_READ, count);
  const int16_t *reach = qcShorts(call, QC_READ, count);
  const int16_t *radius = qcShorts(call, QC_READ, count);
  int32_t *contact = qcIntegers(call, QC_WRITE, CONTACT_COUNT);
  const int32_t from = qcWhole(call, 0, QC_MAX_MEMBERS * QC_MAX_MEMBERS);
  for (int a = from / QC_MAX_MEMBERS; a < count; a++) {
    if (radius[a] <= 0 || reach[a] < 0) continue;
    for (int b = qcClamp(from - a * QC_MAX_MEMBERS, a + 1, QC_MAX_MEMBERS); b < count; b++) {
      if (radius[b] <= 0 || reach[b] < 0) continue;
      const int64_t apartX = (int64_t)x[b] - x[a], apartY = (int64_t)y[b] - y[a], touching = radius[a] + radius[b];
      if (isShorter(apartX, apartY, touching + reach[a] + reach[b]) &&
          touch((Line){axisX[a], axisY[a], reach[a]}, (Line){axisX[b], axisY[b], reach[b]}, apartX, apartY, touching,
                contact)) {
        qcReturn(call, a * QC_MAX_MEMBERS + b);
        return;
      }
    }
  }
  qcReturn(call, QC_NOBODY);
}
