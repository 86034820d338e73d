#include "for-speed.h"

#include "renderer.h"

#include <stdlib.h>
#include <string.h>

#include "paint.h"

// The last one to be set up. A board has one.
static QcRenderer *current;

static void freeGroupsFrom(QcRenderer *renderer, int first) {
  while (renderer->groupCount > first) free(renderer->groups[--renderer->groupCount]);
}

void qcRendererFree(QcRenderer *renderer) {
  freeGroupsFrom(renderer, 0);
  qcForgetPicture(&renderer->sender);
  free(renderer->pool.bytes);
  free(renderer->colours.bytes);
  memset(renderer, 0, sizeof *renderer);
  if (current == renderer) current = NULL;
}

void qcRendererInit(QcRenderer *renderer, const QcDisplay *display) {
  qcRendererFree(renderer);
  renderer->source.shift = display->width == QC_SCREEN_WIDTH ? 0 : 1;
  renderer->damage.display = qcRegion(0, 0, display->width, QC_SCREEN_HEIGHT >> renderer->source.shift);
  renderer->damage.regionCost = display->regionCost;
  renderer->sender.display = *display;
  renderer->dim = -1;
  current = renderer;
}

void qcReleasePicture(void) {
  if (current) qcForgetPicture(&current->sender);
}

// The scene comes before the copy of the picture.
static void *allocate(QcRenderer *renderer, size_t size) {
  void *bytes = calloc(1, size);
  if (bytes) return bytes;
  qcForgetPicture(&renderer->sender);
  return calloc(1, size);
}

QC_INLINE bool isCopyOf(const QcCopy *copy, const uint8_t *bytes, size_t size) {
  return copy->size == size && (size == 0 || memcmp(copy->bytes, bytes, size) == 0);
}

// With no memory for it, the next scene cannot be compared with this one, and is sent whole.
static void keepCopy(QcRenderer *renderer, QcCopy *copy, const uint8_t *bytes, size_t size) {
  enum { STEP = 256 };
  if (size > copy->room || size + 8 * STEP < copy->room) {
    free(copy->bytes);
    copy->room = (size + STEP) / STEP * STEP;
    copy->bytes = allocate(renderer, copy->room);
  }
  if (size > 0 && !copy->bytes) {
    copy->room = size = 0;
    renderer->dim = -1;
  }
  if (size > 0) memcpy(copy->bytes, bytes, size);
  copy->size = size;
}

static bool showsColour(const QcRenderer *renderer, int index) {
  for (int at = 0; at < renderer->count; at++) {
    const QcShape *shape = &renderer->groups[at / QC_GROUP_SHAPES]->shapes[at % QC_GROUP_SHAPES];
    const QcNode *node = &shape->node;
    if (qcIsVisible(shape) && ((node->colour & 0xff) == index || (qcKindOf(node) == QC_BAR && (node->style & 0xff) == index)))
      return true;
  }
  return false;
}

// Sets every ink, or those of the game's own colours that have changed. Returns whether everything must be sent.
static bool updateInks(QcRenderer *renderer, const QcScene *scene, size_t colourBytes, bool everything) {
  const QcArt *art = &renderer->source.art;
  const QcCopy *old = &renderer->colours;
  const bool all = everything;
  const int most = (int)(colourBytes > old->size ? colourBytes : old->size) / 4;
  for (int index = all ? 0 : QC_MAX_COLOURS - most; index < QC_MAX_COLOURS; index++) {
    const uint32_t rgb = qcColourAt(art, scene->colours, colourBytes, index);
    if (!all && rgb == qcColourAt(art, old->bytes, old->size, index)) continue;
    renderer->sender.inks[index] = qcInkOf(index, rgb, renderer->dim, renderer->sender.display.gamut);
    everything = everything || showsColour(renderer, index);
  }
  keepCopy(renderer, &renderer->colours, scene->colours, colourBytes);
  return everything;
}

// Takes a shape into or out of the bands that it touches. One that is not visible touches none.
static void toggleInBands(const QcRenderer *renderer, QcGroup *group, uint32_t bit, const QcRegion *place) {
  const int shift = QC_BAND_SHIFT - renderer->source.shift;
  const int right = qcMin((place->right - 1) >> shift, QC_COLUMN_BANDS - 1);
  const int bottom = qcMin((place->bottom - 1) >> shift, QC_ROW_BANDS - 1);
  for (int band = qcMax(place->left, 0) >> shift; band <= right; band++) group->inColumn[band] ^= bit;
  for (int band = qcMax(place->top, 0) >> shift; band <= bottom; band++) group->inRow[band] ^= bit;
}

