#include "dma.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_BLOCKS = 1024, MAX_DESCRIPTOR_BYTES = 4092 };

static struct {
  uintptr_t start, end;
} dmaBlocks[MAX_BLOCKS];
static int dmaBlockCount;
size_t dmaMemoryLimit = SIZE_MAX, dmaMemoryUsed[2];

static const VgaDescriptor *descriptor, *lastFinished;
static uint32_t offset;
static long bytesToInterrupt = -1;
long dmaInterrupts;

static void require(bool condition, const char *fault) {
  if (condition) return;
  fprintf(stderr, "%s\n", fault);
  exit(1);
}

void *dmaAllocate(size_t bytes, VgaMemory memory) {
  if (dmaMemoryUsed[VGA_MEMORY_DMA] + dmaMemoryUsed[VGA_MEMORY_WORDS] + bytes > dmaMemoryLimit) return NULL;
  dmaMemoryUsed[memory] += bytes;
  uint8_t *block = malloc(bytes);
  for (size_t n = 0; n < bytes; n++) block[n] = (uint8_t)rand();
  if (memory == VGA_MEMORY_DMA) {
    dmaBlocks[dmaBlockCount].start = (uintptr_t)block;
    dmaBlocks[dmaBlockCount++].end = (uintptr_t)block + bytes;
  }
  return block;
}

static bool dmaCanRead(const void *pointer, size_t bytes) {
  uintptr_t start = (uintptr_t)pointer;
  for (int n = 0; n < dmaBlockCount; n++) {
    if (start >= dmaBlocks[n].start && start + bytes <= dmaBlocks[n].end) return start % 4 == 0;
  }
  return false;
}

static uint32_t lengthOf(const VgaDescriptor *link) { return link->flags >> 12 & 0xfff; }

static void follow(const VgaDescriptor *link) {
  require(dmaCanRead(link, sizeof *link), "a descriptor is misaligned or outside DMA memory");
  uint32_t size = link->flags & 0xfff, length = lengthOf(link);
  require(link->flags >> 31, "DMA does not own a descriptor");
  require((link->flags >> 24 & 0x3f) == 0, "a descriptor sets reserved bits");
  require(length > 0 && length <= size && size <= MAX_DESCRIPTOR_BYTES, "a descriptor's length is out of range");
  require(length % 4 == 0 && size % 4 == 0, "a descriptor's length is not whole words");
  require(dmaCanRead(link->bytes, size), "a buffer is misaligned or outside DMA memory");
  descriptor = link;
  offset = 0;
}

void dmaRun(const Vga *vga, long bytes, long latency) {
  if (!descriptor) follow(vga->chain);
  for (long sent = 0; sent < bytes; sent += 4) {
    const uint8_t *word = descriptor->bytes + offset;
    fwrite((uint8_t[]){word[2], word[3], word[0], word[1]}, 1, 4, stdout);

    offset += 4;
    if (offset == lengthOf(descriptor)) {
      if (descriptor->flags >> 30 & 1) {
        lastFinished = descriptor;
        if (bytesToInterrupt < 0) bytesToInterrupt = latency;
      }
      follow(descriptor->next);
    }
    if (bytesToInterrupt >= 0 && (bytesToInterrupt -= 4) < 0) {
      vgaRefill(vga, lastFinished);
      dmaInterrupts++;
    }
  }
}
