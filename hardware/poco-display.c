// Hands what the renderer sends to one of Poco's display drivers.
#include <stdlib.h>
#include <string.h>

#include "xsmc.h"

#include "commodettoPixelsOut.h"
#include "commodettoPoco.h"
#include "mc.xs.h"
#include "read-scene.h"
#include "renderer.h"

#if kCommodettoBitmapFormat != kCommodettoBitmapRGB565LE && kCommodettoBitmapFormat != kCommodettoBitmapRGB332
#error "the renderer gives RGB565LE for a panel, and RGB332 for VGA"
#endif

// The arguments of `#open` in poco-display.ts.
enum { ARG_POCO, ARG_REGION_COST };

typedef struct {
  // Its script object keeps it alive, and it lies outside the XS heap.
  Poco poco;
  xsMachine *the;
  QcRenderer renderer;
  // Only for sendThroughScript, which needs Poco's own buffer for Poco.
  uint32_t buffer[];
} Display;

// A driver's data starts with its functions. A negative length lets it send in the background.
static void sendToDriver(void *display, const QcRegion *region, int top, int rows, void *pixels) {
  const Poco poco = ((Display *)display)->poco;
  void *driver = poco->outputRefcon;
  const PixelsOutDispatch dispatch = *(PixelsOutDispatch *)driver;
  const int width = region->right - region->left, bytes = width * rows * (int)sizeof(PocoPixel);
  if (top == region->top) dispatch->doBegin(driver, region->left, top, width, region->bottom - top);
  dispatch->doSend(pixels, poco->flags & kPocoFlagDoubleBuffer ? -bytes : bytes, driver);
  if (top + rows == region->bottom) dispatch->doEnd(driver);
}

// Poco asks for the rows in order. Its display list is aligned to 4 bytes, too little for a desktop's pointers.
static void copyRows(Poco poco, uint8_t *data, PocoPixel *out, PocoDimension width, PocoDimension rows, uint8_t xphase) {
  (void)poco, (void)xphase;
  PocoPixel **next;
  memcpy(&next, data, sizeof next);
  memcpy(out, *next, width * rows * sizeof *out);
  *next += width * rows;
}

// The screen of the SDK's simulator has no `c_dispatch`, only methods, which Poco's own `end` calls.
static void sendThroughScript(void *display, const QcRegion *region, int top, int rows, void *pixels) {
  const Poco poco = ((Display *)display)->poco;
  xsMachine *the = ((Display *)display)->the;
  const PocoDimension width = region->right - region->left;
  PocoPixel *first = pixels, **next = &first;
  PocoDrawingBegin(poco, region->left, top, width, rows);
  PocoDrawExternal(poco, copyRows, (uint8_t *)&next, sizeof next, region->left, top, width, rows);
  xsmcGet(xsResult, xsThis, xsID_poco);
  xsmcCall(xsResult, xsResult, xsID_end, NULL);
}

void quadcade_display_destructor(void *display) {
  if (display) qcRendererFree(&((Display *)display)->renderer);
  free(display);
}

void quadcade_display_open(xsMachine *the) {
  Poco poco = xsmcGetHostDataPoco(xsArg(ARG_POCO));
  if ((poco->width != QC_SCREEN_WIDTH && poco->width != QC_SCREEN_WIDTH / 2) ||
      poco->height * QC_SCREEN_WIDTH != poco->width * QC_SCREEN_HEIGHT)
    xsRangeError("the display must be 320x240 or 640x480");
  const int bufferBytes = 2 * QC_BUFFER_PIXELS * sizeof(PocoPixel), regionCost = xsmcToInteger(xsArg(ARG_REGION_COST));
  const bool direct = poco->outputRefcon;
  if (direct && poco->pixelsLength < bufferBytes) xsRangeError("Poco's buffer is too small");

  Display *display = calloc(1, sizeof *display + (direct ? 0 : bufferBytes));
  if (!display) xsUnknownError("no memory for the renderer");
  display->poco = poco;
  display->the = the;
  const QcGamut gamut = sizeof(PocoPixel) == 2 ? QC_RGB565 : poco->width == QC_SCREEN_WIDTH ? QC_VGA16 : QC_VGA64;
  qcRendererInit(&display->renderer, &(QcDisplay){poco->width, gamut, regionCost,
                                                  direct ? (void *)poco->pixels : display->buffer, display,
                                                  direct ? sendToDriver : sendThroughScript});
  xsmcSetHostData(xsThis, display);
}

void quadcade_display_show(xsMachine *the) {
  Display *display = xsmcGetHostDataValidate(xsThis, quadcade_display_destructor);
  QcScene scene;
  qcReadScene(the, &scene);
  qcRendererShow(&display->renderer, &scene);
}
