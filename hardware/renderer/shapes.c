#include "for-speed.h"

#include "shapes.h"

#include <stdlib.h>

#include "turns.h"

// In dots from a node's place.
typedef struct {
  int left, top, right, bottom;
} Edges;

QC_INLINE int toDisplay(int screen, int shift) { return (screen + shift) >> shift; }

const QcImage *qcReadImage(QcSource *source, int number) {
  const unsigned at = (unsigned)number % QC_KEPT_IMAGES;
  QcImage *image = &source->images[at];
  source->knownImages &= ~(1u << at);
  if (!qcImage(image, &source->art, number)) return NULL;
  source->knownImages |= 1u << at;
  const bool fits = image->slots && (image->offsetX | image->offsetY) == 0 &&
                    image->left + image->width <= image->fullWidth && image->top + image->height <= image->fullHeight;
  image->fitsCell = (uint16_t)(fits ? image->fullWidth | image->fullHeight << 8 : 0);
  return image;
}

int qcPoolBytesOf(const QcNode *node) {
  switch (qcKindOf(node)) {
  case QC_TEXT:
    return node->width > 0 ? node->width : -1;
  case QC_TILES:
    return node->width > 0 && node->height > 0 ? QC_GRID_CELLS + 2 * node->width * node->height : -1;
  case QC_POLYGON:
  case QC_POLYGON_OUTLINE:
    return node->width >= 2 && node->width <= QC_MAX_CORNERS ? 4 * node->width : -1;
  case QC_BOX:
  case QC_BOX_OUTLINE:
  case QC_BAR:
  case QC_SPRITE:
  case QC_CIRCLE:
  case QC_CIRCLE_OUTLINE:
    return 0;
  case QC_MAP:
  case QC_CAMERA:
    break;
  }
  return -1;
}

// `margin` is how far beyond the display the place may go.
QC_INLINE bool setPlace(QcShape *shape, int left, int top, int right, int bottom, int shift, int margin) {
  const int width = QC_SCREEN_WIDTH >> shift, height = QC_SCREEN_HEIGHT >> shift;
  if (qcMax(left, 0) >= qcMin(right, width) || qcMax(top, 0) >= qcMin(bottom, height)) return false;
  shape->place.left = (int16_t)qcMax(left, -margin);
  shape->place.top = (int16_t)qcMax(top, -margin);
  shape->place.right = (int16_t)qcMin(right, width + margin);
  shape->place.bottom = (int16_t)qcMin(bottom, height + margin);
  return true;
}

QC_INLINE bool placeBox(QcShape *shape, int x, int y, int shift, int margin) {
  shape->x = shape->y = 0;
  return setPlace(shape, toDisplay(x, shift), toDisplay(y, shift), toDisplay(x + shape->node.width, shift),
                  toDisplay(y + shape->node.height, shift), shift, margin);
}

QC_INLINE bool placeDots(QcShape *shape, int x, int y, int shift, Edges edges, int zoom) {
  if (abs(x) > INT16_MAX || abs(y) > INT16_MAX) return false;
  const int size = zoom * QC_DOT >> shift;
  shape->x = (int16_t)(x = toDisplay(x, shift));
  shape->y = (int16_t)(y = toDisplay(y, shift));
  return setPlace(shape, x + edges.left * size, y + edges.top * size, x + edges.right * size, y + edges.bottom * size,
                  shift, 0);
}

QC_INLINE bool isZoom(int zoom) { return zoom >= 1 && zoom <= QC_MAX_ZOOM; }

QC_NO_INLINE bool placeTurned(QcShape *shape, int x, int y, int shift, int across, int down) {
  const int cos = abs(qcCosine(shape->node.width)), sin = abs(qcSine(shape->node.width));
  const int wide = ((across * cos + down * sin) >> QC_SINE_SHIFT) + 2;
  const int tall = ((across * sin + down * cos) >> QC_SINE_SHIFT) + 2;
  const Edges edges = {(across - wide) >> 1, (down - tall) >> 1, (across + wide + 1) >> 1, (down + tall + 1) >> 1};
  return placeDots(shape, x, y, shift, edges, 1);
}

