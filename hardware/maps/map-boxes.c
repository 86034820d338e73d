// Boxes against a layer's cells. Each kernel is defined by the function of the same name in src/maps/kernels.ts.
#include "cells.h"

// Places are in 256ths of a screen pixel: see src/maps/fixed.ts. Any three of them add up within 32 bits.
enum { ART_SHIFT = 9, MAX_FIXED = 1 << 29 };
enum { SIDE_LEFT = 1, SIDE_RIGHT = 2, SIDE_TOP = 4, SIDE_BOTTOM = 8, ALL_SIDES = 15 };

typedef struct {
  int32_t cells, cellSize, start, length;
} Axis;

static inline int32_t cellOf(const Axis *axis, int32_t place) { return qcFloorDivide(place, axis->cellSize); }
static inline int32_t firstCovered(const Axis *axis) { return qcMax(0, cellOf(axis, axis->start)); }
static inline int32_t lastCovered(const Axis *axis) {
  return qcMin(axis->cells - 1, cellOf(axis, axis->start + axis->length - 1));
}

static void readBox(QcCall *call, const QcLayer *layer, Axis axes[2]) {
  axes[0] = (Axis){.cells = layer->columns, .cellSize = layer->cellWidth};
  axes[1] = (Axis){.cells = layer->rows, .cellSize = layer->cellHeight};
  for (int at = 0; at < 2; at++) axes[at].start = qcWhole(call, -MAX_FIXED, MAX_FIXED);
  for (int at = 0; at < 2; at++) {
    axes[at].length = qcMax(1, qcWhole(call, 0, MAX_FIXED));
    axes[at].cells = qcMin(axes[at].cells, QC_MAX_LAYER_SIDE);
    axes[at].cellSize = qcMax(1, axes[at].cellSize) << ART_SHIFT;
  }
}

void qc_sweepBox(QcCall *call) {
  const QcLayer layer = qcReadLayer(call);
  Axis axes[2];
  readBox(call, &layer, axes);
  int32_t sidesLength;
  const uint8_t *sides = qcArray(call, QC_BYTES, QC_READ, 0, &sidesLength);
  const int32_t layerSides = qcWhole(call, 0, ALL_SIDES), vertical = qcWhole(call, 0, 1);
  const int32_t to = qcWhole(call, -MAX_FIXED, MAX_FIXED);

  const Axis *along = &axes[vertical], *across = &axes[!vertical];
  const bool forward = to > along->start;
  const int32_t facing = vertical ? (forward ? SIDE_TOP : SIDE_BOTTOM) : (forward ? SIDE_LEFT : SIDE_RIGHT);
  // The cells that the leading edge enters.
  const int32_t step = forward ? 1 : -1, edge = forward ? along->length - 1 : 0;
  const int32_t next = cellOf(along, along->start + edge) + step, reached = cellOf(along, to + edge);
  const int32_t first = forward ? qcMax(next, 0) : qcMin(next, along->cells - 1);
  const int32_t last = forward ? qcMin(reached, along->cells - 1) : qcMax(reached, 0);
  const int32_t firstLane = firstCovered(across), lastLane = lastCovered(across);
  for (int32_t at = first; at * step <= last * step; at += step) {
    for (int32_t lane = firstLane; lane <= lastLane; lane++) {
      const int32_t cell = vertical ? qcCellAt(&layer, lane, at) : qcCellAt(&layer, at, lane);
      const int32_t image = cell & QC_CELL_IMAGE;
      if (cell != 0 && (layerSides | (image < sidesLength ? sides[image] : 0)) & facing) {
        qcReturn(call, forward ? at * along->cellSize - along->length : (at + 1) * along->cellSize);
        return;
      }
    }
  }
  qcReturn(call, to);
}

void qc_findTile(QcCall *call) {
  const QcLayer layer = qcReadLayer(call);
  Axis axes[2];
  readBox(call, &layer, axes);
  int32_t count;
  QcTableShort *images = qcArray(call, QC_INT16S, QC_TABLE, 0, &count);
  const int32_t from = qcWhole(call, 0, QC_MAX_LAYER_SIDE * QC_MAX_LAYER_SIDE);

  const int32_t columns = axes[0].cells, left = firstCovered(&axes[0]), right = lastCovered(&axes[0]);
  for (int32_t row = firstCovered(&axes[1]), bottom = lastCovered(&axes[1]); row <= bottom; row++) {
    for (int32_t column = qcMax(left, from - row * columns); column <= right; column++) {
      const int32_t image = (qcCellAt(&layer, column, row) & QC_CELL_IMAGE) - 1;
      for (int32_t at = 0; image >= 0 && at < count; at++) {
        if (images[at] != image) continue;
        qcReturn(call, row * columns + column);
        return;
      }
    }
  }
  qcReturn(call, -1);
}
