// A scene's nodes as a display sees them. The twin of src/graphics/shapes.ts, which describes the fields.
#ifndef QUADCADE_SHAPES_H
#define QUADCADE_SHAPES_H

#include "region.h"
#include "scene.h"

// One that is not visible has a place of all zeros.
typedef struct {
  QcNode node;
  QcRegion place;
  int16_t x, y;
} QcShape;

// What shapes are drawn from, and how large: `shift` is 0 at full size and 1 at half size.
typedef struct {
  QcArt art;
  const uint8_t *pool;
  int poolBytes, shift;
} QcSource;

QC_INLINE bool qcIsVisible(const QcShape *shape) { return shape->place.right != 0; }
QC_INLINE int qcDot(const QcSource *source) { return QC_DOT >> source->shift; }
QC_INLINE int qcOverhang(const uint8_t *grid) { return qcRead16(grid + QC_GRID_OVERHANG) & 511; }

// Whether a tile covers the whole of its cell in a grid, and nothing else.
QC_INLINE bool qcFillsCell(const QcImage *image, unsigned cell, const uint8_t *grid) {
  const int width = grid[0], height = grid[1];
  return image->slots && !(image->packing & QC_HAS_CLEAR) && image->width == width && image->fullWidth == width &&
         image->height == height && image->fullHeight == height &&
         (image->left | image->top | image->offsetX | image->offsetY) == 0 && (width == height || !(cell & QC_CELL_DIAGONAL));
}

// How many bytes of the pool a node has, from its `data`, or -1 if it cannot be.
int qcPoolBytesOf(const QcNode *node);

// Gives a place to a shape whose node is at screen pixel (x, y). False if it is off the screen, or invalid.
bool qcPlaceShape(QcShape *shape, const QcSource *source, int x, int y);

// Whether it hides all that lies under its place.
bool qcIsSolid(const QcShape *shape, const QcSource *source);

#endif