static void replaceShape(const QcRenderer *renderer, QcGroup *group, int member, const QcShape *shape) {
  const QcRegion *old = &group->shapes[member].place, *place = &shape->place;
  const int changedBits = (old->left ^ place->left) | (old->top ^ place->top) |
                          ((old->right - 1) ^ (place->right - 1)) | ((old->bottom - 1) ^ (place->bottom - 1));
  // Most moves end in the bands where they began.
  if (changedBits >> (QC_BAND_SHIFT - renderer->source.shift) != 0) {
    toggleInBands(renderer, group, 1u << member, old);
    toggleInBands(renderer, group, 1u << member, place);
  }
  group->shapes[member] = *shape;
}

// Gives how many of the scene's nodes can be shown.
static int makeRoom(QcRenderer *renderer, const QcScene *scene) {
  size_t fitting = scene->nodeBytes / sizeof(QcNode);
  int count = qcMax(0, qcMin(scene->count, fitting < QC_MAX_NODES ? (int)fitting : QC_MAX_NODES));
  while (renderer->groupCount * QC_GROUP_SHAPES < count) {
    QcGroup *group = allocate(renderer, sizeof *group);
    if (!group) return renderer->groupCount * QC_GROUP_SHAPES;
    renderer->groups[renderer->groupCount++] = group;
  }
  return count;
}

// What one update knows, beside the scene.
typedef struct {
  bool everything;
  // The end of the last byte of the pool that a node has.
  int poolUsed;
  const QcNode *anchor, *camera;
} Update;

enum { POOLED = 1 << QC_TEXT | 1 << QC_TILES | 1 << QC_POLYGON | 1 << QC_POLYGON_OUTLINE };

QC_INLINE bool sameNode(const QcNode *a, const QcNode *b) {
  return a->words[0] == b->words[0] && a->words[1] == b->words[1] && a->words[2] == b->words[2] &&
         a->words[3] == b->words[3];
}

// Counts a node's bytes among those to keep, and tells whether they are as they were.
static bool keepsBytes(const QcRenderer *renderer, Update *update, const QcNode *node) {
  const int length = qcPoolBytesOf(node), start = node->data;
  if (length <= 0 || start < 0 || length > renderer->source.poolBytes - start) return false;
  update->poolUsed = qcMax(update->poolUsed, start + length);
  return (size_t)(start + length) <= renderer->pool.size &&
         memcmp(renderer->pool.bytes + start, renderer->source.pool + start, (size_t)length) == 0;
}

static void updateShape(QcRenderer *renderer, Update *update, QcGroup *group, int member, const QcNode *node, bool moved) {
  QcShape *shown = &group->shapes[member];
  const QcNode *anchor = update->anchor;
  if ((1 << qcKindOf(node) & POOLED) && keepsBytes(renderer, update, node) && !moved) return;
  const int x = node->x - update->camera->x + (anchor == node ? 0 : anchor->x);
  const int y = node->y - update->camera->y + (anchor == node ? 0 : anchor->y);
  QcShape shape;
  shape.node = *node;
  const bool visible = !((node->kind | anchor->kind) & QC_HIDDEN) && qcPlaceShape(&shape, &renderer->source, x, y);
  if (!visible) {
    if (!qcIsVisible(shown)) {
      shown->node = *node;
      return;
    }
    shape.place = qcRegion(0, 0, 0, 0);
    shape.x = shape.y = 0;
  }
  if (!update->everything) qcDamageAddChange(&renderer->damage, shown, renderer->pool.bytes, &shape, &renderer->source);
  replaceShape(renderer, group, member, &shape);
  const bool solid = visible && qcKindOf(node) != QC_SPRITE && qcIsSolid(&shape, &renderer->source);
  group->solid = (group->solid & ~(1u << member)) | (uint32_t)solid << member;
}

