// Usage: chip WIDTH MEMORY_BYTES
// Takes the palette and then requests on stdin, as 32-bit numbers. Gives wire bytes on stdout and JSON on stderr.
#include <stdio.h>
#include <stdlib.h>

#include "dma.h"

enum { DRAW = 1, RUN = 2, NO_MEMORY_STATUS = 3 };

static int number(void) {
  int32_t value = 0;
  return fread(&value, sizeof value, 1, stdin) == 1 ? value : 0;
}

static void draw(Vga *vga) {
  int x = number(), y = number(), width = number(), count = number(), piece = number();
  uint8_t *pixels = malloc((size_t)count);
  if (fread(pixels, 1, (size_t)count, stdin) != (size_t)count) abort();
  vgaBegin(vga, x, y, width);
  for (int at = 0; at < count; at += piece) vgaWrite(vga, pixels + at, count - at < piece ? count - at : piece);
  free(pixels);
}

int main(int argc, char **argv) {
  if (argc != 3) abort();
  dmaMemoryLimit = (size_t)atol(argv[2]);
  uint32_t palette[VGA_COLOURS];
  for (int index = 0; index < VGA_COLOURS; index++) palette[index] = (uint32_t)number();

  Vga *vga = vgaCreate(atoi(argv[1]), palette, dmaAllocate);
  if (!vga) return NO_MEMORY_STATUS;
  for (int request = number(); request; request = number()) {
    if (request == DRAW) draw(vga);
    if (request == RUN) {
      int bytes = number();
      dmaRun(vga, bytes, number());
    }
  }
  fprintf(stderr, "{\"byteHz\": %d, \"interrupts\": %ld, \"dmaBytes\": %zu, \"wordBytes\": %zu}\n",
          VGA_SOURCE_HZ / vgaClockDivider(vga), dmaInterrupts, dmaMemoryUsed[VGA_MEMORY_DMA],
          dmaMemoryUsed[VGA_MEMORY_WORDS]);
  vgaDestroy(vga);
  return 0;
}
