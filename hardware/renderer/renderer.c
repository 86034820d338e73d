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
  renderer->damage.shift = renderer->source.shift = display->width == QC_SCREEN_WIDTH ? 0 : 1;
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
    const QcShape *shape = &renderer->groups[at / QC_GROUP_SIZE]->shapes[at % QC_GROUP_SIZE];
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
  const int left = qcMax(place->left, 0), top = qcMax(place->top, 0);
  qcToggle(&group->bands, qcSpan(left, top, place->right - 1, place->bottom - 1, renderer->source.shift), bit);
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
  while (renderer->groupCount * QC_GROUP_SIZE < count) {
    QcGroup *group = allocate(renderer, sizeof *group);
    if (!group) return renderer->groupCount * QC_GROUP_SIZE;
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

// Gives the first member from `at` that has changed or is of a `watched` kind, or `end`. Most are neither.
QC_NO_INLINE int skipUnchanged(Update *update, const QcNode *nodes, const QcShape *shapes, int at, int end, int watched) {
  const QcNode *node = nodes + at, *anchor = update->anchor;
  for (const QcShape *shape = shapes + at; sameNode(node, &shape->node) && !(watched >> qcKindOf(node) & 1); shape++) {
    if (!(node->kind & QC_ATTACHED)) anchor = node;
    if (++node == nodes + end) break;
  }
  update->anchor = anchor;
  return (int)(node - nodes);
}

// Nodes past the scene's end count as all zeros.
static void updateShapes(QcRenderer *renderer, Update *update, const QcNode *nodes, int count, bool samePool) {
  static const QcNode NO_NODE;
  // The kinds that need a look even when their node is as it was.
  const int watched = 1 << QC_CAMERA | (samePool ? 0 : POOLED);
  int oldCameraX = 0, oldCameraY = 0;
  bool allMoved = update->everything, anchorMoved = false;
  update->anchor = count > 0 ? nodes : &NO_NODE;
  update->camera = &NO_NODE;
  for (int first = 0, end = qcMax(count, renderer->count); first < end; first += QC_GROUP_SIZE) {
    QcGroup *group = renderer->groups[first / QC_GROUP_SIZE];
    for (int member = 0, members = qcMin(end - first, QC_GROUP_SIZE); member < members; member++) {
      if (!allMoved && !anchorMoved) {
        const int present = qcMin(count - first, members);
        if (member < present) member = skipUnchanged(update, nodes + first, group->shapes, member, present, watched);
        if (member == members) break;
      }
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

// Of `nearby`, those that overlap the canvas and are not hidden by a solid one that covers it.
QC_NO_INLINE uint32_t shownOf(const QcGroup *group, uint32_t nearby, const QcCanvas *canvas, bool *covered) {
  uint32_t shown = 0;
  do {
    const int member = qcLastOf(nearby);
    const uint32_t bit = 1u << member;
    const QcRegion *place = &group->shapes[member].place;
    nearby ^= bit;
    if (place->left >= canvas->right || place->right <= canvas->left || place->top >= canvas->bottom ||
        place->bottom <= canvas->top)
      continue;
    shown |= bit;
    if (!(group->solid & bit)) continue;
    *covered = ((canvas->left - place->left) | (canvas->top - place->top) | (place->right - canvas->right) |
                (place->bottom - canvas->bottom)) >= 0;
    if (*covered) break;
  } while (nearby != 0);
  return shown;
}

// Those of a group that lie in a canvas's bands, and then those that show there.
typedef struct {
  const QcGroup *group;
  uint32_t members;
} Layer;

// From the top group down. Gives the list's end. `isWide` is a constant, so each use is a loop of its own.
QC_INLINE Layer *findNearby(const QcRenderer *renderer, QcSpan span, const bool isWide, Layer *layer) {
  for (QcGroup *const *group = renderer->groups + renderer->groupCount; group != renderer->groups;) {
    const uint32_t nearby = qcNearby(&(*--group)->bands, span, isWide);
    if (nearby != 0) *layer++ = (Layer){*group, nearby};
  }
  return layer;
}

// Paints the palette indexes of an area, row after row with no gaps.
static void paint(QcRenderer *renderer, const QcRegion *area, void *pixels) {
  const int width = area->right - area->left;
  const QcCanvas *canvas =
      &(QcCanvas){area->left, area->top, area->right, area->bottom, pixels, width, area->top * width + area->left};
  const QcSpan span = qcSpan(canvas->left, canvas->top, canvas->right - 1, canvas->bottom - 1, renderer->source.shift);
  Layer layers[QC_MAX_GROUPS], *layer = layers;
  Layer *const end = qcIsWide(span) ? findNearby(renderer, span, true, layers) : findNearby(renderer, span, false, layers);
  // Nothing is painted under a solid shape that covers the canvas.
  bool covered = false;
  for (; layer != end && !covered; layer++)
    layer->members = shownOf(layer->group, layer->members, canvas, &covered);
  if (!covered) memset(pixels, 0, (size_t)qcArea(*area));
  while (layer != layers) {
    const QcShape *shapes = (--layer)->group->shapes;
    for (uint32_t rest = layer->members; rest != 0; rest &= rest - 1)
      qcPaintShape(canvas, &renderer->source, &shapes[qcFirstOf(rest)]);
  }
}

static void repaint(QcRenderer *renderer, QcRegion region, bool compares, uint32_t *indexes) {
  const int area = qcArea(region), bottom = region.bottom, width = region.right - region.left;
  if (compares && area >= QC_LEAST_COMPARED) {
    region.left &= ~3;
    region.right = (int16_t)((region.right + 3) & ~3);
    for (; region.top < bottom; region.top = region.bottom) {
      region.bottom = (int16_t)qcMin((region.top | (QC_PANEL_BAND_ROWS - 1)) + 1, bottom);
      paint(renderer, &region, indexes);
      qcSendChanges(&renderer->sender, &region, indexes);
    }
    return;
  }
  const int rows = area <= QC_SLAB_PIXELS ? bottom : QC_SLAB_PIXELS / width;
  for (QcRegion slab = region; slab.top < bottom; slab.top = slab.bottom) {
    slab.bottom = (int16_t)qcMin(slab.top + rows, bottom);
    paint(renderer, &slab, indexes);
    qcSendRows(&renderer->sender, &region, slab.top, slab.bottom, (const uint8_t *)indexes, width);
  }
}

static void paintCopy(QcRenderer *renderer) {
  for (int band = 0; band < QC_PANEL_BANDS; band++) {
    const QcRegion area = qcRegion(0, band * QC_PANEL_BAND_ROWS, QC_PANEL_WIDTH, (band + 1) * QC_PANEL_BAND_ROWS);
    paint(renderer, &area, renderer->sender.shown[band]);
  }
}

void qcRendererShow(QcRenderer *renderer, const QcScene *scene) {
  QcSource *source = &renderer->source;
  const int poolBytes = scene->poolBytes < QC_POOL_BYTES ? (int)scene->poolBytes : QC_POOL_BYTES;
  // In most frames no text or tile changes, and one comparison tells.
  const bool samePool = poolBytes == source->poolBytes && isCopyOf(&renderer->pool, scene->pool, renderer->pool.size);
  source->art = qcArt(scene->art, scene->artBytes);
  source->knownImages = 0;
  source->pool = scene->pool;
  source->poolBytes = poolBytes;

  // Art that is cut short has no stamp, and goes by its size.
  const uint32_t artStamp =
      scene->artBytes < QC_ART_DIRECTORY ? (uint32_t)scene->artBytes : qcRead32(scene->art + QC_ART_STAMP);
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
  qcDamageClear(damage);
  const int count = makeRoom(renderer, scene);
  updateShapes(renderer, &update, scene->nodes, count, samePool);
  renderer->count = count;
  freeGroupsFrom(renderer, (count + QC_GROUP_SIZE - 1) / QC_GROUP_SIZE);
  if (!samePool || (size_t)update.poolUsed != renderer->pool.size)
    keepCopy(renderer, &renderer->pool, scene->pool, (size_t)update.poolUsed);

  if (update.everything) qcDamageAdd(damage, damage->display);
  const bool compares = !update.everything && renderer->sender.shown[0];
  // Nothing in it outlasts a frame, and the stack has room to spare while no game runs.
  uint32_t slab[QC_SLAB_PIXELS / sizeof(uint32_t)];
  int comparable = 0;
  for (unsigned at = 0; at < damage->count; at++) {
    const int area = qcArea(damage->regions[at]);
    if (area >= QC_LEAST_COMPARED) comparable += area;
    repaint(renderer, damage->regions[at], compares, slab);
  }
  const bool busy = !update.everything && comparable >= QC_BUSY_PIXELS;
  if (busy && renderer->wasBusy && !renderer->sender.shown[0] && qcKeepPicture(&renderer->sender)) paintCopy(renderer);
  renderer->wasBusy = busy;
}
