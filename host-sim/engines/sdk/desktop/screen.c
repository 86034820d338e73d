// A display that keeps the pixels that it is sent. It is driven as a board's is, through `c_dispatch`.
#include "xsmc.h"

#include "commodettoPixelsOut.h"

typedef struct {
  // Poco expects this first.
  const PixelsOutDispatchRecord *dispatch;
  int width;
  CommodettoRectangleRecord window;
  int received;
  PocoPixel pixels[];
} Screen;

static void begin(void *self, CommodettoCoordinate x, CommodettoCoordinate y, CommodettoDimension width,
                  CommodettoDimension height) {
  Screen *screen = self;
  screen->window = (CommodettoRectangleRecord){x, y, width, height};
  screen->received = 0;
}

// A negative length allows the sending to go on in the background.
static void receive(PocoPixel *pixels, int byteLength, void *self) {
  Screen *screen = self;
  for (size_t at = 0; at < abs(byteLength) / sizeof *pixels; at++, screen->received++) {
    int x = screen->window.x + screen->received % screen->window.w;
    int y = screen->window.y + screen->received / screen->window.w;
    screen->pixels[y * screen->width + x] = pixels[at];
  }
}

static void end(void *self) {}

static const PixelsOutDispatchRecord dispatch = {.doBegin = begin, .doSend = receive, .doEnd = end};

void quadcade_screen_destructor(void *screen) { free(screen); }

// Takes the width and the height, and gives the pixels' bytes.
void quadcade_screen_open(xsMachine *the) {
  int width = xsmcToInteger(xsArg(0)), bytes = width * xsmcToInteger(xsArg(1)) * sizeof(PocoPixel);
  Screen *screen = malloc(sizeof *screen + bytes);
  xsmcSetHostData(xsThis, screen);
  screen->dispatch = &dispatch;
  screen->width = width;
  // None of the console's colours, so that a pixel that was never sent shows in the checksum.
  memset(screen->pixels, 0x12, bytes);
  xsResult = xsNewHostObject(NULL);
  xsmcSetHostBuffer(xsResult, screen->pixels, bytes);
}

void quadcade_screen_pixel_format(xsMachine *the) { xsmcSetInteger(xsResult, kCommodettoBitmapFormat); }
