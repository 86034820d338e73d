// An index of up to 32 rectangles by the bands of the screen that they touch, so that a search visits neighbours alone.
#pragma once

#include "region.h"
#include "scene.h"

// The screen is cut into bands this many screen pixels wide, across and down.
enum { QC_BAND_SHIFT = 5, QC_GROUP_SIZE = 32 };

// Each set has a bit for each rectangle. The last band of each way is just off the screen.
typedef struct {
  uint32_t inColumn[(QC_SCREEN_WIDTH >> QC_BAND_SHIFT) + 1], inRow[(QC_SCREEN_HEIGHT >> QC_BAND_SHIFT) + 1];
} QcBands;

// The first and the last band each way.
typedef struct {
  int left, top, right, bottom;
} QcSpan;

// From the first and the last pixel each way. `shift` is 0 on a display of full size, and 1 at half size.
QC_INLINE QcSpan qcSpan(int left, int top, int right, int bottom, int shift) {
  shift = QC_BAND_SHIFT - shift;
  return (QcSpan){left >> shift, top >> shift, right >> shift, bottom >> shift};
}

// Puts a rectangle in, or takes it out again.
QC_INLINE void qcToggle(QcBands *bands, QcSpan span, uint32_t bit) {
  for (int band = span.left; band <= span.right; band++) bands->inColumn[band] ^= bit;
  for (int band = span.top; band <= span.bottom; band++) bands->inRow[band] ^= bit;
}

// Most spans have one band or two each way.
QC_INLINE bool qcIsWide(QcSpan span) { return ((span.right - span.left) | (span.bottom - span.top)) > 1; }

// Those that share a column and a row of bands with the span.
QC_INLINE uint32_t qcNearby(const QcBands *bands, QcSpan span, bool isWide) {
  uint32_t columns = bands->inColumn[span.left] | bands->inColumn[span.right];
  uint32_t rows = bands->inRow[span.top] | bands->inRow[span.bottom];
  if (isWide) {
    for (int band = span.left + 1; band < span.right; band++) columns |= bands->inColumn[band];
    for (int band = span.top + 1; band < span.bottom; band++) rows |= bands->inRow[band];
  }
  return columns & rows;
}
