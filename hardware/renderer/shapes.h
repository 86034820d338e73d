// A scene's nodes as a display sees them. The twin of src/graphics/shapes.ts, which describes the fields.
#ifndef QUADCADE_SHAPES_H
#define QUADCADE_SHAPES_H

#include "region.h"
#include "scene.h"

// It has no padding, so two compare as bytes. All zeros is a shape of kind QC_NONE.
typedef struct {
  QcRegion place;
  uint16_t data;
  uint8_t kind, colour, style, cellWidth;
} QcShape;

// The shape of a visible node whose top-left corner is at screen pixel (x, y). False if it is off the screen, or names
// an image, a zoom or bytes of the pool that cannot be.
bool qcShapeOf(QcShape *shape, const QcScene *scene, const QcNode *node, int x, int y, int shift);

// The characters of a text or the tiles of a map, in display pixels.
typedef struct {
  int width, height, columns, rows;
} QcCells;

QcCells qcCellsOf(const QcShape *shape);

static inline QcRegion qcCellAt(const QcShape *shape, QcCells cells, int column, int row) {
  int left = shape->place.left + column * cells.width;
  int top = shape->place.top + row * cells.height;
  return qcRegion(left, top, left + cells.width, top + cells.height);
}

#endif
