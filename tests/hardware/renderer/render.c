// Shows each scene of standard input with the C renderer, and writes the whole picture and the regions that were sent.
// Usage: render WIDTH GAMUT
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "renderer.h"

static QcRenderer renderer;
static uint8_t picture[QC_SCREEN_WIDTH * QC_SCREEN_HEIGHT * 2];
static QcRegion regions[INT16_MAX];
static int32_t regionCount;
static int width, pixelBytes;

// Buffers have their exact sizes, so that the address sanitizer sees any overrun.
static void *readExactly(int32_t size) {
  void *bytes = malloc((size_t)size);
  if (fread(bytes, 1, (size_t)size, stdin) != (size_t)size) exit(1);
  return bytes;
}

static void receive(void *self, const QcRegion *region, int top, int rows, void *pixels) {
  (void)self;
  if (top == region->top) regions[regionCount++] = *region;
  const int rowBytes = (region->right - region->left) * pixelBytes;
  for (int row = 0; row < rows; row++)
    memcpy(picture + ((top + row) * width + region->left) * pixelBytes, (uint8_t *)pixels + row * rowBytes, (size_t)rowBytes);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const QcGamut gamut = (QcGamut)atoi(argv[2]);
  width = atoi(argv[1]);
  pixelBytes = gamut == QC_RGB565 ? 2 : 1;
  void *buffer = malloc((size_t)(2 * QC_BUFFER_PIXELS * pixelBytes));
  qcRendererInit(&renderer, &(QcDisplay){width, gamut, QC_REGION_COST, buffer, NULL, receive});

  struct { int32_t count, dim, sizes[4]; } header;
  while (fread(&header, sizeof header, 1, stdin) == 1) {
    const int32_t *sizes = header.sizes;
    void *parts[4];
    for (int at = 0; at < 4; at++) parts[at] = readExactly(sizes[at]);
    regionCount = 0;
    qcRendererShow(&renderer, &(QcScene){parts[0], parts[1], parts[2], parts[3], (size_t)sizes[0], (size_t)sizes[1],
                                         (size_t)sizes[2], (size_t)sizes[3], header.count, header.dim});
    fwrite(picture, (size_t)pixelBytes, (size_t)(width * width * 3 / 4), stdout);
    fwrite(&regionCount, sizeof regionCount, 1, stdout);
    fwrite(regions, sizeof(QcRegion), (size_t)regionCount, stdout);
    for (int at = 0; at < 4; at++) free(parts[at]);
  }
  qcRendererFree(&renderer);
  free(buffer);
  return 0;
}
