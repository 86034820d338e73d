// The native half of vga.ts: the picture as a display that Poco can send pixels to.
#include <stdlib.h>

#include "xsmc.h"

#include "commodettoPixelsOut.h"
#include "vga-port.h"

#if kCommodettoBitmapFormat != kCommodettoBitmapRGB332
#error "VGA takes RGB332 pixels: build with -f rgb332"
#endif

// The arguments of the call in vga.ts.
enum { ARG_WIDTH, ARG_PINS, ARG_PALETTE };

typedef struct {
  const PixelsOutDispatchRecord *dispatch; // first, where Poco looks for it
  Vga *vga;
} Display;

static void beginRegion(void *display, CommodettoCoordinate x, CommodettoCoordinate y, CommodettoDimension width,
                        CommodettoDimension height) {
  (void)height;
  vgaBegin(((Display *)display)->vga, x, y, width);
}

// A negative count only tells a display that it may send in the background.
static void sendPixels(PocoPixel *pixels, int count, void *display) {
  vgaWrite(((Display *)display)->vga, pixels, count < 0 ? -count : count);
}

// Pixels are on their way to the monitor as soon as they are written.
static void endRegion(void *display) { (void)display; }

static const PixelsOutDispatchRecord dispatch = {
    .doBegin = beginRegion, .doSend = sendPixels, .doContinue = endRegion, .doEnd = endRegion};

static int integerAt(xsMachine *the, int argument, int index) {
  xsmcGetIndex(xsResult, xsArg(argument), index);
  return xsmcToInteger(xsResult);
}

void quadcade_vga_start(xsMachine *the) {
  int pins[VGA_BITS];
  uint32_t palette[VGA_COLOURS];
  for (int bit = 0; bit < VGA_BITS; bit++) pins[bit] = integerAt(the, ARG_PINS, bit);
  for (int index = 0; index < VGA_COLOURS; index++) palette[index] = (uint32_t)integerAt(the, ARG_PALETTE, index);

  Vga *vga = vgaCreate(xsmcToInteger(xsArg(ARG_WIDTH)), palette, vgaPortAllocate);
  Display *display = vga ? malloc(sizeof(Display)) : NULL;
  const char *fault = display ? vgaPortStart(vga, pins) : "no memory for the VGA picture: lower xsMemoryKiB";
  if (fault) {
    free(display);
    if (vga) vgaDestroy(vga);
    xsUnknownError("%s", fault);
  }
  *display = (Display){&dispatch, vga};
  xsmcSetHostData(xsThis, display);
}

void quadcade_vga_destructor(void *display) {
  if (!display) return;
  vgaPortStop();
  vgaDestroy(((Display *)display)->vga);
  free(display);
}
