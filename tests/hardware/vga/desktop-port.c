// Takes the place of vga-port.c on a desktop. At exit it gives two frames on stdout, and JSON on stderr.
#include <stdio.h>
#include <stdlib.h>

#include "dma.h"
#include "vga-port.h"

static const Vga *started;

static void sendTwoFrames(void) { dmaRun(started, 2L * 800 * 525 * started->width / VGA_WIDTH, 0); }

void *vgaPortAllocate(size_t bytes, VgaMemory memory) { return dmaAllocate(bytes, memory); }

const char *vgaPortStart(Vga *vga, const int pins[VGA_BITS]) {
  fprintf(stderr, "{\"byteHz\": %d, \"pins\": [", VGA_SOURCE_HZ / vgaClockDivider(vga));
  for (int bit = 0; bit < VGA_BITS; bit++) fprintf(stderr, "%d%s", pins[bit], bit + 1 < VGA_BITS ? ", " : "]}\n");
  started = vga;
  atexit(sendTwoFrames);
  return NULL;
}

void vgaPortStop(void) {}
