// The native half of vga.ts: the picture as a display that Poco can send pixels to.
#include "xsmc.h"
#include "xsHost.h"

#include "commodettoPixelsOut.h"
#include "vga-port.h"

#if kCommodettoBitmapFormat != kCommodettoBitmapRGB332
#error "VGA takes RGB332 pixels: build with -f rgb332"
#endif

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

// start(width, pins, palette)
void xs_vga_start(xsMachine *the) {
  int pins[VGA_BITS];
  uint32_t palette[VGA_COLOURS];
  for (int bit = 0; bit < VGA_BITS; bit++) pins[bit] = integerAt(the, 1, bit);
  for (int index = 0; index < VGA_COLOURS; index++) palette[index] = (uint32_t)integerAt(the, 2, index);

  Vga *vga = vgaCreate(xsmcToInteger(xsArg(0)), palette, vgaPortAllocate);
  Display *display = vga ? c_malloc(sizeof(Display)) : NULL;
  const char *fault = display ? vgaPortStart(vga, pins) : "no memory for the VGA picture: lower xsMemoryKiB";
  if (fault) {
    c_free(display);
    if (vga) vgaDestroy(vga);
    xsUnknownError("%s", fault);
  }
  *display = (Display){&dispatch, vga};
  xsmcSetHostData(xsThis, display);
}

void xs_vga_destructor(void *display) {
  if (!display) return;
  vgaPortStop();
  vgaDestroy(((Display *)display)->vga);
  c_free(display);
}
