// A 320×240 panel for the comparison. It is driven through `c_dispatch`, as a board's is.
#include "xsAll.h"

#include <malloc.h>

#include "commodettoPixelsOut.h"

enum { WIDTH = 320, HEIGHT = 240, BOARD_SLOT_BYTES = 16 };

// compare.ts reads this from standard output.
static struct {
  uint32_t regions, pixels, ramBytes;
  PocoPixel picture[WIDTH * HEIGHT];
} report;

static uint32_t regions, pixels;
static CommodettoRectangleRecord window;
static int rowsReceived;
static size_t mallocedAtOpen;

static void begin(void *self, CommodettoCoordinate x, CommodettoCoordinate y, CommodettoDimension width,
                  CommodettoDimension height) {
  window = (CommodettoRectangleRecord){x, y, width, height};
  rowsReceived = 0;
  regions++;
  pixels += width * height;
}

// Callgrind leaves this out: on a board, DMA does it.
void comparison_receive(PocoPixel *rows, int byteLength, void *self) {
  for (PocoPixel *end = rows + abs(byteLength) / sizeof *rows; rows < end; rows += window.w) {
    memcpy(&report.picture[(window.y + rowsReceived++) * WIDTH + window.x], rows, window.w * sizeof *rows);
  }
}

static void end(void *self) {}

static const PixelsOutDispatchRecord dispatch = {begin, end, end, comparison_receive};
static const PixelsOutDispatchRecord *panel = &dispatch;

static size_t malloced(void) {
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

void comparison_panel_destructor(void *data) {}

void comparison_panel_open(txMachine *the) {
  fxSetHostData(the, mxThis, &panel);
  mallocedAtOpen = malloced();
  fxInteger(the, mxResult, kCommodettoBitmapFormat);
}

void profiler_mark(txMachine *the) {
  report.regions = regions;
  report.pixels = pixels;
  regions = pixels = 0;
}

void comparison_panel_report(txMachine *the) {
  fxCollectGarbage(the);
  report.ramBytes = the->currentHeapCount * BOARD_SLOT_BYTES + the->currentChunksSize + malloced() - mallocedAtOpen;
  fwrite(&report, sizeof report, 1, stdout);
}

// Piu links against these, but the comparison hands it bitmaps and has no resources.
const void *mcGetResource(txMachine *the, const char *path, size_t *size) { return NULL; }
const char *mcGetResourceName(txMachine *the, int index) { return NULL; }
int mcCountResources(txMachine *the) { return 0; }
