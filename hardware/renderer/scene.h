// The scene and its art as they lie in memory. src/graphics/scene-format.ts and art.ts define these layouts.
#ifndef QUADCADE_SCENE_H
#define QUADCADE_SCENE_H

#include <stddef.h>
#include <stdint.h>

enum {
  QC_SCREEN_WIDTH = 640,
  QC_SCREEN_HEIGHT = 480,
  QC_MAX_NODES = 768,
  QC_POOL_BYTES = 2048,
  QC_COLOURS = 16,
  QC_FULL_DIM = 4,
  QC_MAX_ZOOM = 127,
};

enum { QC_NONE, QC_BOX, QC_BAR, QC_SPRITE, QC_TEXT, QC_TILES, QC_KIND_MASK = 7 };
enum { QC_HIDDEN = 8, QC_ATTACHED = 16 };

// As words, two nodes compare in a few instructions.
typedef union {
  struct {
    int16_t kind, x, y, width, height, colour, data, style;
  };
  uint32_t words[4];
} QcNode;

// A cartridge writes all of this, so only the sizes of the three buffers are trusted.
typedef struct {
  const QcNode *nodes;
  const uint8_t *pool;
  const uint8_t *art;
  size_t nodeBytes, poolBytes, artBytes;
  int count;
  int dim;
} QcScene;

enum { QC_FONT_COLUMNS = 5, QC_FONT_ADVANCE = 6, QC_FONT_ROWS = 8 };
enum { QC_ART_SCALE = 2, QC_ART_STAMP = 1016, QC_ART_IMAGE_COUNT = 1020, QC_ART_DIRECTORY = 1024 };
enum { QC_PIXEL_TINT = 16, QC_PIXEL_CLEAR };

typedef struct {
  uint8_t left, top, width, height;
  uint8_t start[4];
} QcImage;

// Art need not be aligned, so its numbers are read by the byte.
static inline uint32_t qcRead32(const uint8_t *bytes) {
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// Null unless the entry and all its pixels lie within the art.
static inline const QcImage *qcImage(const QcScene *scene, unsigned number) {
  const uint8_t *art = scene->art;
  if (QC_ART_DIRECTORY + (number + 1) * sizeof(QcImage) > scene->artBytes) return NULL;
  if (number >= (unsigned)(art[QC_ART_IMAGE_COUNT] | art[QC_ART_IMAGE_COUNT + 1] << 8)) return NULL;
  const QcImage *image = (const QcImage *)(art + QC_ART_DIRECTORY) + number;
  uint32_t start = qcRead32(image->start);
  return start <= scene->artBytes && (size_t)(image->width * image->height) <= scene->artBytes - start ? image : NULL;
}

// Null unless the glyph's rows lie within the art.
static inline const uint8_t *qcGlyph(const QcScene *scene, unsigned glyph) {
  size_t offset = glyph * QC_FONT_ROWS;
  if (offset < QC_ART_STAMP) return offset + QC_FONT_ROWS <= scene->artBytes ? scene->art + offset : NULL;
  size_t fromEnd = offset - QC_ART_STAMP + QC_FONT_ROWS;
  return fromEnd <= scene->artBytes ? scene->art + scene->artBytes - fromEnd : NULL;
}

#endif
