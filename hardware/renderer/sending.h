// Which parts of a repainted region go to the display, and sending them. The twin of src/graphics/sending.ts.
#pragma once

#include "gamut.h"
#include "region.h"

enum {
  QC_REGION_COST = 16,
  QC_PANEL_WIDTH = 320,
  QC_PANEL_BAND_ROWS = 16,
  QC_PANEL_BANDS = 15,
  QC_SLAB_PIXELS = QC_PANEL_WIDTH * QC_PANEL_BAND_ROWS,
  QC_LEAST_COMPARED = 1024,
  QC_BUSY_PIXELS = 4096,
  QC_BUFFER_PIXELS = 1280,
};

// Where a renderer's pixels go.
typedef struct {
  // 320 or 640.
  int width;
  QcGamut gamut;
  // What starting a region costs, in pixels.
  int regionCost;
  // Room for twice QC_BUFFER_PIXELS, aligned to a word. Its halves take turns, so one may still be on its way.
  void *buffer;
  void *self;
  // Some whole rows of `region`, from `top`. A region's rows come in order, and before those of the next.
  void (*send)(void *self, const QcRegion *region, int top, int rows, void *pixels);
} QcDisplay;

typedef struct {
  QcDisplay display;
  // What a panel shows, as palette indexes, by bands. They are all null until a game needs them.
  uint8_t *shown[QC_PANEL_BANDS];
  bool secondHalf;
  // The display's pixel for each palette index.
  uint16_t inks[QC_MAX_COLOURS];
} QcSender;

// Makes room for a copy of a panel's picture, if memory allows. The caller then fills it.
bool qcKeepPicture(QcSender *sender);
void qcForgetPicture(QcSender *sender);

// Sends the rows of `region` from `top` up to `bottom`. `indexes` are theirs, `stride` apart, which is the region's
// width unless the picture is kept.
void qcSendRows(QcSender *sender, const QcRegion *region, int top, int bottom, const uint8_t *indexes, int stride);

// Sends what differs from the copy. The region is of whole words, and within one band.
void qcSendChanges(QcSender *sender, const QcRegion *region, const uint32_t *indexes);
