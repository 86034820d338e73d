// Shapes into pixels. The twin of src/graphics/paint.ts.
#ifndef QUADCADE_PAINT_H
#define QUADCADE_PAINT_H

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

void qcFill(const QcCanvas *canvas, int left, int top, int right, int bottom, int colour);

// `shape` overlaps the canvas.
void qcPaintShape(const QcCanvas *canvas, const QcSource *source, const QcShape *shape);

// The rest serve qcPaintShape, and their canvas is cut to the shape's place.

// `x` and `y` are the corner of the image with its margins, and `flips` has the flags of a cell.
void qcPaintImage(const QcCanvas *canvas, const QcImage *image, int x, int y, unsigned flips, int size, int tint);
void qcPaintTurned(const QcCanvas *canvas, const QcImage *image, const QcShape *shape, int dot);
void qcPaintCircle(const QcCanvas *canvas, const QcShape *shape, int dot);
void qcPaintPolygon(const QcCanvas *canvas, const QcShape *shape, const uint8_t *corners, int dot);

#endif
