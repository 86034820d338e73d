#include "shapes.h"

static const QcShape NO_SHAPE = {{0, 0, 0, 0}, 0, QC_NONE, 0, 0, 0};

static inline int toDisplay(int screen, int shift) { return (screen + shift) >> shift; }

QcShape qcShapeOf(const QcScene *scene, const QcNode *node, int x, int y, int shift) {
  int left = toDisplay(x, shift);
  int top = toDisplay(y, shift);
  QcShape shape = {
      qcRegion(left, top, toDisplay(x + node->width, shift), toDisplay(y + node->height, shift)),
      (uint16_t)node->data,
      node->kind & QC_KIND_MASK,
      node->colour & (QC_COLOURS - 1),
      node->style & (QC_COLOURS - 1),
      0,
  };
  if (shape.kind == QC_BOX) return shape;
  if (shape.kind == QC_BAR) {
    shape.data = (uint16_t)qcMax(0, qcMin(toDisplay(x + node->data, shift), shape.place.right) - left);
    return shape;
  }

  int size = shape.style = (uint8_t)(node->style * QC_ART_SCALE >> shift);
  if (size == 0) return NO_SHAPE;
  if (shape.kind == QC_TEXT) {
    shape.cellWidth = QC_FONT_ADVANCE;
    return shape;
  }

  const QcImage *image = qcImage(scene->art, shape.kind == QC_SPRITE ? shape.data : scene->pool[shape.data]);
  if (!image) return NO_SHAPE;
  if (shape.kind == QC_TILES) {
    shape.cellWidth = image->width;
    return image->width > 0 ? shape : NO_SHAPE;
  }
  left += image->left * size;
  top += image->top * size;
  shape.place = qcRegion(left, top, left + image->width * size, top + image->height * size);
  return shape;
}

QcCells qcCellsOf(const QcShape *shape) {
  int width = shape->cellWidth * shape->style;
  int height = shape->kind == QC_TEXT ? QC_FONT_ROWS * shape->style : width;
  QcRegion place = shape->place;
  return (QcCells){width, height, (place.right - place.left) / width, (place.bottom - place.top) / height};
}
