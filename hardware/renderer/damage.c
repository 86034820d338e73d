#include "for-speed.h"

#include "damage.h"

#include <limits.h>
#include <string.h>

// A region most often joins one of the last few, which are therefore kept out of the index.
enum { UNINDEXED = 4 };

QC_INLINE QcSpan spanOf(const QcDamage *damage, const QcRegion *region) {
  return qcSpan(region->left, region->top, region->right, region->bottom, damage->shift);
}

static void toggle(QcDamage *damage, unsigned at) {
  qcToggle(&damage->bands[at / QC_GROUP_SIZE], spanOf(damage, &damage->regions[at]), 1u << at % QC_GROUP_SIZE);
}

static void replace(QcDamage *damage, unsigned at, QcRegion region) {
  if (at < damage->indexed) toggle(damage, at);
  damage->regions[at] = region;
  if (at < damage->indexed) toggle(damage, at);
}

QC_INLINE int groupCount(const QcDamage *damage) { return (int)((damage->indexed + QC_GROUP_SIZE - 1) / QC_GROUP_SIZE); }

void qcDamageClear(QcDamage *damage) {
  for (int group = groupCount(damage); --group >= 0;) damage->bands[group] = (QcBands){0};
  damage->count = damage->indexed = 0;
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
  replace(damage, (unsigned)(cheapest - damage->regions), qcBounds(region, *cheapest));
}

// A region that is being added, as whole words, which stay in registers.
typedef struct {
  int left, top, right, bottom;
} Box;

QC_INLINE Box boxOf(const QcRegion *region) { return (Box){region->left, region->top, region->right, region->bottom}; }

QC_INLINE int areaOf(Box box) { return (box.right - box.left) * (box.bottom - box.top); }

// Makes `box` hold the other too, if they touch and that sends few pixels in vain.
QC_INLINE bool join(const QcDamage *damage, Box *box, const QcRegion *other) {
  if (other->left > box->right || other->right < box->left || other->top > box->bottom || other->bottom < box->top)
    return false;
  const Box with = boxOf(other);
  const Box both = {qcMin(box->left, with.left), qcMin(box->top, with.top),
                    qcMax(box->right, with.right), qcMax(box->bottom, with.bottom)};
  if (areaOf(both) > areaOf(*box) + areaOf(with) + damage->regionCost) return false;
  *box = both;
  return true;
}

// Joins `box` with the last region that it can, and gives that, or -1.
QC_INLINE int joinLast(const QcDamage *damage, Box *box) {
  for (const QcRegion *other = damage->regions + damage->count, *end = damage->regions + damage->indexed; other != end;) {
    if (join(damage, box, --other)) return (int)(other - damage->regions);
  }
  const QcSpan span = qcSpan(box->left, box->top, box->right, box->bottom, damage->shift);
  for (int group = groupCount(damage); --group >= 0;) {
    for (uint32_t rest = qcNearby(&damage->bands[group], span, qcIsWide(span)); rest != 0; rest ^= 1u << qcLastOf(rest)) {
      const int at = group * QC_GROUP_SIZE + qcLastOf(rest);
      if (join(damage, box, &damage->regions[at])) return at;
    }
  }
  return -1;
}

static void add(QcDamage *damage, int left, int top, int right, int bottom) {
  Box box = {qcMax(left, 0), qcMax(top, 0), qcMin(right, damage->display.right), qcMin(bottom, damage->display.bottom)};
  if (box.left >= box.right || box.top >= box.bottom) return;
  // Each larger box may reach some that were passed over.
  for (int other; (other = joinLast(damage, &box)) >= 0;) {
    const unsigned last = --damage->count;
    if (damage->indexed > last) toggle(damage, --damage->indexed);
    if ((unsigned)other != last) replace(damage, (unsigned)other, damage->regions[last]);
  }
  if (damage->count == QC_MAX_REGIONS) joinWithCheapest(damage, qcRegion(box.left, box.top, box.right, box.bottom));
  else damage->regions[damage->count++] = qcRegion(box.left, box.top, box.right, box.bottom);
  if (damage->count > damage->indexed + UNINDEXED) toggle(damage, damage->indexed++);
}

void qcDamageAdd(QcDamage *damage, QcRegion changed) {
  add(damage, changed.left, changed.top, changed.right, changed.bottom);
}

QC_INLINE void addBoth(QcDamage *damage, const QcRegion *a, const QcRegion *b) {
  Box box = boxOf(a);
  const bool joined = join(damage, &box, b);
  add(damage, box.left, box.top, box.right, box.bottom);
  if (!joined) qcDamageAdd(damage, *b);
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
  } else if (kind == QC_BOX && looksAlike(&before->node, &after->node)) {
    addUncovered(damage, before->place, *place);
    addUncovered(damage, *place, before->place);
  } else if (!qcSamePlace(before->place, *place) || !looksAlike(&before->node, &after->node)) {
    addBoth(damage, &before->place, place);
  } else if (kind == QC_BAR) {
    add(damage, qcMin(before->x, after->x), place->top, qcMax(before->x, after->x), place->bottom);
  } else if (kind != QC_BOX_OUTLINE) {
    addInside(damage, before, oldPool, after, source);
  }
}
