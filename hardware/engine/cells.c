// The kernels that give a layer's cells.
#include "for-speed.h"

#include "cells.h"
#include "scene.h"

enum { MAX_PLACE = 1 << 30 };
// The words of a node. As in a layer's head, each for x is followed by the one for y.
enum { KIND, X, WIDTH = X + 2, COLOUR = WIDTH + 2, DATA, STYLE };

static const int SCREEN[2] = {QC_SCREEN_WIDTH, QC_SCREEN_HEIGHT};

void qc_readCell(QcCall *call) {
  const QcLayer layer = qcReadLayer(call);
  const int32_t column = qcInteger(call), row = qcInteger(call);
  qcReturn(call, qcCellAt(&layer, column, row));
}

void qc_readCells(QcCall *call) {
  const QcLayer layer = qcReadLayer(call);
  const int32_t left = qcWhole(call, -MAX_PLACE, MAX_PLACE), top = qcWhole(call, -MAX_PLACE, MAX_PLACE);
  const int32_t columns = qcWhole(call, 0, QC_MAX_LAYER_SIDE), rows = qcWhole(call, 0, QC_MAX_LAYER_SIDE);
  int32_t length;
  uint16_t *out = qcArray(call, QC_UINT16S, QC_WRITE, columns * rows, &length);
  out += qcWhole(call, 0, length - columns * rows);
  for (int32_t row = top; row < top + rows; row++) {
    for (int32_t column = left; column < left + columns; column++) *out++ = (uint16_t)qcCellAt(&layer, column, row);
  }
}

static int cellSide(const uint8_t *stored, int axis) { return qcMax(1, stored[PART_CELL_WIDTH + axis]); }
static int cellCount(const uint8_t *stored, int axis) {
  return qcMin((int)qcRead16(stored + PART_COLUMNS + 2 * axis), QC_MAX_LAYER_SIDE);
}

void qc_layOutLayer(QcCall *call) {
  const uint8_t *stored = qcBytes(call, QC_READ, PART_TABLE);
  int32_t length;
  int16_t *node = qcArray(call, QC_INT16S, QC_WRITE, QC_NODE_WORDS, &length);
  node += qcWhole(call, 0, length - QC_NODE_WORDS);
  const int start = qcShort(call), zoom = qcWhole(call, 1, QC_MAX_ZOOM), overhang = qcWhole(call, 0, INT16_MAX);
  for (int axis = 0; axis < 2; axis++) {
    const int side = cellSide(stored, axis), cell = side * QC_ART_SCALE * zoom;
    const int margin = qcMax(1, (overhang + side - 1) / side);
    node[X + axis] = 0;
    node[WIDTH + axis] = (int16_t)qcMin(cellCount(stored, axis), (SCREEN[axis] + cell - 1) / cell + 1 + 2 * margin);
  }
  node[KIND] = QC_TILES | QC_ATTACHED;
  node[COLOUR] = QC_WHITE;
  node[DATA] = (int16_t)start;
  node[STYLE] = (int16_t)zoom;
  qcReturn(call, QC_GRID_CELLS + 2 * node[WIDTH] * node[WIDTH + 1]);
}

void qc_writeLayer(QcCall *call) {
  const QcLayer layer = qcReadLayer(call);
  const uint8_t *stored = layer.table - PART_TABLE;
  int32_t length, poolBytes;
  int16_t *nodes = qcArray(call, QC_INT16S, QC_WRITE, QC_NODE_WORDS, &length);
  int16_t *node = nodes + qcWhole(call, 0, length - QC_NODE_WORDS);
  const int map = qcWhole(call, 0, length - QC_NODE_WORDS), camera = qcWhole(call, 0, length - QC_NODE_WORDS);
  uint8_t *out = qcArray(call, QC_BYTES, QC_WRITE, 0, &poolBytes);
  int offsets[2], first[2];
  for (int axis = 0; axis < 2; axis++) offsets[axis] = qcShort(call);
  const int overhang = qcShort(call), hidden = qcShort(call);
  const int shown[2] = {node[WIDTH], node[WIDTH + 1]}, start = node[DATA], zoom = node[STYLE];
  if (shown[0] < 1 || shown[1] < 1 || zoom < 1 || zoom > QC_MAX_ZOOM || start < 0 ||
      2 * shown[0] * shown[1] > poolBytes - start - QC_GRID_CELLS)
    return;
  for (int axis = 0; axis < 2; axis++) {
    const int cell = cellSide(stored, axis) * QC_ART_SCALE * zoom, offset = offsets[axis] * QC_ART_SCALE * zoom;
    const int middle = (camera ? nodes[camera + X + axis] : 0) + SCREEN[axis] / 2 - nodes[map + X + axis] - offset;
    first[axis] = qcMax(0, qcMin(cellCount(stored, axis) - shown[axis], (qcFloorDivide(2 * middle, cell) - shown[axis] + 1) >> 1));
    node[X + axis] = (int16_t)qcClamp(offset + first[axis] * cell, -INT16_MAX, INT16_MAX);
  }
  node[KIND] = QC_TILES | QC_ATTACHED | (hidden ? QC_HIDDEN : 0);
  out += start;
  const int head[QC_GRID_CELLS] = {stored[PART_CELL_WIDTH], stored[PART_CELL_WIDTH + 1], overhang, overhang >> 8};
  for (int at = 0; at < QC_GRID_CELLS; at++) *out++ = (uint8_t)head[at];
  for (int row = first[1]; row < first[1] + shown[1]; row++) {
    for (int column = first[0]; column < first[0] + shown[0]; column++) {
      const int32_t cell = qcCellAt(&layer, column, row);
      *out++ = (uint8_t)cell;
      *out++ = (uint8_t)(cell >> 8);
    }
  }
}
