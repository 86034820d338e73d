#pragma once

#include "art.h"

// A rectangle of display pixels. `right` and `bottom` are just outside it.
typedef struct {
  // Aligned, a region is copied as two words, and not by a call.
  _Alignas(4) int16_t left;
  int16_t top, right, bottom;
} QcRegion;

QC_INLINE int qcMin(int a, int b) { return a < b ? a : b; }
QC_INLINE int qcMax(int a, int b) { return a > b ? a : b; }

// The lowest and the highest bit of a set that is not empty. The chip has an instruction for them.
QC_INLINE int qcFirstOf(uint32_t set) { return __builtin_ctz(set); }
QC_INLINE int qcLastOf(uint32_t set) { return 31 ^ __builtin_clz(set); }

QC_INLINE QcRegion qcRegion(int left, int top, int right, int bottom) {
  return (QcRegion){(int16_t)left, (int16_t)top, (int16_t)right, (int16_t)bottom};
}

QC_INLINE bool qcIsEmpty(QcRegion r) { return r.left >= r.right || r.top >= r.bottom; }

QC_INLINE int qcArea(QcRegion r) { return (r.right - r.left) * (r.bottom - r.top); }

QC_INLINE bool qcSamePlace(QcRegion a, QcRegion b) {
  return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

QC_INLINE QcRegion qcIntersection(QcRegion a, QcRegion b) {
  return qcRegion(qcMax(a.left, b.left), qcMax(a.top, b.top), qcMin(a.right, b.right), qcMin(a.bottom, b.bottom));
}

QC_INLINE QcRegion qcBounds(QcRegion a, QcRegion b) {
  return qcRegion(qcMin(a.left, b.left), qcMin(a.top, b.top), qcMax(a.right, b.right), qcMax(a.bottom, b.bottom));
}
