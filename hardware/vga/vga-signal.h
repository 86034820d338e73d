// A 640×480, 60 Hz VGA signal as a ring of DMA descriptors, and the picture that it carries. Portable C.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What each bit of a byte on the wire drives. A colour has two bits, the low one first.
enum { VGA_RED_BIT = 0, VGA_GREEN_BIT = 2, VGA_BLUE_BIT = 4, VGA_HSYNC_BIT = 6, VGA_VSYNC_BIT = 7, VGA_BITS = 8 };

enum {
  VGA_WIDTH = 640,
  VGA_HEIGHT = 480,
  VGA_COLOURS = 16,
  VGA_SOURCE_HZ = 2 * 25175000, // twice the pixel clock, because I2S divides its source by at least 2
};

// One link of the DMA chain, laid out as the ESP32 reads it.
typedef struct VgaDescriptor {
  uint32_t flags;
  const uint8_t *bytes;
  const struct VgaDescriptor *next;
} VgaDescriptor;

typedef enum {
  VGA_MEMORY_DMA,   // internal data RAM
  VGA_MEMORY_WORDS, // any internal RAM: it is touched only 32 bits at a time, so instruction RAM will do
} VgaMemory;

// Gives word-aligned memory for free() to release, or NULL.
typedef void *VgaAllocate(size_t bytes, VgaMemory memory);

typedef struct {
  int width, height;
  bool doubled; // 320×240, sent straight from its rows. Otherwise 640×480, sent through `ring`.

  VgaDescriptor *chain;
  uint8_t *blankLine, *vsyncLine;
  uint8_t *ring;

  volatile uint32_t *rows[VGA_HEIGHT]; // wire bytes when doubled; otherwise 4-bit palette indexes, lowest first
  uint8_t codeOfRgb332[256];         // what a row holds for each colour
  uint16_t wireOfPair[256];          // two palette indexes as two wire bytes

  int left, right, x, y; // the region being written, and the next pixel in it
} Vga;

// A black picture, 320 or 640 wide, or NULL when memory runs out. The palette is 0xRRGGBB.
Vga *vgaCreate(int width, const uint32_t palette[VGA_COLOURS], VgaAllocate *allocate);
void vgaDestroy(Vga *vga);

// One byte leaves at VGA_SOURCE_HZ over this.
int vgaClockDivider(const Vga *vga);

// Starts a region, which must lie within the picture. vgaWrite fills it in reading order, in pieces of any size.
void vgaBegin(Vga *vga, int x, int y, int width);
void vgaWrite(Vga *vga, const uint8_t *rgb332, int count);

// The work of the end-of-frame interrupt, given the descriptor that raised it. A doubled picture raises none.
void vgaRefill(const Vga *vga, const VgaDescriptor *finished);
