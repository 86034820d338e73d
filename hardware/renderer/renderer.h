// Draws scenes wherever XS runs. Portable C99: it allocates nothing and knows no display.
// It gives the same regions and pixels as the TypeScript in src/graphics, and the tests hold it to that.
//
// Each frame:  qcRendererUpdate(), then qcRendererPaint() for each of `damage.regions`, whole or in slabs.
// Sources:     renderer.c shapes.c damage.c paint.c
#ifndef QUADCADE_RENDERER_H
#define QUADCADE_RENDERER_H

#include "damage.h"

// The screen is cut into bands this many screen pixels wide, across and down.
enum {
  QC_BAND_SHIFT = 5,
  QC_COLUMN_BANDS = QC_SCREEN_WIDTH >> QC_BAND_SHIFT,
  QC_ROW_BANDS = QC_SCREEN_HEIGHT >> QC_BAND_SHIFT,
  QC_NODE_SET_WORDS = QC_MAX_NODES / 32,
};

// About 17 KiB.
typedef struct {
  QcDamage damage;

  // The rest is private.
  int shift;
  int bytesPerPixel;
  uint16_t inks[QC_COLOURS];
  uint16_t dimmedInks[QC_COLOURS];
  // What the display shows. `dim` is -1 until the first update.
  int dim;
  uint32_t artStamp;
  int count;
  int poolUsed;
  QcShape shapes[QC_MAX_NODES];
  uint8_t pool[QC_POOL_BYTES];
  // A bit for each shape that touches a band, so that painting a region visits its neighbours alone.
  uint32_t inColumn[QC_NODE_SET_WORDS][QC_COLUMN_BANDS];
  uint32_t inRow[QC_NODE_SET_WORDS][QC_ROW_BANDS];
} QcRenderer;

// `width` is 320 or 640. `inks` gives each palette colour in the display's format, of 1 or 2 bytes a pixel.
void qcRendererInit(QcRenderer *renderer, int width, int bytesPerPixel, const uint16_t inks[QC_COLOURS]);

// Fills `renderer->damage` with the regions in which `scene` differs from the last one. The first is the whole display.
void qcRendererUpdate(QcRenderer *renderer, const QcScene *scene);

// Writes `area` of the last update's scene to `pixels`, row after row with no gaps. `area` is on the display.
void qcRendererPaint(const QcRenderer *renderer, const QcScene *scene, QcRegion area, void *pixels);

#endif
