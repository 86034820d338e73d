// The kernels that give a layer's cells.
#include "cells.h"

enum { MAX_PLACE = 1 << 30 };

void qc_readCell(QcCall *call) {
  const QcLayer layer = qcReadLayer(call);
  const int32_t column = qcInteger(call), row = qcInteger(call);
  qcReturn(call, qcCellAt(&layer, column, row));
}

void qc_readCells(QcCall *call) {
  const QcLayer layer = qcReadLayer(call);
  const int32_t left = qcWhole(call, -MAX_PLACE, MAX_PLACE), top = qcWhole(call, -MAX_PLACE, MAX_PLACE);
  const int32_t columns = qcWhole(call, 0, QC_MAX_LAYER_SIDE), rows = qcWhole(call, 0, QC_MAX_LAYER_SIDE);
  QcValue into;
  qcPeek(call, &into);
  const int each = into.type == QC_BYTES ? 2 : 1;
  int32_t length;
  uint8_t *out = qcArray(call, each == 2 ? QC_BYTES : QC_UINT16S, QC_WRITE, columns * rows * each, &length);
  // Every target is little-endian, so bytes serve for either kind of array.
  out += qcWhole(call, 0, length - columns * rows * each) * (2 / each);
  for (int32_t row = top; row < top + rows; row++) {
    for (int32_t column = left; column < left + columns; column++) {
      const int32_t cell = qcCellAt(&layer, column, row);
      *out++ = (uint8_t)cell;
      *out++ = (uint8_t)(cell >> 8);
    }
  }
}
