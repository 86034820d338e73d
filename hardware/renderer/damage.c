#include "for-speed.h"

#include "damage.h"

#include <limits.h>
#include <string.h>

static inline bool wastesLittle(const QcDamage *damage, const QcRegion *a, const QcRegion *b) {
  const int width = qcMax(a->right, b->right) - qcMin(a->left, b->left);
  const int height = qcMax(a->bottom, b->bottom) - qcMin(a->top, b->top);
  return width * height <= qcArea(*a) + qcArea(*b) + damage->regionCost;
}

// A bit for every 8 columns, which wrap round after 32.
QC_INLINE uint32_t stripsOf(const QcRegion *region) {
  const unsigned first = (unsigned)region->left >> 3, more = ((unsigned)region->right >> 3) - first;
  const uint32_t run = more >= 31 ? UINT32_MAX : (2u << more) - 1;
  return run << first % 32 | run >> (32 - first % 32) % 32;
}

QC_INLINE void setRegion(QcDamage *damage, int at, QcRegion region) {
  damage->regions[at] = region;
  damage->strips[at] = stripsOf(&region);
}

static void joinWithCheapest(QcDamage *damage, QcRegion region) {
  QcRegion *cheapest = damage->regions;
  int leastGrowth = INT_MAX;
  for (QcRegion *other = damage->regions; other < damage->regions + damage->count; other++) {
    int growth = qcArea(qcBounds(region, *other)) - qcArea(*other);
    if (growth < leastGrowth) {
      leastGrowth = growth;
      cheapest = other;
    }
  }
  setRegion(damage, (int)(cheapest - damage->regions), qcBounds(region, *cheapest));
}

// The last region before `end` that touches this one, or -1. It is the hottest loop of an update.
QC_INLINE int lastTouching(const QcDamage *damage, int end, const QcRegion *region) {
  const uint32_t strips = stripsOf(region), *const first = damage->strips;
  for (const uint32_t *at = first + end;;) {
    while (at - first >= 4 && !((at[-1] | at[-2] | at[-3] | at[-4]) & strips)) at -= 4;
    for (const uint32_t *const stop = at - first >= 4 ? at - 4 : first; at != stop;) {
      if (!(*--at & strips)) continue;
      const QcRegion *other = &damage->regions[at - first];
      if (other->top <= region->bottom && other->bottom >= region->top && other->left <= region->right &&
          other->right >= region->left)
        return (int)(at - first);
    }
    if (at == first) return -1;
  }
}

static void add(QcDamage *damage, int left, int top, int right, int bottom) {
  QcRegion *regions = damage->regions;
  left = qcMax(left, 0), right = qcMin(right, damage->display.right);
  top = qcMax(top, 0), bottom = qcMin(bottom, damage->display.bottom);
  if (left >= right || top >= bottom) return;
  QcRegion region = qcRegion(left, top, right, bottom);
  for (int other = damage->count; (other = lastTouching(damage, other, &region)) >= 0;) {
    if (!wastesLittle(damage, &region, &regions[other])) continue;
    region = qcBounds(region, regions[other]);
    setRegion(damage, other, regions[--damage->count]);
    // The larger region may now reach some that were passed over.
    other = damage->count;
  }
  if (damage->count < QC_MAX_REGIONS) setRegion(damage, damage->count++, region);
  else joinWithCheapest(damage, region);
}

void qcDamageAdd(QcDamage *damage, QcRegion changed) {
  add(damage, changed.left, changed.top, changed.right, changed.bottom);
}

static void addBoth(QcDamage *damage, const QcRegion *a, const QcRegion *b) {
  if (a->left <= b->right && b->left <= a->right && a->top <= b->bottom && b->top <= a->bottom &&
      wastesLittle(damage, a, b)) {
    add(damage, qcMin(a->left, b->left), qcMin(a->top, b->top), qcMax(a->right, b->right), qcMax(a->bottom, b->bottom));
  } else {
    qcDamageAdd(damage, *a);
    qcDamageAdd(damage, *b);
  }
}

