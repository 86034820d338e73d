// Unpacks images onto a canvas. A scroll passes every pixel of the display through here.
#include "for-speed.h"

#include <string.h>

#include "paint.h"
#include "turns.h"

enum { NO_SLOT = -1, FIRST_TINT = 16, FIRST_CLEAR };

// The part of an image that lies on the canvas, and the palette index for each of its slots.
typedef struct {
  uint8_t *out;
  int stride, width, height;
  const uint8_t *colours;
  int clear;
} Patch;

// The table is good until the next call.
QC_INLINE void setColours(Patch *patch, const QcImage *image, int tint) {
  static uint8_t tinted[QC_MAX_COLOURS], firstRelease[QC_MAX_COLOURS];
  patch->colours = image->slots;
  patch->clear = image->packing & QC_HAS_CLEAR ? 0 : NO_SLOT;
  if (!image->slots) {
    if (!firstRelease[1]) {
      for (int slot = 0; slot < QC_MAX_COLOURS; slot++) firstRelease[slot] = slot % QC_CONSOLE_COLOURS;
    }
    firstRelease[FIRST_TINT] = (uint8_t)tint;
    patch->colours = firstRelease;
    patch->clear = FIRST_CLEAR;
  } else if (image->packing & QC_HAS_TINT) {
    memcpy(tinted, image->slots, 1u << (image->packing & QC_PACKING_BITS));
    tinted[patch->clear + 1] = (uint8_t)tint;
    patch->colours = tinted;
  }
}

// `bits` and `mayBeClear` are constants, so each use is a loop of its own, with a byte's slots unrolled.
QC_INLINE void copyRows(const Patch *patch, const uint8_t *row, int rowBytes, int column, const int bits,
                        const bool mayBeClear) {
  const unsigned perByte = 8 / (unsigned)bits, mask = (1u << bits) - 1, clear = bits == 8 ? (unsigned)patch->clear : 0;
  const uint8_t *const colours = patch->colours;
  const unsigned skipped = (unsigned)column % perByte, width = (unsigned)patch->width;
  const unsigned head = skipped ? (unsigned)qcMin((int)(perByte - skipped), (int)width) : 0;
  const unsigned whole = (width - head) / perByte, tail = (width - head) % perByte;
  const int stride = patch->stride;
  uint8_t *first = patch->out;
  row += (unsigned)column / perByte;
#define PLOT(at, slot)                                                                                                 \
  do {                                                                                                                 \
    if (!mayBeClear || (slot) != clear) out[at] = colours[slot];                                                       \
  } while (0)
#define PLOT_PART(at) if (perByte > at) PLOT(at, byte >> at * bits % 8 & mask)
  for (int rows = patch->height;; first += stride, row += rowBytes) {
    const uint8_t *source = row;
    uint8_t *out = first;
    if (head) {
      unsigned byte = (unsigned)*source++ >> skipped * (unsigned)bits;
      for (const uint8_t *end = out + head; out != end; out++, byte >>= bits) PLOT(0, byte & mask);
    }
    for (const uint8_t *end = source + whole; source != end; out += perByte) {
      const unsigned byte = *source++;
      if (mayBeClear && bits < 4 && byte == 0) continue;
      PLOT_PART(0);
      PLOT_PART(1);
      PLOT_PART(2);
      PLOT_PART(3);
      PLOT_PART(4);
      PLOT_PART(5);
      PLOT_PART(6);
      PLOT_PART(7);
    }
    if (tail) {
      unsigned byte = *source;
      for (const uint8_t *end = out + tail; out != end; out++, byte >>= bits) PLOT(0, byte & mask);
    }
    if (--rows == 0) return;
  }
#undef PLOT_PART
#undef PLOT
}

// Each in a function of its own, where the loop has all the chip's 16 registers.
#define COPIER(name, bits, mayBeClear)                                                                                 \
  static void name(const Patch *patch, const uint8_t *row, int rowBytes, int column) {                                 \
    copyRows(patch, row, rowBytes, column, bits, mayBeClear);                                                          \
  }
COPIER(copySolid1, 1, false)
COPIER(copySolid2, 2, false)
COPIER(copySolid4, 4, false)
COPIER(copySolid8, 8, false)
COPIER(copyClear1, 1, true)
COPIER(copyClear2, 2, true)
COPIER(copyClear4, 4, true)
COPIER(copyClear8, 8, true)

// By whether a slot is clear, and by its bits.
static void (*const COPIERS[2][9])(const Patch *, const uint8_t *, int, int) = {
    {[1] = copySolid1, [2] = copySolid2, [4] = copySolid4, [8] = copySolid8},
    {[1] = copyClear1, [2] = copyClear2, [4] = copyClear4, [8] = copyClear8},
};

// A way through an image's rows, counted in bits, so that one loop serves every flip and every width of slot.
typedef struct {
  const uint8_t *rows;
  int bit, across, down, mask;
} Walk;

QC_INLINE int slotAt(const uint8_t *rows, int bit, int mask) { return rows[bit >> 3] >> (bit & 7) & mask; }

