#include "for-speed.h"

#include "paint.h"

#include <string.h>

// Below this, a row is filled faster by a loop than by a call.
enum { NARROW = 8 };

void qcFill(const QcCanvas *canvas, int left, int top, int right, int bottom, int colour) {
  left = qcMax(left, canvas->left);
  top = qcMax(top, canvas->top);
  const int width = qcMin(right, canvas->right) - left, stride = canvas->stride;
  int rows = qcMin(bottom, canvas->bottom) - top;
  if (width <= 0 || rows <= 0) return;
  uint8_t *const first = qcPixelAt(canvas, left, top);
  if (width == stride) {
    memset(first, colour, (size_t)(width * rows));
  } else if (width < NARROW) {
    for (int x = 0; x < width; x++) {
      for (int at = x, end = x + rows * stride; at != end; at += stride) first[at] = (uint8_t)colour;
    }
  } else {
    for (int at = 0; rows > 0; rows--, at += stride) memset(first + at, colour, (size_t)width);
  }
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

static void paintText(const QcCanvas *canvas, const QcSource *source, const QcShape *shape) {
  const int size = shape->node.style * qcDot(source), advance = QC_FONT_ADVANCE * size;
  const uint8_t *glyphs = source->pool + shape->node.data;
  for (int at = (canvas->left - shape->x) / advance, left = shape->x + at * advance; left < canvas->right;
       at++, left += advance) {
    const uint8_t *glyph = qcGlyph(&source->art, glyphs[at]);
    if (glyph) paintGlyph(canvas, left, shape->y, glyph, size, shape->node.colour & 0xff);
  }
}

static void paintTiles(const QcCanvas *canvas, const QcSource *source, const QcShape *shape) {
  const QcNode *node = &shape->node;
  const uint8_t *bytes = source->pool + node->data;
  const int size = node->style * qcDot(source), overhang = qcOverhang(bytes) * size;
  const int width = bytes[0] * size, height = bytes[1] * size;
  const int firstColumn = qcMax(0, canvas->left - overhang - shape->x) / width;
  const int firstRow = qcMax(0, canvas->top - overhang - shape->y) / height;
  const int firstLeft = shape->x + firstColumn * width;
  const int right = qcMin(canvas->right + overhang, shape->x + node->width * width);
  const int bottom = qcMin(canvas->bottom + overhang, shape->y + node->height * height);
  // Neighbours are often alike, so the last image is kept.
  QcImage image;
  int number = -1;
  QcCanvas cut = *canvas;
  for (int row = firstRow, top = shape->y + row * height; top < bottom; row++, top += height) {
    cut.top = qcMax(canvas->top, top - overhang);
    cut.bottom = qcMin(canvas->bottom, top + height + overhang);
    for (int at = QC_GRID_CELLS + 2 * (row * node->width + firstColumn), left = firstLeft; left < right; at += 2, left += width) {
      const unsigned cell = qcRead16(bytes + at);
      const int next = (int)(cell & QC_CELL_IMAGE) - 1;
      if (next < 0) continue;
      if (next != number) number = qcImage(&image, &source->art, next) ? next : -1;
      if (number < 0) continue;
      if (!(image.packing & (QC_PACKING_BITS | QC_HAS_TINT)) && overhang == 0 && qcFillsCell(&image, cell, bytes)) {
        // Sky and water are runs of one tile of one colour, and take one fill.
        const int start = left;
        for (; left + width < right && qcRead16(bytes + at + 2) == cell; at += 2) left += width;
        qcFill(canvas, start, top, left + width, top + height, image.slots[0]);
        continue;
      }
      cut.left = qcMax(canvas->left, left - overhang);
      cut.right = qcMin(canvas->right, left + width + overhang);
      const int tall = cell & QC_CELL_DIAGONAL ? image.fullWidth : image.fullHeight;
      qcPaintImage(&cut, &image, left + image.offsetX * size, top + height + (image.offsetY - tall) * size, cell, size,
                   node->colour);
    }
  }
}

static void paintSprite(const QcCanvas *canvas, const QcSource *source, const QcShape *shape) {
  const QcNode *node = &shape->node;
  QcImage image;
  if (!qcImage(&image, &source->art, node->data)) return;
  const unsigned flips = (node->kind & QC_FLIP_X ? QC_CELL_FLIP_X : 0) | (node->kind & QC_FLIP_Y ? QC_CELL_FLIP_Y : 0);
  if (node->width != 0) qcPaintTurned(canvas, &image, shape, qcDot(source));
  else qcPaintImage(canvas, &image, shape->x, shape->y, flips, node->style * qcDot(source), node->colour);
}

void qcPaintShape(const QcCanvas *whole, const QcSource *source, const QcShape *shape) {
  const int left = shape->place.left, top = shape->place.top, right = shape->place.right, bottom = shape->place.bottom;
  const int colour = shape->node.colour & 0xff;
#define CUT                                                                                                            \
  &(QcCanvas){qcMax(left, whole->left), qcMax(top, whole->top), qcMin(right, whole->right),                            \
              qcMin(bottom, whole->bottom), whole->pixels, whole->stride, whole->origin}
  switch (qcKindOf(&shape->node)) {
  case QC_BOX:
    qcFill(whole, left, top, right, bottom, colour);
    break;
  case QC_BOX_OUTLINE: {
    const QcCanvas *cut = CUT;
    const int dot = qcDot(source);
    qcFill(cut, left, top, right, top + dot, colour);
    qcFill(cut, left, bottom - dot, right, bottom, colour);
    qcFill(cut, left, top, left + dot, bottom, colour);
    qcFill(cut, right - dot, top, right, bottom, colour);
    break;
  }
  case QC_BAR:
    qcFill(whole, left, top, shape->x, bottom, colour);
    qcFill(whole, shape->x, top, right, bottom, shape->node.style & 0xff);
    break;
  case QC_SPRITE:
    paintSprite(CUT, source, shape);
    break;
  case QC_TEXT:
    paintText(CUT, source, shape);
    break;
  case QC_TILES:
    paintTiles(CUT, source, shape);
    break;
  case QC_CIRCLE:
  case QC_CIRCLE_OUTLINE:
    qcPaintCircle(CUT, shape, qcDot(source));
    break;
  case QC_POLYGON:
  case QC_POLYGON_OUTLINE:
    qcPaintPolygon(CUT, shape, source->pool + shape->node.data, qcDot(source));
    break;
  case QC_MAP:
  case QC_CAMERA:
    break;
  }
#undef CUT
}
