#include "for-speed.h"

#include "sending.h"

#include <stdlib.h>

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

// Every pixel sent passes through here, and by eights the loop's own upkeep all but goes.
#define INKER(name, Pixel, keeps)                                                                                      \
  QC_INLINE void name(const uint16_t *inks, const uint8_t *index, int count, Pixel *out, uint8_t *kept) {              \
    for (const uint8_t *const eights = index + (count & ~7); index != eights;) INK(Pixel, keeps, 8);                   \
    if (count & 4) INK(Pixel, keeps, 4);                                                                               \
    if (count & 2) INK(Pixel, keeps, 2);                                                                               \
    if (count & 1) INK(Pixel, keeps, 1);                                                                               \
  }
#define INK(Pixel, keeps, pixels)                                                                                      \
  do {                                                                                                                 \
    _Pragma("GCC unroll 8") for (int at = 0; at < pixels; at++)                                                        \
      out[at] = (Pixel)inks[keeps ? (kept[at] = index[at]) : index[at]];                                               \
    index += pixels, out += pixels, kept += keeps ? pixels : 0;                                                        \
  } while (0)
INKER(inkWords, uint16_t, false)
INKER(inkBytes, uint8_t, false)
INKER(inkAndKeep, uint16_t, true)

QC_NO_INLINE void inkAndKeepRows(const uint16_t *inks, const uint8_t *index, int stride, int width,
                                                     int rows, uint16_t *out, uint8_t *kept) {
  for (;; index += stride, out += width, kept += QC_PANEL_WIDTH) {
    inkAndKeep(inks, index, width, out, kept);
    if (--rows == 0) return;
  }
}

void qcSendRows(QcSender *sender, const QcRegion *region, int start, int bottom, const uint8_t *indexes, int stride) {
  const QcDisplay *display = &sender->display;
  const int width = region->right - region->left, height = bottom - start;
  const int most = width * height <= QC_BUFFER_PIXELS ? height : QC_BUFFER_PIXELS / width;
  const int pixelBytes = display->gamut == QC_RGB565 ? 2 : 1;
  for (int top = start; top < bottom; top += most) {
    const int rows = qcMin(most, bottom - top);
    const uint8_t *first = indexes + (top - start) * stride;
    void *pixels = (uint8_t *)display->buffer + (sender->secondHalf ? QC_BUFFER_PIXELS * pixelBytes : 0);
    sender->secondHalf = !sender->secondHalf;
    if (sender->shown[0]) {
      for (int done = 0, part; done < rows; done += part) {
        part = qcMin(rows - done, QC_PANEL_BAND_ROWS - (top + done) % QC_PANEL_BAND_ROWS);
        inkAndKeepRows(sender->inks, first + done * stride, stride, width, part, (uint16_t *)pixels + done * width,
                       shownAt(sender, region->left, top + done));
      }
    } else if (pixelBytes == 2) {
      inkWords(sender->inks, first, width * rows, pixels, pixels);
    } else {
      inkBytes(sender->inks, first, width * rows, pixels, pixels);
    }
    display->send(display->self, region, top, rows, pixels);
  }
}

// The first word from `at` that differs, or `end`. Most of a scroll's words are as they were.
QC_INLINE int nextChange(const uint32_t *now, const uint32_t *before, int at, int end) {
  const uint32_t *one = now + at, *other = before + at;
  for (int fours = (end - at) / 4; fours > 0; fours--, one += 4, other += 4) {
    if (one[0] != other[0] || one[1] != other[1] || one[2] != other[2] || one[3] != other[3]) break;
  }
  for (; one != now + end && *one == *other; other++) one++;
  return (int)(one - now);
}

// A row's runs of changed pixels, as places in it. Returns how many there are.
QC_NO_INLINE int findRuns(int16_t runs[][2], const uint32_t *now, const uint32_t *before, int words,
                                              int gapWords) {
  int count = 0;
  for (int at = nextChange(now, before, 0, words); at < words; count++) {
    const uint32_t first = now[at] ^ before[at];
    // The first pixel of a word is its lowest byte.
    runs[count][0] = (int16_t)(at * WORD + (first & 0xffff ? !(first & 0xff) : 2 + !(first & 0xffffff)));
    int last = at;
    for (; ++at < words && at - last - 1 <= gapWords;) {
      if (now[at] != before[at]) last = at;
    }
    const uint32_t final = now[last] ^ before[last];
    runs[count][1] = (int16_t)(last * WORD + (final >> 16 ? 3 + !!(final >> 24) : 1 + !!(final >> 8)));
    at = nextChange(now, before, at, words);
  }
  return count;
}

static void sendPart(QcSender *sender, const QcRegion *region, const uint32_t *indexes, const QcRegion *part) {
  const int width = region->right - region->left;
  const uint8_t *first = (const uint8_t *)indexes + (part->top - region->top) * width + part->left - region->left;
  qcSendRows(sender, part, part->top, part->bottom, first, width);
}

void qcSendChanges(QcSender *sender, const QcRegion *region, const uint32_t *indexes) {
  enum { MAX_RUNS = ROW_WORDS / 2 };
  const int words = (region->right - region->left) / WORD, cost = sender->display.regionCost;
  const uint32_t *before = (const uint32_t *)shownAt(sender, region->left, region->top);
  // The rectangles that reach the last row, and those that reach this one.
  QcRegion lists[2][MAX_RUNS], *open = lists[0];
  int openCount = 0;
  for (int y = region->top, row = 0; y < region->bottom; y++, row++) {
    int16_t runs[MAX_RUNS][2];
    const QcRegion *above = open, *const end = open + openCount;
    open = open == lists[0] ? lists[1] : lists[0];
    openCount = findRuns(runs, indexes + row * words, before + row * ROW_WORDS, words, 3 * cost / (4 * WORD));
    for (int at = 0; at < openCount; at++) {
      const int left = region->left + runs[at][0], right = region->left + runs[at][1];
      for (; above < end && above->right < left; above++) sendPart(sender, region, indexes, above);
      open[at] = qcRegion(left, y, right, y + 1);
      if (above == end) continue;
      const QcRegion joined = qcRegion(qcMin(left, above->left), above->top, qcMax(right, above->right), y + 1);
      if (qcArea(joined) > qcArea(*above) + right - left + cost) continue;
      open[at] = joined;
      above++;
    }
    for (; above < end; above++) sendPart(sender, region, indexes, above);
  }
  for (int at = 0; at < openCount; at++) sendPart(sender, region, indexes, &open[at]);
}