// The first pixel shows `repeats` times, and each later one `size` times.
__attribute__((noinline)) static void walkRow(const Patch *patch, uint8_t *out, const Walk *walk, int size, int repeats) {
  const uint8_t *const rows = walk->rows, *const colours = patch->colours, *const end = out + patch->width;
  const int step = walk->across, mask = walk->mask, clear = patch->clear;
  int bit = walk->bit;
  if (size == 1) {
    for (; out != end; out++, bit += step) {
      const int slot = slotAt(rows, bit, mask);
      if (slot != clear) *out = colours[slot];
    }
  }
  while (out != end) {
    if (size == 2 && repeats == 2) {
      for (const uint8_t *const pairs = end - ((end - out) & 1); out != pairs; out += 2, bit += step) {
        const int slot = slotAt(rows, bit, mask);
        if (slot != clear) out[0] = out[1] = colours[slot];
      }
      if (out == end) return;
    }
    const int slot = slotAt(rows, bit, mask), run = qcMin(repeats, (int)(end - out));
    if (slot != clear) memset(out, colours[slot], (size_t)run);
    out += run;
    bit += step;
    repeats = size;
  }
}

// The patch starts `across` and `down` display pixels into the image.
static void walkRows(const Patch *patch, Walk walk, int size, int across, int down) {
  int repeats = size, rowRepeats = size;
  if (size > 1) {
    repeats -= across % size;
    rowRepeats -= down % size;
    across /= size;
    down /= size;
  }
  walk.bit += across * walk.across + down * walk.down;
  for (int row = 0, last = -1; row < patch->height; row++) {
    uint8_t *out = patch->out + row * patch->stride;
    if (last == walk.bit && patch->clear == NO_SLOT) memcpy(out, out - patch->stride, (size_t)patch->width);
    else walkRow(patch, out, &walk, size, repeats);
    last = walk.bit;
    if (--rowRepeats > 0) continue;
    rowRepeats = size;
    walk.bit += walk.down;
  }
}

void qcPaintImage(const QcCanvas *canvas, const QcImage *image, int x, int y, unsigned flips, int size, int tint) {
  const int bits = image->packing & QC_PACKING_BITS;
  int left = image->left, top = image->top, width = image->width, height = image->height;
  Walk walk = {image->rows, 0, bits, 8 * image->rowBytes, (1 << bits) - 1};
  if (flips & ~(unsigned)QC_CELL_IMAGE) {
    const bool diagonal = flips & QC_CELL_DIAGONAL;
    if (diagonal) {
      left = image->top, top = image->left, width = image->height, height = image->width;
      walk.across = walk.down, walk.down = bits;
    }
    if (flips & QC_CELL_FLIP_X) {
      left = (diagonal ? image->fullHeight : image->fullWidth) - left - width;
      walk.bit += (width - 1) * walk.across;
      walk.across = -walk.across;
    }
    if (flips & QC_CELL_FLIP_Y) {
      top = (diagonal ? image->fullWidth : image->fullHeight) - top - height;
      walk.bit += (height - 1) * walk.down;
      walk.down = -walk.down;
    }
  }
  x += left * size;
  y += top * size;
  left = qcMax(x, canvas->left);
  top = qcMax(y, canvas->top);
  Patch patch;
  patch.width = qcMin(x + width * size, canvas->right) - left;
  patch.height = qcMin(y + height * size, canvas->bottom) - top;
  if (patch.width <= 0 || patch.height <= 0) return;
  patch.out = qcPixelAt(canvas, left, top);
  patch.stride = canvas->stride;
  setColours(&patch, image, tint);

  if (bits == 0) {
    if (patch.clear == NO_SLOT) qcFill(canvas, left, top, left + patch.width, top + patch.height, patch.colours[0]);
  } else if (size == 1 && !(flips & (QC_CELL_FLIP_X | QC_CELL_DIAGONAL))) {
    const uint8_t *row = image->rows + ((walk.bit + (top - y) * walk.down) >> 3);
    COPIERS[patch.clear != NO_SLOT][bits](&patch, row, walk.down >> 3, left - x);
  } else {
    walkRows(&patch, walk, size, left - x, top - y);
  }
}

void qcPaintTurned(const QcCanvas *canvas, const QcImage *image, const QcShape *shape, int dot) {
  const QcNode *node = &shape->node;
  const int zoom = node->style, cos = 4 * qcCosine(node->width) / zoom, sin = 4 * qcSine(node->width) / zoom;
  const int bits = image->packing & QC_PACKING_BITS, mask = (1 << bits) - 1, shift = dot - 1;
  // An image of one colour has no rows.
  const uint8_t *rows = bits ? image->rows : image->slots;
  // A flip turns `u` into `fullWidth - 1 - u`, which is `~u + fullWidth`.
  const int flipX = node->kind & QC_FLIP_X ? -1 : 0, flipY = node->kind & QC_FLIP_Y ? -1 : 0;
  const int left = (flipX & image->fullWidth) - image->left, top = (flipY & image->fullHeight) - image->top;
  Patch patch;
  setColours(&patch, image, node->colour);
  for (int y = canvas->top; y < canvas->bottom; y++) {
    const int down = 2 * ((y - shape->y) >> shift) + 1 - image->fullHeight * zoom;
    const int across = 2 * ((canvas->left - shape->x) >> shift) + 1 - image->fullWidth * zoom;
    int u = across * cos + down * sin + (image->fullWidth << 16);
    int v = down * cos - across * sin + (image->fullHeight << 16);
    uint8_t *out = qcPixelAt(canvas, canvas->left, y);
    for (int x = canvas->left - shape->x, end = canvas->right - shape->x; x < end; out++) {
      const int column = (u >> 17 ^ flipX) + left, row = (v >> 17 ^ flipY) + top;
      if ((unsigned)column < (unsigned)image->width && (unsigned)row < (unsigned)image->height) {
        const int slot = slotAt(rows + row * image->rowBytes, column * bits, mask);
        if (slot != patch.clear) *out = patch.colours[slot];
      }
      if (++x & shift) continue;
      u += 2 * cos;
      v -= 2 * sin;
    }
  }
}
