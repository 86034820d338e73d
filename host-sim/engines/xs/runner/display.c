#include "display.h"

#include "read-scene.h"
#include "renderer.h"
#include "values.h"
#include "watchdog.h"

#define CRC32_POLYNOMIAL 0xedb88320

static QcRenderer renderer;
static int width;
// RGB565, as on a panel.
static uint16_t picture[QC_SCREEN_WIDTH * QC_SCREEN_HEIGHT];
static int regions, pixels_sent, pixels_changed;

static void receive_rows(void *self, const QcRegion *region, int top, int rows, void *pixels) {
  (void)self;
  const uint16_t *source = pixels;
  for (int y = top; y < top + rows; y++) {
    for (int x = region->left; x < region->right; x++) {
      uint16_t *shown = &picture[y * width + x];
      pixels_changed += *shown != *source;
      *shown = *source++;
    }
  }
  regions += top == region->top;
  pixels_sent += rows * (region->right - region->left);
}

static void show(txMachine *the) {
  watchdog_feed();
  QcScene scene;
  qcReadScene(the, &scene);
  regions = pixels_sent = pixels_changed = 0;
  qcRendererShow(&renderer, &scene);
}

static size_t picture_bytes(void) { return width * width * QC_SCREEN_HEIGHT / QC_SCREEN_WIDTH * sizeof *picture; }

static void get_checksum(txMachine *the) {
  uint32_t crc = UINT32_MAX;
  for (size_t at = 0; at < picture_bytes(); at++) {
    crc ^= ((const uint8_t *)picture)[at];
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? CRC32_POLYNOMIAL : 0);
  }
  return_number(the, ~crc);
}

static void get_regions(txMachine *the) { return_number(the, regions); }
static void get_pixels_sent(txMachine *the) { return_number(the, pixels_sent); }
static void get_pixels_changed(txMachine *the) { return_number(the, pixels_changed); }

static void open_display(txMachine *the) {
  width = fxToInteger(the, mxArgv(0));
  if (width != QC_SCREEN_WIDTH && width != QC_SCREEN_WIDTH / 2) mxRangeError("a display is 320 or 640 wide");
  const int region_cost = mxArgc > 1 ? fxToInteger(the, mxArgv(1)) : QC_REGION_COST;
  static uint32_t buffer[QC_BUFFER_PIXELS];
  qcRendererInit(&renderer, &(QcDisplay){width, QC_RGB565, region_cost, buffer, NULL, receive_rows});

  fxNewObject(the);
  add_function(the, "show", show);
  add_function(the, "checksum", get_checksum);
  add_function(the, "regions", get_regions);
  add_function(the, "pixelsSent", get_pixels_sent);
  add_function(the, "pixelsChanged", get_pixels_changed);
  push_external_bytes(the, (uint8_t *)picture, picture_bytes());
  add_value(the, "pixels");
  mxPullSlot(mxResult);
}

void add_display_functions(txMachine *the) { add_function(the, "openDisplay", open_display); }
