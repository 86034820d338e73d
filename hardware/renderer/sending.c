#include "for-speed.h"

#include "sending.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = 4, ROW_WORDS = QC_PANEL_WIDTH / WORD };
// The copy is taken only if this much is left for the drivers and for a growing scene.
enum { SPARE_BYTES = 16 * 1024 };

void qcForgetPicture(QcSender *sender) {
  for (int band = 0; band < QC_PANEL_BANDS; band++) {
    free(sender->shown[band]);
    sender->shown[band] = NULL;
  }
}

bool qcKeepPicture(QcSender *sender) {
  if (sender->display.width != QC_PANEL_WIDTH || sender->display.gamut != QC_RGB565) return false;
  // Volatile, or the compiler would drop a block that is never used.
  void *volatile spare = malloc(SPARE_BYTES);
  bool whole = spare;
  for (int band = 0; band < QC_PANEL_BANDS && whole; band++) whole = (sender->shown[band] = malloc(QC_SLAB_PIXELS));
  free(spare);
  if (!whole) qcForgetPicture(sender);
  return whole;
}

QC_INLINE uint8_t *shownAt(const QcSender *sender, int x, int y) {
  return sender->shown[(unsigned)y / QC_PANEL_BAND_ROWS] + (unsigned)y % QC_PANEL_BAND_ROWS * QC_PANEL_WIDTH + x;
}

// Every pixel sent passes through one of these, and by fours the loop's own upkeep all but goes.
#define INKER(name, Pixel, keeps)                                                                                      \
  __attribute__((noinline)) static void name(const uint16_t *inks, const uint8_t *index, int stride, int width,        \
                                             int rows, void *pixels, uint8_t *kept) {                                  \
    for (Pixel *out = pixels;; index += stride - width, kept += keeps ? QC_PANEL_WIDTH - width : 0) {                  \
      if (width & 1) {                                                                                                 \
        INK(Pixel, keeps, 0);                                                                                          \
        ADVANCE(keeps, 1);                                                                                             \
      }                                                                                                                \
      if (width & 2) {                                                                                                 \
        INK(Pixel, keeps, 0), INK(Pixel, keeps, 1);                                                                    \
        ADVANCE(keeps, 2);                                                                                             \
      }                                                                                                                \
      for (const uint8_t *end = index + (width & ~3); index != end; ADVANCE(keeps, 4))                                 \
        INK(Pixel, keeps, 0), INK(Pixel, keeps, 1), INK(Pixel, keeps, 2), INK(Pixel, keeps, 3);                        \
      if (--rows == 0) return;                                                                                         \
    }                                                                                                                  \
  }
#define INK(Pixel, keeps, at) out[at] = (Pixel)inks[keeps ? (kept[at] = index[at]) : index[at]]
#define ADVANCE(keeps, count) index += count, out += count, kept += keeps ? count : 0
INKER(inkAndKeep, uint16_t, true)
INKER(inkWords, uint16_t, false)
INKER(inkBytes, uint8_t, false)

void qcSendAll(QcSender *sender, const QcRegion *region, const uint8_t *indexes, int stride) {
  const QcDisplay *display = &sender->display;
  const int width = region->right - region->left, height = region->bottom - region->top;
  const int most = width * height <= QC_BUFFER_PIXELS ? height : QC_BUFFER_PIXELS / width;
  const int pixelBytes = display->gamut == QC_RGB565 ? 2 : 1;
  for (int top = region->top; top < region->bottom; top += most) {
    const int rows = qcMin(most, region->bottom - top);
    uint8_t *pixels = (uint8_t *)display->buffer + (sender->secondHalf ? QC_BUFFER_PIXELS * pixelBytes : 0);
    sender->secondHalf = !sender->secondHalf;
    const uint8_t *first = indexes + (top - region->top) * stride;
    if (!sender->shown[0]) (pixelBytes == 2 ? inkWords : inkBytes)(sender->inks, first, stride, width, rows, pixels, pixels);
    for (int done = 0, part; sender->shown[0] && done < rows; done += part) {
      part = qcMin(rows - done, QC_PANEL_BAND_ROWS - (top + done) % QC_PANEL_BAND_ROWS);
      inkAndKeep(sender->inks, first + done * stride, stride, width, part, pixels + 2 * done * width,
                 shownAt(sender, region->left, top + done));
    }
    display->send(display->self, region, top, rows, pixels);
  }
}

// For each column of words, the rows from its first change to its last. One with no change has a bottom of 0.
typedef struct {
  uint8_t top, bottom;
} Changed;

__attribute__((noinline)) static void findChanges(Changed *columns, const uint32_t *now, const uint32_t *before, int words,
                                                  int top, int bottom) {
#define COMPARE(at)                                                                                                    \
  if (__builtin_expect(now[at] != before[at], 0)) {                                                                    \
    if (!column[at].bottom) column[at].top = (uint8_t)y;                                                               \
    column[at].bottom = (uint8_t)(y + 1);                                                                              \
  }
  for (int y = top;; before += ROW_WORDS - words) {
    Changed *column = columns;
    for (const uint32_t *end = now + (words & ~7); now != end; now += 8, before += 8, column += 8) {
      COMPARE(0) COMPARE(1) COMPARE(2) COMPARE(3) COMPARE(4) COMPARE(5) COMPARE(6) COMPARE(7)
    }
    for (const uint32_t *end = now + (words & 7); now != end; now++, before++, column++) COMPARE(0)
    if (++y == bottom) return;
  }
#undef COMPARE
}

void qcSendChanges(QcSender *sender, const QcRegion *region, const uint32_t *indexes) {
  const int width = region->right - region->left, words = width / WORD;
  Changed columns[ROW_WORDS];
  memset(columns, 0, (size_t)words * sizeof *columns);
  findChanges(columns, indexes, (const uint32_t *)shownAt(sender, region->left, region->top), words, region->top,
              region->bottom);
  for (int at = 0; at < words;) {
    if (!columns[at++].bottom) continue;
    const int left = at - 1;
    int top = columns[left].top, bottom = columns[left].bottom, right = at;
    for (; at < words; at++) {
      const Changed column = columns[at];
      if (!column.bottom) continue;
      const int joinedTop = qcMin(top, column.top), joinedBottom = qcMax(bottom, column.bottom);
      const int waste = (at + 1 - left) * (joinedBottom - joinedTop) - (right - left) * (bottom - top) -
                        (column.bottom - column.top);
      if (waste * WORD > sender->display.regionCost) break;
      top = joinedTop, bottom = joinedBottom, right = at + 1;
    }
    const QcRegion part = qcRegion(region->left + left * WORD, top, region->left + right * WORD, bottom);
    qcSendAll(sender, &part, (const uint8_t *)(indexes + (top - region->top) * words + left), width);
  }
}