QC_INLINE bool placeSprite(QcShape *shape, QcSource *source, int x, int y) {
  const QcNode *node = &shape->node;
  const int zoom = node->style;
  const QcImage *image = qcImageOf(source, node->data);
  if (!image || !isZoom(zoom)) return false;
  if (node->kind & QC_CENTRED) {
    x -= (image->fullWidth * zoom >> 1) * QC_DOT;
    y -= (image->fullHeight * zoom >> 1) * QC_DOT;
  }
  if (node->width != 0) return placeTurned(shape, x, y, source->shift, image->fullWidth * zoom, image->fullHeight * zoom);
  const int left = node->kind & QC_FLIP_X ? image->fullWidth - image->left - image->width : image->left;
  const int top = node->kind & QC_FLIP_Y ? image->fullHeight - image->top - image->height : image->top;
  return placeDots(shape, x, y, source->shift, (Edges){left, top, left + image->width, top + image->height}, zoom);
}

QC_NO_INLINE bool placePooled(QcShape *shape, QcSource *source, int x, int y) {
  const QcNode *node = &shape->node;
  const int length = qcPoolBytesOf(node);
  if (length < 0 || node->data < 0 || length > source->poolBytes - node->data) return false;
  const uint8_t *bytes = source->pool + node->data;
  Edges edges = {0, 0, node->width * QC_FONT_ADVANCE, QC_FONT_ROWS};
  int zoom = node->style;
  if (qcKindOf(node) == QC_TILES) {
    if (bytes[0] == 0 || bytes[1] == 0) return false;
    const int reach = qcOverhang(bytes);
    edges = (Edges){-reach, -reach, node->width * bytes[0] + reach, node->height * bytes[1] + reach};
  } else if (qcKindOf(node) != QC_TEXT) {
    edges = (Edges){INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};
    for (const uint8_t *corner = bytes; corner < bytes + length; corner += 4) {
      const int across = (int16_t)qcRead16(corner), down = (int16_t)qcRead16(corner + 2);
      if (abs(across) > QC_MAX_REACH || abs(down) > QC_MAX_REACH) return false;
      edges = (Edges){qcMin(edges.left, across), qcMin(edges.top, down), qcMax(edges.right, across + 1),
                      qcMax(edges.bottom, down + 1)};
    }
    zoom = 1;
  }
  return isZoom(zoom) && placeDots(shape, x, y, source->shift, edges, zoom);
}

bool qcPlaceShape(QcShape *shape, QcSource *source, int x, int y) {
  const int shift = source->shift, radius = shape->node.width;
  switch (qcKindOf(&shape->node)) {
  case QC_SPRITE:
    return placeSprite(shape, source, x, y);
  case QC_BOX:
    return placeBox(shape, x, y, shift, 0);
  case QC_BOX_OUTLINE:
    return placeBox(shape, x, y, shift, qcDot(source));
  case QC_BAR:
    if (!placeBox(shape, x, y, shift, 0)) return false;
    shape->x = (int16_t)qcMax(shape->place.left, qcMin(toDisplay(x + shape->node.data, shift), shape->place.right));
    return true;
  case QC_CIRCLE:
  case QC_CIRCLE_OUTLINE:
    return placeDots(shape, x, y, shift, (Edges){-radius, -radius, radius + 1, radius + 1}, 1);
  case QC_TEXT:
  case QC_TILES:
  case QC_POLYGON:
  case QC_POLYGON_OUTLINE:
    return placePooled(shape, source, x, y);
  case QC_MAP:
  case QC_CAMERA:
    break;
  }
  return false;
}

bool qcIsSolid(const QcShape *shape, QcSource *source) {
  const QcNode *node = &shape->node;
  if (qcKindOf(node) != QC_TILES) return qcKindOf(node) == QC_BOX || qcKindOf(node) == QC_BAR;
  const uint8_t *bytes = source->pool + node->data;
  if (qcOverhang(bytes) != 0) return false;
  // A map repeats a few tiles, so those found solid are remembered by their lowest bits.
  int32_t known[16] = {-1};
  for (const uint8_t *at = bytes + QC_GRID_CELLS, *end = at + 2 * node->width * node->height; at < end; at += 2) {
    const unsigned cell = qcRead16(at);
    if (known[cell % 16] == (int32_t)cell) continue;
    const QcImage *image = qcImageOf(source, (int)(cell & QC_CELL_IMAGE) - 1);
    if (!image || image->packing & QC_HAS_CLEAR || image->fitsCell != qcRead16(bytes)) return false;
    if (image->width != bytes[0] || image->height != bytes[1] || (cell & QC_CELL_DIAGONAL && bytes[0] != bytes[1]))
      return false;
    known[cell % 16] = (int32_t)cell;
  }
  return true;
}
