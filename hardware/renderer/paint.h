// Shapes into pixels. The twin of src/graphics/paint.ts.
#pragma once

#include <string.h>

#include "shapes.h"

// The palette indexes of an area of the display, of which only the part within the four edges is painted.
typedef struct {
  int left, top, right, bottom;
  uint8_t *pixels;
  // `origin` is where the first pixel would be, were the whole display laid out with this stride.
  int stride, origin;
} QcCanvas;

QC_INLINE uint8_t *qcPixelAt(const QcCanvas *canvas, int x, int y) {
  return canvas->pixels + (y * canvas->stride + x - canvas->origin);
}

// In a narrow, tall box, a loop down each column is faster than a call for each row.
QC_INLINE void qcFillRows(uint8_t *first, int width, int rows, int stride, int colour) {
  if (width == stride) {
    memset(first, colour, (size_t)(width * rows));
  } else if (width < 8 && width < rows) {
    for (int x = 0; x < width; x++) {
      for (int at = x, end = x + rows * stride; at != end; at += stride) first[at] = (uint8_t)colour;
    }
  } else {
    for (int at = 0; rows > 0; rows--, at += stride) memset(first + at, colour, (size_t)width);
  }
}

void qcFill(const QcCanvas *canvas, int left, int top, int right, int bottom, int colour);

// `shape` overlaps the canvas.
void qcPaintShape(const QcCanvas *canvas, QcSource *source, const QcShape *shape);

// The rest serve qcPaintShape.

// `x` and `y` are the corner of the image with its margins, and `flips` has the flags of a cell.
void qcPaintImage(const QcCanvas *canvas, const QcImage *image, int x, int y, unsigned flips, int size, int tint);
// The same, at its own size and with no flip.
void qcCopyImage(const QcCanvas *canvas, const QcImage *image, int x, int y, int tint);
// Side by side over `width`, for an opaque image of one or two colours, with no margins and no tint.
void qcRepeatImage(const QcCanvas *canvas, const QcImage *image, int x, int y, int width);
void qcPaintTurned(const QcCanvas *canvas, const QcImage *image, const QcShape *shape, int dot);
void qcPaintCircle(const QcCanvas *canvas, const QcShape *shape, int dot);
void qcPaintPolygon(const QcCanvas *canvas, const QcShape *shape, const uint8_t *corners, int dot);