// Most nodes are as they were, and cost one comparison. Those past the scene's end count as all zeros.
static void updateShapes(QcRenderer *renderer, Update *update, const QcNode *nodes, int count, bool samePool) {
  static const QcNode NO_NODE;
  // The kinds that need a look even when their node is as it was.
  const int watched = 1 << QC_CAMERA | (samePool ? 0 : POOLED);
  int oldCameraX = 0, oldCameraY = 0;
  bool allMoved = update->everything, anchorMoved = false;
  update->anchor = count > 0 ? nodes : &NO_NODE;
  update->camera = &NO_NODE;
  for (int first = 0, end = qcMax(count, renderer->count); first < end; first += QC_GROUP_SHAPES) {
    QcGroup *group = renderer->groups[first / QC_GROUP_SHAPES];
    for (int member = 0, members = qcMin(end - first, QC_GROUP_SHAPES); member < members; member++) {
      const QcNode *node = first + member < count ? &nodes[first + member] : &NO_NODE;
      const QcNode *old = &group->shapes[member].node;
      const bool changed = !sameNode(node, old);
      if (!(node->kind & QC_ATTACHED)) {
        update->anchor = node;
        anchorMoved = changed;
      } else if (changed && (!(old->kind & QC_ATTACHED) || first + member == 0)) {
        // The nodes that followed it now follow an earlier one.
        anchorMoved = true;
      }
      const bool moved = changed | anchorMoved | allMoved;
      if (!moved && !(watched >> qcKindOf(node) & 1)) continue;
      if (qcKindOf(old) == QC_CAMERA || qcKindOf(node) == QC_CAMERA) {
        if (qcKindOf(old) == QC_CAMERA) oldCameraX = old->x, oldCameraY = old->y;
        if (qcKindOf(node) == QC_CAMERA) update->camera = node;
        allMoved = update->everything || update->camera->x != oldCameraX || update->camera->y != oldCameraY;
      }
      updateShape(renderer, update, group, member, node, moved);
    }
  }
}

static uint32_t unionOf(const uint32_t *sets, int first, int last) {
  uint32_t all = 0;
  for (int band = first; band <= last; band++) all |= sets[band];
  return all;
}

// By de Bruijn's sequence, in which each run of five bits occurs once.
static inline int memberOf(uint32_t bit) {
  static const uint8_t MEMBERS[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                                      31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};
  return MEMBERS[(uint32_t)(bit * 0x077cb531u) >> 27];
}

// Of `nearby`, those that overlap the canvas and are not hidden by a solid one that covers it.
static uint32_t shownOf(const QcGroup *group, uint32_t nearby, const QcCanvas *canvas, bool *covered) {
  uint32_t shown = 0;
  for (; nearby != 0; nearby &= nearby - 1) {
    const uint32_t bit = nearby & -nearby;
    const QcRegion *place = &group->shapes[memberOf(bit)].place;
    if (place->left >= canvas->right || place->right <= canvas->left || place->top >= canvas->bottom ||
        place->bottom <= canvas->top)
      continue;
    if ((group->solid & bit) && place->bottom >= canvas->bottom && place->top <= canvas->top &&
        place->left <= canvas->left && place->right >= canvas->right) {
      *covered = true;
      shown = 0;
    }
    shown |= bit;
  }
  return shown;
}

static void paintShapes(const QcRenderer *renderer, const QcCanvas *canvas) {
  const int shift = QC_BAND_SHIFT - renderer->source.shift;
  const int left = canvas->left >> shift, right = (canvas->right - 1) >> shift;
  const int top = canvas->top >> shift, bottom = (canvas->bottom - 1) >> shift;
  // From the top group down, until a solid shape covers the canvas: nothing under that is painted.
  struct {
    const QcGroup *group;
    uint32_t shown;
  } layers[QC_MAX_GROUPS], *layer = layers;
  // Most regions lie within one band or two, each way.
  const bool small = right - left <= 1 && bottom - top <= 1;
  bool covered = false;
  for (int at = renderer->groupCount - 1; at >= 0 && !covered; at--) {
    const QcGroup *group = renderer->groups[at];
    const uint32_t nearby =
        small ? (group->inColumn[left] | group->inColumn[right]) & (group->inRow[top] | group->inRow[bottom])
              : unionOf(group->inColumn, left, right) & unionOf(group->inRow, top, bottom);
    if (nearby == 0) continue;
    layer->group = group;
    layer++->shown = shownOf(group, nearby, canvas, &covered);
  }

  if (!covered) memset(canvas->pixels, 0, (size_t)((canvas->right - canvas->left) * (canvas->bottom - canvas->top)));
  while (layer > layers) {
    const QcGroup *group = (--layer)->group;
    for (uint32_t rest = layer->shown; rest != 0; rest &= rest - 1) {
      const uint32_t bit = rest & -rest;
      qcPaintShape(canvas, &renderer->source, &group->shapes[memberOf(bit)]);
    }
  }
}

