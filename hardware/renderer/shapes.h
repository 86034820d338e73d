// A scene's nodes as a display sees them. The twin of src/graphics/shapes.ts, which describes the fields.
#pragma once

#include "region.h"
#include "scene.h"

// One that is not visible has a place of all zeros.
typedef struct {
  QcNode node;
  QcRegion place;
  int16_t x, y;
} QcShape;

enum { QC_KEPT_IMAGES = 16 };

// What shapes are drawn from, and how large: `shift` is 0 at full size and 1 at half size.
typedef struct {
  QcArt art;
  const uint8_t *pool;
  int poolBytes, shift;
  // A frame draws a few images many times, so their entries are kept, by the lowest bits of their numbers.
  // `knownImages` has a bit for each that was read in this frame, after which the art may move.
  uint32_t knownImages;
  QcImage images[QC_KEPT_IMAGES];
} QcSource;

const QcImage *qcReadImage(QcSource *source, int number);

// Null if the art has no such image. It is good until the next call.
QC_INLINE const QcImage *qcImageOf(QcSource *source, int number) {
  const unsigned at = (unsigned)number % QC_KEPT_IMAGES;
  const QcImage *kept = &source->images[at];
  return source->knownImages >> at & 1 && kept->number == number ? kept : qcReadImage(source, number);
}

QC_INLINE bool qcIsVisible(const QcShape *shape) { return shape->place.right != 0; }
QC_INLINE int qcDot(const QcSource *source) { return QC_DOT >> source->shift; }
QC_INLINE int qcOverhang(const uint8_t *grid) { return qcRead16(grid + QC_GRID_OVERHANG) & 511; }

// How many bytes of the pool a node has, from its `data`, or -1 if it cannot be.
int qcPoolBytesOf(const QcNode *node);

// Gives a place to a shape whose node is at screen pixel (x, y). False if it is off the screen, or invalid.
bool qcPlaceShape(QcShape *shape, QcSource *source, int x, int y);

// Whether it hides all that lies under its place.
bool qcIsSolid(const QcShape *shape, QcSource *source);
