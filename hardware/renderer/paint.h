// Shapes into pixels. The twin of src/graphics/paint.ts.
#ifndef QUADCADE_PAINT_H
#define QUADCADE_PAINT_H

#include "shapes.h"

// The palette indexes of one area of the display, row after row.
typedef struct {
  int left, top, right, bottom;
  uint8_t *pixels;
} QcCanvas;

// `shape` overlaps the canvas. If it is `solid`, it hides all that lies under it, and its tiles are copied by rows.
void qcPaintShape(const QcCanvas *canvas, const QcScene *scene, const QcShape *shape, bool solid);

// Whether every tile fills its cell with no clear pixel.
bool qcAreSolidTiles(const QcScene *scene, const QcShape *shape);

#endif
