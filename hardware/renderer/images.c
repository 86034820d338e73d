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
  // How many display pixels into the image it starts.
  int across, down;
  const uint8_t *colours;
  int clear;
} Patch;

// The table is good until the next call.
QC_NO_INLINE void setTint(Patch *patch, const QcImage *image, int tint) {
  static uint8_t tinted[QC_MAX_COLOURS], firstRelease[QC_MAX_COLOURS];
  if (image->slots) {
    patch->colours = memcpy(tinted, image->slots, 1u << (image->packing & QC_PACKING_BITS));
    tinted[patch->clear + 1] = (uint8_t)tint;
    return;
  }
  if (!firstRelease[1]) {
    for (int slot = 0; slot < QC_MAX_COLOURS; slot++) firstRelease[slot] = slot % QC_CONSOLE_COLOURS;
  }
  firstRelease[FIRST_TINT] = (uint8_t)tint;
  patch->colours = firstRelease;
  patch->clear = FIRST_CLEAR;
}

QC_INLINE void setColours(Patch *patch, const QcImage *image, int tint) {
  patch->colours = image->slots;
  patch->clear = image->packing & QC_HAS_CLEAR ? 0 : NO_SLOT;
  if (image->packing & QC_HAS_TINT) setTint(patch, image, tint);
}

// Copies `count` pixels of each row. They start `shift` bits into a byte, and then do not leave it.
// The last three arguments are constants, so each use is a loop of its own, with nothing in it but a row's pixels.
QC_INLINE void copyColumns(const Patch *patch, uint8_t *out, const uint8_t *source, int rowBytes, int shift,
                           const int count, const int bits, const bool mayBeClear) {
  const uint8_t *const colours = patch->colours, first = colours[0];
  const size_t clear = bits == 8 ? (size_t)patch->clear : 0;
  const int stride = patch->stride, perByte = qcMin(count, 8 / bits);
  for (const uint8_t *const last = out + (patch->height - 1) * stride;; out += stride, source += rowBytes) {
#pragma GCC unroll 8
    for (int at = 0; at < count; at += perByte) {
      size_t byte = source[at * bits / 8];
      if (count * bits < 8) byte = byte >> shift & ((1u << count * bits) - 1);
      // Slot 0 is clear, or else the commonest colour.
      if (perByte == 4 && byte == 0) {
        if (!mayBeClear) memset(out + at, first, (size_t)perByte);
        continue;
      }
#pragma GCC unroll 8
      for (int part = 0; part < perByte; part++) {
        const size_t slot = part + 1 < perByte ? byte >> part * bits & ((1u << bits) - 1) : byte >> part * bits;
        if (!mayBeClear || __builtin_expect(slot != clear, 1)) out[at + part] = colours[slot];
      }
    }
    if (out == last) return;
  }
}

// Most patches are a few pixels wide, so the ragged ends are worked out once, and not in each row.
QC_INLINE void copyRows(const Patch *patch, const uint8_t *row, int rowBytes, const int bits, const bool mayBeClear) {
  uint8_t *out = patch->out;
  int bit = patch->across * bits;
  for (int left = patch->width, count; left > 0; left -= count, out += count, bit += count * bits) {
    const int shift = bit & 7, room = shift ? qcMin(left, (int)((unsigned)(8 - shift) / (unsigned)bits)) : left;
#define COPY(pixels) copyColumns(patch, out, row + (bit >> 3), rowBytes, shift, pixels, bits, mayBeClear), count = pixels
    if (room >= 8) COPY(8);
    else if (room >= 4) COPY(4);
    else if (room >= 2) COPY(2);
    else COPY(1);
#undef COPY
  }
}

// Each in a function of its own, where the loop has all the chip's 16 registers.
#define COPIER(name, bits, clear) \
  static void name(const Patch *patch, const uint8_t *row, int rowBytes) { copyRows(patch, row, rowBytes, bits, clear); }
COPIER(copySolid2, 2, false)
COPIER(copySolid4, 4, false)
COPIER(copySolid8, 8, false)
COPIER(copyClear2, 2, true)
COPIER(copyClear4, 4, true)
COPIER(copyClear8, 8, true)

