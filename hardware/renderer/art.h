// Reads a game's art. The twin of src/graphics/art-format.ts, which describes it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The SDK compiles for size, which would make calls of these.
#define QC_INLINE static inline __attribute__((always_inline))
// For a loop that needs all the chip's 16 registers, and for a rare case that would take them from a common one.
#define QC_NO_INLINE static __attribute__((noinline))

enum { QC_FONT_COLUMNS = 5, QC_FONT_ADVANCE = 6, QC_FONT_ROWS = 8 };
enum { QC_ART_SCALE = 2, QC_ART_STAMP = 1016, QC_ART_IMAGE_COUNT = 1020 };
enum { QC_ART_FORMAT = 1022, QC_ART_COLOUR_COUNT, QC_ART_DIRECTORY };
enum { QC_PACKING_BITS = 15, QC_HAS_CLEAR = 16, QC_HAS_TINT = 32 };
enum { QC_CELL_IMAGE = 0x1fff, QC_CELL_DIAGONAL = 0x2000, QC_CELL_FLIP_Y = 0x4000, QC_CELL_FLIP_X = 0x8000 };

// The first release's entries end at `packing`.
typedef struct {
  uint8_t left, top, width, height, start[3], packing, fullWidth, fullHeight;
  int8_t offsetX, offsetY;
} QcEntry;
enum { QC_FIRST_ENTRY_BYTES = 8 };

typedef struct {
  const uint8_t *bytes;
  size_t size;
  unsigned count;
  bool packed;
} QcArt;

typedef struct {
  uint8_t left, top, width, height, packing, rowBytes;
  int8_t offsetX, offsetY;
  uint16_t fullWidth, fullHeight, number;
  // The width and the height, a byte each, of the cell that holds all of it and needs no offset; or 0.
  uint16_t fitsCell;
  // `slots` is null in the first release's art.
  const uint8_t *slots, *rows;
} QcImage;

// Art need not be aligned, so its numbers are read by the byte.
QC_INLINE unsigned qcRead16(const uint8_t *bytes) { return (unsigned)(bytes[0] | bytes[1] << 8); }
QC_INLINE uint32_t qcRead32(const uint8_t *bytes) { return qcRead16(bytes) | (uint32_t)qcRead16(bytes + 2) << 16; }

QC_INLINE QcArt qcArt(const uint8_t *bytes, size_t size) {
  if (size < QC_ART_DIRECTORY) return (QcArt){bytes, size, 0, false};
  return (QcArt){bytes, size, qcRead16(bytes + QC_ART_IMAGE_COUNT), bytes[QC_ART_FORMAT] != 0};
}

// False unless the entry and all its pixels lie within the art.
QC_INLINE bool qcImage(QcImage *image, const QcArt *art, int number) {
  if ((unsigned)number >= art->count) return false;
  const size_t entryBytes = art->packed ? sizeof(QcEntry) : QC_FIRST_ENTRY_BYTES;
  const size_t at = QC_ART_DIRECTORY + (unsigned)number * entryBytes;
  if (at + entryBytes > art->size) return false;
  const uint8_t *entry = art->bytes + at;
#define QC_PART(name) entry[offsetof(QcEntry, name)]
  size_t rows = qcRead16(&QC_PART(start)) | (size_t)(&QC_PART(start))[2] << 16;
  image->left = QC_PART(left), image->top = QC_PART(top), image->width = QC_PART(width), image->height = QC_PART(height);
  if (art->packed) {
    const int bits = (image->packing = QC_PART(packing)) & QC_PACKING_BITS;
    if (bits & (bits - 1) || rows + 1 + (1u << bits) > art->size) return false;
    image->fullWidth = QC_PART(fullWidth);
    image->fullHeight = QC_PART(fullHeight);
    image->offsetX = (int8_t)QC_PART(offsetX);
    image->offsetY = (int8_t)QC_PART(offsetY);
    image->rowBytes = (image->width * bits + 7) >> 3;
    image->slots = art->bytes + rows + 1;
    rows += 2u + art->bytes[rows];
  } else {
    image->slots = NULL;
    image->packing = 8 | QC_HAS_CLEAR | QC_HAS_TINT;
    image->offsetX = image->offsetY = 0;
    image->fullWidth = image->left + image->width;
    image->fullHeight = image->top + image->height;
    image->rowBytes = image->width;
  }
#undef QC_PART
  if (rows + (size_t)(image->rowBytes * image->height) > art->size) return false;
  image->number = (uint16_t)number;
  image->rows = art->bytes + rows;
  return true;
}

// Null unless the glyph's rows lie within the art.
QC_INLINE const uint8_t *qcGlyph(const QcArt *art, unsigned glyph) {
  size_t offset = glyph * QC_FONT_ROWS;
  if (offset < QC_ART_STAMP) return offset + QC_FONT_ROWS <= art->size ? art->bytes + offset : NULL;
  size_t fromEnd = offset - QC_ART_STAMP + QC_FONT_ROWS;
  return fromEnd <= art->size ? art->bytes + art->size - fromEnd : NULL;
}
