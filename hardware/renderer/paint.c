#include "for-speed.h"

#include "paint.h"

void qcFill(const QcCanvas *canvas, int left, int top, int right, int bottom, int colour) {
  left = qcMax(left, canvas->left);
  top = qcMax(top, canvas->top);
  const int width = qcMin(right, canvas->right) - left, rows = qcMin(bottom, canvas->bottom) - top;
  if (width > 0 && rows > 0) qcFillRows(qcPixelAt(canvas, left, top), width, rows, canvas->stride, colour);
}

// A run of lit pixels is one fill, so an enlarged glyph costs little more than a small one.
static void paintGlyph(const QcCanvas *canvas, int left, int top, const uint8_t *glyph, int size, int colour) {
  const unsigned leftmost = 1u << (QC_FONT_COLUMNS - 1), all = 2 * leftmost - 1;
  if (size == 1) {
    const int skipped = qcMax(0, canvas->left - left), first = qcMax(top, canvas->top);
    const unsigned shown = all << qcMax(0, left + QC_FONT_COLUMNS - canvas->right);
    for (int y = first, end = qcMin(top + QC_FONT_ROWS, canvas->bottom); y < end; y++) {
      uint8_t *out = qcPixelAt(canvas, left + skipped, y);
      for (unsigned bits = (glyph[y - top] & shown) << skipped & all; bits != 0; bits = bits << 1 & all, out++)
        if (bits & leftmost) *out = (uint8_t)colour;
    }
    return;
  }
  for (int row = 0; row < QC_FONT_ROWS && top < canvas->bottom; row++, top += size) {
    if (top + size <= canvas->top) continue;
    int x = left;
    for (unsigned bits = glyph[row] & all; bits != 0; bits = bits << 1 & all, x += size) {
      const int start = x;
      for (; bits & leftmost; bits = bits << 1 & all) x += size;
      if (x > start) qcFill(canvas, start, top, x, top + size, colour);
    }
  }
}

QC_INLINE QcCanvas cutTo(const QcCanvas *canvas, int left, int top, int right, int bottom) {
  return (QcCanvas){qcMax(left, canvas->left), qcMax(top, canvas->top), qcMin(right, canvas->right),
                    qcMin(bottom, canvas->bottom), canvas->pixels, canvas->stride, canvas->origin};
}

static void paintText(const QcCanvas *canvas, QcSource *source, const QcShape *shape) {
  const int size = shape->node.style * qcDot(source), advance = QC_FONT_ADVANCE * size;
  const uint8_t *glyphs = source->pool + shape->node.data;
  for (int at = (canvas->left - shape->x) / advance, left = shape->x + at * advance; left < canvas->right;
       at++, left += advance) {
    const uint8_t *glyph = qcGlyph(&source->art, glyphs[at]);
    if (glyph) paintGlyph(canvas, left, shape->y, glyph, size, shape->node.colour & 0xff);
  }
}

QC_NO_INLINE void paintTiles(const QcCanvas *canvas, QcSource *source, const QcShape *shape) {
  const QcNode *node = &shape->node;
  const uint8_t *bytes = source->pool + node->data;
  const int size = node->style * qcDot(source), overhang = qcOverhang(bytes) * size;
  const int width = bytes[0] * size, height = bytes[1] * size;
  const int firstColumn = qcMax(0, canvas->left - overhang - shape->x) / width;
  const int firstRow = qcMax(0, canvas->top - overhang - shape->y) / height;
  const int firstLeft = shape->x + firstColumn * width;
  const int right = qcMin(canvas->right + overhang, shape->x + node->width * width);
  const int bottom = qcMin(canvas->bottom + overhang, shape->y + node->height * height);
  const int plainCell = size == 1 ? (int)qcRead16(bytes) : -1;
  for (int row = firstRow, top = shape->y + row * height; top < bottom; row++, top += height) {
    int at = QC_GRID_CELLS + 2 * (row * node->width + firstColumn);
    for (int left = firstLeft; left < right; at += 2, left += width) {
      const unsigned cell = qcRead16(bytes + at);
      const QcImage *image = cell & QC_CELL_IMAGE ? qcImageOf(source, (int)(cell & QC_CELL_IMAGE) - 1) : NULL;
      if (!image) continue;
      const bool plain = cell <= QC_CELL_IMAGE && image->fitsCell == plainCell;
      if (plain && image->packing <= 1 && image->width == width && image->height == height) {
        // Sky, water and grass are runs of one tile of one or two colours, and take one fill.
        const int start = left;
        for (; left + width < right && qcRead16(bytes + at + 2) == cell; at += 2) left += width;
        qcRepeatImage(canvas, image, start, top, left + width - start);
      } else if (plain) {
        qcCopyImage(canvas, image, left, top, node->colour);
      } else {
        const int tall = cell & QC_CELL_DIAGONAL ? image->fullWidth : image->fullHeight;
        const QcCanvas cut =
            cutTo(canvas, left - overhang, top - overhang, left + width + overhang, top + height + overhang);
        qcPaintImage(&cut, image, left + image->offsetX * size, top + height + (image->offsetY - tall) * size, cell, size,
                     node->colour);
      }
    }
  }
}