static void addUncovered(QcDamage *damage, QcRegion box, QcRegion cover) {
  QcRegion shared = qcIntersection(box, cover);
  if (qcIsEmpty(shared)) {
    qcDamageAdd(damage, box);
    return;
  }
  if (box.top < shared.top) qcDamageAdd(damage, qcRegion(box.left, box.top, box.right, shared.top));
  if (box.bottom > shared.bottom) qcDamageAdd(damage, qcRegion(box.left, shared.bottom, box.right, box.bottom));
  if (box.left < shared.left) qcDamageAdd(damage, qcRegion(box.left, shared.top, shared.left, shared.bottom));
  if (box.right > shared.right) qcDamageAdd(damage, qcRegion(shared.right, shared.top, box.right, shared.bottom));
}

// A cell is `width` by `height` pixels of art, and takes `each` bytes.
static void addChangedCells(QcDamage *damage, const QcShape *shape, int size, int width, int height, int overhang,
                            int rows, int each, const uint8_t *before, const uint8_t *after) {
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < shape->node.width; column++, before += each, after += each) {
      if (before[0] == after[0] && before[each - 1] == after[each - 1]) continue;
      const int left = column * width - overhang, top = row * height - overhang;
      add(damage, shape->x + left * size, shape->y + top * size, shape->x + (left + width + 2 * overhang) * size,
          shape->y + (top + height + 2 * overhang) * size);
    }
  }
}

// Two shapes that look alike and cover the same part of the display.
static void addInside(QcDamage *damage, const QcShape *before, const uint8_t *oldPool, const QcShape *after,
                      const QcSource *source) {
  const QcNode *node = &after->node;
  const QcKind kind = qcKindOf(node);
  if (before->x != after->x || before->y != after->y || before->node.width != node->width ||
      before->node.height != node->height || (kind == QC_SPRITE && before->node.data != node->data)) {
    qcDamageAdd(damage, after->place);
    return;
  }
  const int length = qcPoolBytesOf(node), size = node->style * qcDot(source);
  if (length == 0) return;
  const uint8_t *old = oldPool + before->node.data, *bytes = source->pool + node->data;
  if (memcmp(old, bytes, (size_t)length) == 0) return;
  if (kind == QC_TEXT) addChangedCells(damage, after, size, QC_FONT_ADVANCE, QC_FONT_ROWS, 0, 1, 1, old, bytes);
  else if (kind == QC_TILES && qcRead32(old) == qcRead32(bytes))
    addChangedCells(damage, after, size, bytes[0], bytes[1], qcOverhang(bytes), node->height, 2,
                    old + QC_GRID_CELLS, bytes + QC_GRID_CELLS);
  else qcDamageAdd(damage, after->place);
}

QC_INLINE bool looksAlike(const QcNode *a, const QcNode *b) {
  return !((a->kind ^ b->kind) & (QC_KIND_BITS | QC_FLIP_X | QC_FLIP_Y | QC_CENTRED)) && a->colour == b->colour &&
         a->style == b->style;
}

void qcDamageAddChange(QcDamage *damage, const QcShape *before, const uint8_t *oldPool, const QcShape *after,
                       const QcSource *source) {
  const QcRegion *place = &after->place;
  const QcKind kind = qcKindOf(&after->node);
  if (!qcIsVisible(before) || !qcIsVisible(after)) {
    qcDamageAdd(damage, qcIsVisible(after) ? *place : before->place);
  } else if (!looksAlike(&before->node, &after->node)) {
    addBoth(damage, &before->place, place);
  } else if (kind == QC_BOX) {
    addUncovered(damage, before->place, *place);
    addUncovered(damage, *place, before->place);
  } else if (!qcSamePlace(before->place, *place)) {
    addBoth(damage, &before->place, place);
  } else if (kind == QC_BAR) {
    add(damage, qcMin(before->x, after->x), place->top, qcMax(before->x, after->x), place->bottom);
  } else if (kind != QC_BOX_OUTLINE) {
    addInside(damage, before, oldPool, after, source);
  }
}