// One or two colours: a fill, unless the first is clear, and then the pixels of the second. It repeats every `period`.
QC_INLINE void repeatMask(const Patch *patch, const uint8_t *row, int rowBytes, int period) {
  const int stride = patch->stride, down = (patch->height - 1) * stride;
  if (patch->clear == NO_SLOT) qcFillRows(patch->out, patch->width, patch->height, stride, patch->colours[0]);
  if (rowBytes == 0) return;
  const uint8_t colour = patch->colours[1];
  uint8_t *first = patch->out;
  for (int column = patch->across, left = patch->width; left > 0;) {
    const int skipped = column & 7, count = qcMin(qcMin(8 - skipped, left), period - column);
    const unsigned shown = ((1u << count) - 1) << skipped;
    const uint8_t *source = row + (column >> 3);
    for (uint8_t *out = first;; out += stride, source += rowBytes) {
      for (unsigned set = *source & shown; __builtin_expect(set != 0, 0); set &= set - 1)
        out[qcFirstOf(set) - skipped] = colour;
      if (out == first + down) break;
    }
    first += count, left -= count;
    column = column + count == period ? 0 : column + count;
  }
}

static void copyMask(const Patch *patch, const uint8_t *row, int rowBytes) { repeatMask(patch, row, rowBytes, UINT8_MAX); }

// By a `packing`, less its tint.
static void (*const COPIERS[QC_HAS_TINT])(const Patch *, const uint8_t *, int) = {
    copyMask, copyMask, copySolid2, [4] = copySolid4, [8] = copySolid8,
    [QC_HAS_CLEAR] = copyMask, copyMask, copyClear2, [QC_HAS_CLEAR | 4] = copyClear4, [QC_HAS_CLEAR | 8] = copyClear8,
};

// A way through an image's rows, counted in bits, so that one loop serves every flip and every width of slot.
typedef struct {
  const uint8_t *rows;
  int bit, across, down, mask;
} Walk;

QC_INLINE int slotAt(const uint8_t *rows, int bit, int mask) { return rows[bit >> 3] >> (bit & 7) & mask; }

// The first pixel shows `repeats` times, and each later one `size` times.
QC_NO_INLINE void walkRow(const Patch *patch, uint8_t *out, const Walk *walk, int size, int repeats) {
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

static void walkRows(const Patch *patch, Walk walk, int size) {
  int across = patch->across, down = patch->down, repeats = size, rowRepeats = size;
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

// False if none of the rectangle lies on the canvas.
QC_INLINE bool clip(Patch *patch, const QcCanvas *canvas, int x, int y, int width, int height) {
  const int left = qcMax(x, canvas->left), top = qcMax(y, canvas->top);
  patch->across = left - x;
  patch->down = top - y;
  if ((patch->width = qcMin(x + width, canvas->right) - left) <= 0) return false;
  if ((patch->height = qcMin(y + height, canvas->bottom) - top) <= 0) return false;
  patch->out = qcPixelAt(canvas, left, top);
  patch->stride = canvas->stride;
  return true;
}

void qcCopyImage(const QcCanvas *canvas, const QcImage *image, int x, int y, int tint) {
  Patch patch;
  if (!clip(&patch, canvas, x + image->left, y + image->top, image->width, image->height)) return;
  setColours(&patch, image, tint);
  const uint8_t *row = image->rows + patch.down * image->rowBytes;
  COPIERS[image->packing % QC_HAS_TINT](&patch, row, image->rowBytes);
}

void qcRepeatImage(const QcCanvas *canvas, const QcImage *image, int x, int y, int width) {
  Patch patch;
  if (!clip(&patch, canvas, x, y, width, image->height)) return;
  patch.colours = image->slots;
  patch.clear = NO_SLOT;
  patch.across %= image->width;
  repeatMask(&patch, image->rows + patch.down * image->rowBytes, image->rowBytes, image->width);
}

void qcPaintImage(const QcCanvas *canvas, const QcImage *image, int x, int y, unsigned flips, int size, int tint) {
  const int bits = image->packing & QC_PACKING_BITS;
  int left = image->left, top = image->top, width = image->width, height = image->height;
  Walk walk = {image->rows, 0, bits, 8 * image->rowBytes, (1 << bits) - 1};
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
  Patch patch;
  if (!clip(&patch, canvas, x + left * size, y + top * size, width * size, height * size)) return;
  setColours(&patch, image, tint);
  if (bits == 0 || (size == 1 && walk.across == bits && !diagonal))
    COPIERS[image->packing % QC_HAS_TINT](&patch, image->rows + ((walk.bit + patch.down * walk.down) >> 3), walk.down >> 3);
  else walkRows(&patch, walk, size);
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
