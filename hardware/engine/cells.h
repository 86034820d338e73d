// Reads a map's layer: its stored bytes, as src/graphics/layer-format.ts has them, under a game's changes.
#pragma once

#include "kernels.h"
#include "region.h"

enum { PART_COLUMNS = 0, PART_ROWS = 2, PART_CELL_WIDTH = 4, PART_CELL_HEIGHT };
enum { PART_BITS = 8, PART_TABLE_LENGTH, PART_TABLE = 11 };
enum { QC_MAX_LAYER_SIDE = 4096, RUN_SHIFT = 4, RUN_CELLS = 1 << RUN_SHIFT };

typedef struct {
  const uint8_t *table, *places;
  const uint16_t *runs, *changed;
  int32_t columns, rows, cellWidth, cellHeight, bits, tableLength, runCount, changedCells;
} QcLayer;

// A layer that its bytes cannot hold has no cells.
static inline QcLayer qcReadLayer(QcCall *call) {
  int32_t size;
  const uint8_t *stored = qcArray(call, QC_BYTES, QC_READ, PART_TABLE, &size);
  QcLayer layer = {.table = stored + PART_TABLE,
                   .columns = (int32_t)qcRead16(stored + PART_COLUMNS),
                   .rows = (int32_t)qcRead16(stored + PART_ROWS),
                   .cellWidth = stored[PART_CELL_WIDTH],
                   .cellHeight = stored[PART_CELL_HEIGHT],
                   .bits = stored[PART_BITS],
                   .tableLength = (int32_t)qcRead16(stored + PART_TABLE_LENGTH)};
  layer.runs = qcArray(call, QC_UINT16S, QC_OPTIONAL, 0, &layer.runCount);
  layer.changed = qcArray(call, QC_UINT16S, QC_OPTIONAL, 0, &layer.changedCells);
  const int32_t start = PART_TABLE + 2 * layer.tableLength;
  if (layer.columns > QC_MAX_LAYER_SIDE || layer.rows > QC_MAX_LAYER_SIDE || layer.bits > 16 ||
      layer.bits & (layer.bits - 1) || start + ((layer.columns * layer.rows * layer.bits + 7) >> 3) > size)
    layer.rows = 0;
  else layer.places = stored + start;
  return layer;
}

static inline int32_t qcCellAt(const QcLayer *layer, int32_t column, int32_t row) {
  if ((uint32_t)column >= (uint32_t)layer->columns || (uint32_t)row >= (uint32_t)layer->rows) return 0;
  const int32_t at = row * layer->columns + column, bits = layer->bits;
  const int32_t run = at >> RUN_SHIFT < layer->runCount ? layer->runs[at >> RUN_SHIFT] : 0;
  if (run > 0 && run * RUN_CELLS <= layer->changedCells) return layer->changed[(run - 1) * RUN_CELLS + at % RUN_CELLS];
  const uint8_t *byte = layer->places + (at * bits >> 3);
  const int32_t place = bits == 16 ? (int32_t)qcRead16(byte) : bits ? *byte >> (at * bits & 7) & ((1 << bits) - 1) : 0;
  return place < layer->tableLength ? (int32_t)qcRead16(layer->table + 2 * place) : 0;
}
