// A plain scan takes about a dozen instructions a slot, which is less than script would take to keep an index.
#include "for-speed.h"

#include <stdlib.h>

#include "kernels.h"

typedef struct {
  const int32_t *serials;
  const int16_t *x, *y;
  int32_t slots;
} Group;

typedef struct {
  int32_t x, y, limit;
} Range;

static Group readGroup(QcCall *call) {
  Group group;
  group.serials = qcSerials(call, QC_READ, &group.slots);
  group.x = qcShorts(call, QC_READ, group.slots);
  group.y = qcShorts(call, QC_READ, group.slots);
  return group;
}

static Range readRange(QcCall *call) {
  Range range;
  range.x = qcShort(call);
  range.y = qcShort(call);
  range.limit = qcInteger(call);
  return range;
}

// The square of a member's distance, or -1 if it is gone or out of range. One square fits 32 bits; two may not.
static inline int32_t distanceOf(const Group *group, int member, Range range) {
  if (!group->serials[member] || range.limit < 0) return -1;
  uint32_t across = group->x[member] - range.x, down = group->y[member] - range.y, limit = range.limit;
  across *= across;
  down *= down;
  return across <= limit && down <= limit - across ? (int32_t)(across + down) : -1;
}

void qc_findBest(QcCall *call) {
  Group group = readGroup(call);
  Range range = readRange(call);
  // Flipping the bits reverses the order as negating does, and cannot overflow.
  int32_t flip = qcInteger(call) < 0 ? -1 : 0;
  QcTableInteger *keys = qcTable(call, QC_OPTIONAL, group.slots);
  QcTableInteger *unless = qcTable(call, QC_OPTIONAL, group.slots);
  int32_t best = QC_NOBODY, bestScore = 0;
  for (int member = 0; member < group.slots; member++) {
    int32_t distance = distanceOf(&group, member, range);
    if (distance < 0 || (unless && unless[member])) continue;
    int32_t score = (keys ? keys[member] : distance) ^ flip;
    if (best == QC_NOBODY || score > bestScore || (score == bestScore && group.serials[member] < group.serials[best])) {
      best = member;
      bestScore = score;
    }
  }
  qcReturn(call, best);
}

void qc_findWithin(QcCall *call) {
  Group group = readGroup(call);
  Range range = readRange(call);
  int16_t *found = qcShorts(call, QC_WRITE, group.slots);
  QcTableInteger *order = qcTable(call, QC_OPTIONAL, group.slots);
  int count = 0;
  for (int member = 0; member < group.slots; member++) {
    if (distanceOf(&group, member, range) < 0) continue;
    // The entries that are read back were all written by this loop, so they are slots.
    int at = count++;
    for (; order && at > 0 && order[found[at - 1]] > order[member]; at--) found[at] = found[at - 1];
    found[at] = member;
  }
  qcReturn(call, count);
}

static int32_t firstTouch(const Group *group, int from, int x, int y, int widths, int heights) {
  if (widths <= 0 || heights <= 0) return QC_NOBODY;
  // Twice a distance is under `widths` within this reach. Nearly every slot fails the first test, which is one compare.
  const int reach = (widths - 1) / 2, left = x - reach;
  const int16_t *const xs = group->x;
  for (int member = from, slots = group->slots; member < slots; member++) {
    if (__builtin_expect((unsigned)(xs[member] - left) > 2u * (unsigned)reach, 1)) continue;
    if (2 * abs(group->y[member] - y) < heights && group->serials[member]) return member;
  }
  return QC_NOBODY;
}

void qc_findTouch(QcCall *call) {
  Group group = readGroup(call);
  int x = qcShort(call), y = qcShort(call), widths = qcShort(call), heights = qcShort(call);
  qcReturn(call, firstTouch(&group, 0, x, y, widths, heights));
}

void qc_findOverlap(QcCall *call) {
  Group group = readGroup(call), others = readGroup(call);
  int widths = qcShort(call), heights = qcShort(call), itself = qcShort(call);
  int32_t from = qcWhole(call, 0, QC_MAX_MEMBERS * QC_MAX_MEMBERS), pair = QC_NOBODY;
  int first = from % QC_MAX_MEMBERS;
  for (int member = from / QC_MAX_MEMBERS; member < group.slots && pair == QC_NOBODY; member++, first = 0) {
    if (!group.serials[member]) continue;
    if (itself && first <= member) first = member + 1;
    int32_t other = firstTouch(&others, first, group.x[member], group.y[member], widths, heights);
    if (other != QC_NOBODY) pair = member * QC_MAX_MEMBERS + other;
  }
  qcReturn(call, pair);
}
