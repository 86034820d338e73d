// Stands in for the ESP32's heap, DMA engine, I2S port and interrupt, around the driver's portable half.
// It knows descriptors from Espressif's esp_rom_lldesc.h, not from the driver, and knows nothing of VGA timing.
//
//   chip WIDTH MEMORY_BYTES      requests on stdin, as 32-bit numbers; wire bytes on stdout; a JSON report on stderr
#include <stdio.h>
#include <stdlib.h>

#include "vga-signal.h"

enum { DRAW = 1, RUN = 2, MAX_BLOCKS = 1024, MAX_DESCRIPTOR_BYTES = 4092, NO_MEMORY_STATUS = 3 };

static struct {
  uintptr_t start, end;
} dmaBlocks[MAX_BLOCKS];
static int dmaBlockCount;
static size_t memoryLimit, used[2];

static const VgaDescriptor *descriptor, *lastFinished;
static uint32_t offset;
static long bytesToInterrupt = -1, interrupts;

static void require(bool condition, const char *fault) {
  if (condition) return;
  fprintf(stderr, "%s\n", fault);
  exit(1);
}

static void *allocate(size_t bytes, VgaMemory memory) {
  if (used[VGA_MEMORY_DMA] + used[VGA_MEMORY_WORDS] + bytes > memoryLimit) return NULL;
  used[memory] += bytes;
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

// The handler runs `latency` bytes after a descriptor asks for it, and sees only the latest that has asked.
static void run(const Vga *vga, long bytes, long latency) {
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
      interrupts++;
    }
  }
}

static int number(void) {
  int32_t value = 0;
  return fread(&value, sizeof value, 1, stdin) == 1 ? value : 0;
}

static void draw(Vga *vga) {
  int x = number(), y = number(), width = number(), count = number(), piece = number();
  uint8_t *pixels = malloc((size_t)count);
  require(fread(pixels, 1, (size_t)count, stdin) == (size_t)count, "the pixels are cut short");
  vgaBegin(vga, x, y, width);
  for (int at = 0; at < count; at += piece) vgaWrite(vga, pixels + at, count - at < piece ? count - at : piece);
  free(pixels);
}

int main(int argc, char **argv) {
  require(argc == 3, "usage: chip WIDTH MEMORY_BYTES");
  memoryLimit = (size_t)atol(argv[2]);
  uint32_t palette[VGA_COLOURS];
  for (int index = 0; index < VGA_COLOURS; index++) palette[index] = (uint32_t)number();

  Vga *vga = vgaCreate(atoi(argv[1]), palette, allocate);
  if (!vga) return NO_MEMORY_STATUS;
  follow(vga->chain);
  for (int request = number(); request; request = number()) {
    if (request == DRAW) draw(vga);
    if (request == RUN) {
      int bytes = number();
      run(vga, bytes, number());
    }
  }
  fprintf(stderr, "{\"byteHz\": %d, \"interrupts\": %ld, \"dmaBytes\": %zu, \"wordBytes\": %zu}\n",
          VGA_SOURCE_HZ / vgaClockDivider(vga), interrupts, used[VGA_MEMORY_DMA], used[VGA_MEMORY_WORDS]);
  vgaDestroy(vga);
  return 0;
}