static void paintSlab(QcRenderer *renderer, const QcRegion *slab) {
  const int width = slab->right - slab->left;
  paintShapes(renderer, &(QcCanvas){slab->left, slab->top, slab->right, slab->bottom, (uint8_t *)renderer->slab, width,
                                    slab->top * width + slab->left});
}

static void repaint(QcRenderer *renderer, QcRegion region, bool compares) {
  const int area = qcArea(region), bottom = region.bottom, width = region.right - region.left;
  if (compares && area >= QC_LEAST_COMPARED) {
    region.left &= ~3;
    region.right = (int16_t)((region.right + 3) & ~3);
    for (; region.top < bottom; region.top = region.bottom) {
      region.bottom = (int16_t)qcMin((region.top | (QC_PANEL_BAND_ROWS - 1)) + 1, bottom);
      paintSlab(renderer, &region);
      qcSendChanges(&renderer->sender, &region, renderer->slab);
    }
    return;
  }
  for (const int rows = area <= QC_SLAB_PIXELS ? bottom : QC_SLAB_PIXELS / width; region.top < bottom;
       region.top = region.bottom) {
    region.bottom = (int16_t)qcMin(region.top + rows, bottom);
    paintSlab(renderer, &region);
    qcSendAll(&renderer->sender, &region, (const uint8_t *)renderer->slab, width);
  }
}

static void paintCopy(QcRenderer *renderer) {
  for (int band = 0, top = 0; band < QC_PANEL_BANDS; band++, top += QC_PANEL_BAND_ROWS) {
    paintShapes(renderer, &(QcCanvas){0, top, QC_PANEL_WIDTH, top + QC_PANEL_BAND_ROWS, renderer->sender.shown[band],
                                      QC_PANEL_WIDTH, top * QC_PANEL_WIDTH});
  }
}

void qcRendererShow(QcRenderer *renderer, const QcScene *scene) {
  QcSource *source = &renderer->source;
  const int poolBytes = scene->poolBytes < QC_POOL_BYTES ? (int)scene->poolBytes : QC_POOL_BYTES;
  // In most frames no text or tile changes, and one comparison tells.
  const bool samePool = poolBytes == source->poolBytes && isCopyOf(&renderer->pool, scene->pool, renderer->pool.size);
  source->art = qcArt(scene->art, scene->artBytes);
  source->pool = scene->pool;
  source->poolBytes = poolBytes;

  const uint32_t artStamp = scene->artBytes < QC_ART_DIRECTORY ? 0 : qcRead32(scene->art + QC_ART_STAMP);
  const int dim = qcMax(0, qcMin(scene->dim, QC_FULL_DIM));
  Update update = {.everything = dim != renderer->dim || artStamp != renderer->artStamp,
                   .poolUsed = samePool ? (int)renderer->pool.size : 0};
  if (artStamp != renderer->artStamp) qcForgetPicture(&renderer->sender);
  renderer->dim = dim;
  renderer->artStamp = artStamp;
  const size_t colourBytes = scene->colourBytes < 4 * QC_MAX_COLOURS ? scene->colourBytes : 4 * QC_MAX_COLOURS;
  if (update.everything || !isCopyOf(&renderer->colours, scene->colours, colourBytes))
    update.everything = updateInks(renderer, scene, colourBytes, update.everything);

  QcDamage *damage = &renderer->damage;
  damage->count = 0;
  const int count = makeRoom(renderer, scene);
  updateShapes(renderer, &update, scene->nodes, count, samePool);
  renderer->count = count;
  freeGroupsFrom(renderer, (count + QC_GROUP_SHAPES - 1) / QC_GROUP_SHAPES);
  if (!samePool || (size_t)update.poolUsed != renderer->pool.size)
    keepCopy(renderer, &renderer->pool, scene->pool, (size_t)update.poolUsed);

  if (update.everything) qcDamageAdd(damage, damage->display);
  const bool compares = !update.everything && renderer->sender.shown[0];
  int comparable = 0;
  for (int at = 0; at < damage->count; at++) {
    const int area = qcArea(damage->regions[at]);
    if (area >= QC_LEAST_COMPARED) comparable += area;
    repaint(renderer, damage->regions[at], compares);
  }
  const bool busy = !update.everything && comparable >= QC_BUSY_PIXELS;
  if (busy && renderer->wasBusy && !renderer->sender.shown[0] && qcKeepPicture(&renderer->sender)) paintCopy(renderer);
  renderer->wasBusy = busy;
}