// The rarer shapes, on a canvas that is cut to their place.
QC_NO_INLINE void paintWithin(const QcCanvas *whole, QcSource *source, const QcShape *shape) {
  const QcNode *node = &shape->node;
  const int left = shape->place.left, top = shape->place.top, right = shape->place.right, bottom = shape->place.bottom;
  const QcCanvas canvas = cutTo(whole, left, top, right, bottom), *cut = &canvas;
  const int dot = qcDot(source), colour = node->colour & 0xff;
  switch (qcKindOf(node)) {
  case QC_BOX_OUTLINE:
    qcFill(cut, left, top, right, top + dot, colour);
    qcFill(cut, left, bottom - dot, right, bottom, colour);
    qcFill(cut, left, top, left + dot, bottom, colour);
    qcFill(cut, right - dot, top, right, bottom, colour);
    break;
  case QC_SPRITE: {
    const QcImage *image = qcImageOf(source, node->data);
    const unsigned flips = (node->kind & QC_FLIP_X ? QC_CELL_FLIP_X : 0) | (node->kind & QC_FLIP_Y ? QC_CELL_FLIP_Y : 0);
    if (image && node->width != 0) qcPaintTurned(cut, image, shape, dot);
    else if (image) qcPaintImage(cut, image, shape->x, shape->y, flips, node->style * dot, node->colour);
    break;
  }
  case QC_TEXT:
    paintText(cut, source, shape);
    break;
  case QC_CIRCLE:
  case QC_CIRCLE_OUTLINE:
    qcPaintCircle(cut, shape, dot);
    break;
  case QC_POLYGON:
  case QC_POLYGON_OUTLINE:
    qcPaintPolygon(cut, shape, source->pool + node->data, dot);
    break;
  case QC_BOX:
  case QC_BAR:
  case QC_TILES:
  case QC_MAP:
  case QC_CAMERA:
    break;
  }
}

void qcPaintShape(const QcCanvas *canvas, QcSource *source, const QcShape *shape) {
  const QcNode *node = &shape->node;
  const QcRegion *place = &shape->place;
  // The commonest shapes cost least: first, a sprite that is not flipped, turned or enlarged.
  if ((node->kind & (QC_KIND_BITS | QC_FLIP_X | QC_FLIP_Y)) == QC_SPRITE && node->width == 0 && node->style == 1 &&
      source->shift) {
    const QcImage *image = qcImageOf(source, node->data);
    if (image) qcCopyImage(canvas, image, shape->x, shape->y, node->colour);
  } else if (qcKindOf(node) == QC_BOX) {
    qcFill(canvas, place->left, place->top, place->right, place->bottom, node->colour & 0xff);
  } else if (qcKindOf(node) == QC_BAR) {
    qcFill(canvas, place->left, place->top, shape->x, place->bottom, node->colour & 0xff);
    if (shape->x < place->right) qcFill(canvas, shape->x, place->top, place->right, place->bottom, node->style & 0xff);
  } else if (qcKindOf(node) == QC_TILES) {
    paintTiles(canvas, source, shape);
  } else {
    paintWithin(canvas, source, shape);
  }
}
