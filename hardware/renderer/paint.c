#include "paint.h"

#include <string.h>

static inline int strideOf(const QcCanvas *canvas) { return canvas->area.right - canvas->area.left; }

static inline uint8_t *topLeftOf(const QcCanvas *canvas, QcRegion area) {
  return canvas->pixels + (area.top - canvas->area.top) * strideOf(canvas) + (area.left - canvas->area.left);
}

static inline void fill(const QcCanvas *canvas, QcRegion place, int colour) {
  QcRegion area = qcIntersection(place, canvas->area);
  if (qcIsEmpty(area)) return;
  int stride = strideOf(canvas);
  int width = area.right - area.left;
  uint8_t *out = topLeftOf(canvas, area);
  if (width == stride) {
    memset(out, colour, (size_t)qcArea(area));
    return;
  }
  for (int y = area.top; y < area.bottom; y++, out += stride) memset(out, colour, (size_t)width);
}

static inline void plot(uint8_t *out, uint8_t value, uint8_t tint) {
  if (value < QC_COLOURS) *out = value;
  else if (value == QC_PIXEL_TINT) *out = tint;
}

static void paintImage(const QcCanvas *canvas, QcRegion place, const uint8_t *art, int number, const QcShape *shape) {
  const QcImage *image = qcImage(art, (unsigned)number);
  if (!image) return;
  int size = shape->style;
  QcRegion inked = qcRegion(place.left, place.top, place.left + image->width * size, place.top + image->height * size);
  QcRegion area = qcIntersection(qcIntersection(place, inked), canvas->area);
  if (qcIsEmpty(area)) return;

  const uint8_t tint = shape->colour;
  const int stride = strideOf(canvas), width = area.right - area.left, sourceStride = image->width;
  const int across = area.left - place.left, down = area.top - place.top;
  const uint8_t *sourceRow = art + qcRead32(image->start) + down / size * sourceStride + across / size;
  uint8_t *row = topLeftOf(canvas, area);
  if (size == 1) {
    // Most art on a display of 320×240, and half the instructions of the loop below.
    for (int y = area.top; y < area.bottom; y++, row += stride, sourceRow += sourceStride) {
      for (int x = 0; x < width; x++) plot(row + x, sourceRow[x], tint);
    }
    return;
  }

  // Counters step through enlarged art, because division is slow on the chip.
  const int firstRepeats = size - across % size;
  int rowRepeats = size - down % size;
  for (int y = area.top; y < area.bottom; y++, row += stride) {
    const uint8_t *source = sourceRow;
    int repeats = firstRepeats;
    for (uint8_t *out = row; out < row + width; out++) {
      plot(out, *source, tint);
      if (--repeats == 0) {
        repeats = size;
        source++;
      }
    }
    if (--rowRepeats == 0) {
      rowRepeats = size;
      sourceRow += sourceStride;
    }
  }
}

static void paintGlyph(const QcCanvas *canvas, QcRegion place, const uint8_t *art, int glyph, const QcShape *shape) {
  QcRegion area = qcIntersection(place, canvas->area);
  const uint8_t colour = shape->colour;
  const int size = shape->style, stride = strideOf(canvas), across = area.left - place.left;
  const unsigned firstBit = 1u << (QC_FONT_COLUMNS - 1) >> across / size;
  const int firstRepeats = size - across % size;
  uint8_t *row = topLeftOf(canvas, area);
  for (int y = area.top; y < area.bottom; y++, row += stride) {
    const unsigned bits = art[glyph * QC_FONT_ROWS + (y - place.top) / size];
    if (bits == 0) continue;
    unsigned bit = firstBit;
    int repeats = firstRepeats;
    for (uint8_t *out = row; out < row + (area.right - area.left); out++) {
      if (bits & bit) *out = colour;
      if (--repeats == 0) {
        repeats = size;
        bit >>= 1;
      }
    }
  }
}

static void paintCells(const QcCanvas *canvas, const QcScene *scene, const QcShape *shape) {
  QcRegion place = shape->place;
  QcRegion area = qcIntersection(place, canvas->area);
  if (qcIsEmpty(area)) return;
  QcCells cells = qcCellsOf(shape);
  int firstColumn = (area.left - place.left) / cells.width, lastColumn = (area.right - 1 - place.left) / cells.width;
  int firstRow = (area.top - place.top) / cells.height, lastRow = (area.bottom - 1 - place.top) / cells.height;
  for (int row = firstRow; row <= lastRow; row++) {
    for (int column = firstColumn; column <= lastColumn; column++) {
      int content = scene->pool[shape->data + row * cells.columns + column];
      QcRegion cell = qcCellAt(shape, cells, column, row);
      if (shape->kind == QC_TEXT) paintGlyph(canvas, cell, scene->art, content, shape);
      else paintImage(canvas, cell, scene->art, content, shape);
    }
  }
}

void qcPaintShape(const QcCanvas *canvas, const QcScene *scene, const QcShape *shape) {
  QcRegion place = shape->place;
  if (shape->kind == QC_BOX) {
    fill(canvas, place, shape->colour);
  } else if (shape->kind == QC_BAR) {
    int split = place.left + shape->data;
    fill(canvas, qcRegion(place.left, place.top, split, place.bottom), shape->colour);
    fill(canvas, qcRegion(split, place.top, place.right, place.bottom), shape->style);
  } else if (shape->kind == QC_SPRITE) {
    paintImage(canvas, place, scene->art, shape->data, shape);
  } else {
    paintCells(canvas, scene, shape);
  }
}
