#include "renderer.h"

#include <stdlib.h>
#include <string.h>

#include "paint.h"

// DARKER of src/graphics/palette.ts.
static const uint8_t DARKER[QC_COLOURS] = {0, 4, 1, 2, 0, 4, 5, 6, 1, 8, 4, 10, 10, 12, 12, 5};

static void freeGroupsFrom(QcRenderer *renderer, int first) {
  while (renderer->groupCount > first) free(renderer->groups[--renderer->groupCount]);
}

void qcRendererFree(QcRenderer *renderer) { freeGroupsFrom(renderer, 0); }

void qcRendererInit(QcRenderer *renderer, int width, int bytesPerPixel, const uint16_t inks[QC_COLOURS]) {
  qcRendererFree(renderer);
  memset(renderer, 0, sizeof *renderer);
  renderer->shift = width == QC_SCREEN_WIDTH ? 0 : 1;
  renderer->damage.display = qcRegion(0, 0, width, QC_SCREEN_HEIGHT >> renderer->shift);
  renderer->bytesPerPixel = bytesPerPixel;
  memcpy(renderer->inks, inks, sizeof renderer->inks);
  renderer->dim = -1;
}

static void setDim(QcRenderer *renderer, int dim) {
  renderer->dim = dim;
  for (int colour = 0; colour < QC_COLOURS; colour++) {
    int shown = colour;
    for (int step = 0; step < dim; step++) shown = DARKER[shown];
    renderer->dimmedInks[colour] = renderer->inks[shown];
  }
}

// Takes a shape into or out of the bands that it touches. One of no kind touches none.
static void toggleInBands(const QcRenderer *renderer, QcGroup *group, uint32_t bit, const QcRegion *place) {
  const int shift = QC_BAND_SHIFT - renderer->shift;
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
  if (changedBits >> (QC_BAND_SHIFT - renderer->shift) != 0) {
    toggleInBands(renderer, group, 1u << member, old);
    toggleInBands(renderer, group, 1u << member, place);
  }
  group->shapes[member] = *shape;
}

static size_t poolEndOf(const QcShape *shape) {
  QcCells cells = qcCellsOf(shape);
  return shape->data + (size_t)(cells.columns * cells.rows);
}

// Gives how many of the scene's nodes can be shown.
static int makeRoom(QcRenderer *renderer, const QcScene *scene) {
  size_t fitting = scene->nodeBytes / sizeof(QcNode);
  int count = qcMax(0, qcMin(scene->count, fitting < QC_MAX_NODES ? (int)fitting : QC_MAX_NODES));
  while (renderer->groupCount * QC_GROUP_SHAPES < count) {
    QcGroup *group = calloc(1, sizeof *group);
    if (!group) return renderer->groupCount * QC_GROUP_SHAPES;
    renderer->groups[renderer->groupCount++] = group;
  }
  return count;
}

// What one update knows, beside the scene.
typedef struct {
  QcScene scene;
  bool sameArt, samePool;
  size_t poolUsed;
} Update;

// `anchor` is the node itself, unless that is attached.
static void updateShape(QcRenderer *renderer, Update *update, QcGroup *group, int member, const QcNode *anchor) {
  const QcScene *scene = &update->scene;
  const QcNode *node = &group->nodes[member];
  const QcShape *shown = &group->shapes[member];
  const int x = anchor == node ? node->x : anchor->x + node->x, y = anchor == node ? node->y : anchor->y + node->y;
  QcShape shape;
  if (((node->kind | anchor->kind) & QC_HIDDEN) || !qcShapeOf(&shape, scene, node, x, y, renderer->shift)) {
    if (shown->kind == QC_NONE) return;
    memset(&shape, 0, sizeof shape);
  }
  if (shape.kind >= QC_TEXT) {
    const size_t start = shape.data, end = poolEndOf(&shape);
    if (end > update->poolUsed) update->poolUsed = end;
    if (update->sameArt && memcmp(&shape, shown, sizeof shape) == 0 &&
        memcmp(renderer->pool + start, scene->pool + start, end - start) == 0)
      return;
  }
  qcDamageAddChange(&renderer->damage, shown, renderer->pool, &shape, scene->pool);
  replaceShape(renderer, group, member, &shape);
  const bool solid = shape.kind == QC_TILES ? qcAreSolidTiles(scene, &shape) : shape.kind == QC_BOX || shape.kind == QC_BAR;
  group->solid = (group->solid & ~(1u << member)) | (uint32_t)solid << member;
}

static inline bool sameNode(const QcNode *a, const QcNode *b) {
  return a->words[0] == b->words[0] && a->words[1] == b->words[1] && a->words[2] == b->words[2] &&
         a->words[3] == b->words[3];
}

// Most nodes are as they were, and cost one comparison. Those past the scene's end count as all zeros.
static void updateShapes(QcRenderer *renderer, Update *update, int count) {
  static const QcNode NO_NODE;
  const QcNode *anchor = NULL;
  bool anchorChanged = false;
  for (int first = 0, end = qcMax(count, renderer->count); first < end; first += QC_GROUP_SHAPES) {
    QcGroup *group = renderer->groups[first / QC_GROUP_SHAPES];
    for (int member = 0, members = qcMin(end - first, QC_GROUP_SHAPES); member < members; member++) {
      const QcNode *node = first + member < count ? &update->scene.nodes[first + member] : &NO_NODE;
      QcNode *shown = &group->nodes[member];
      bool changed = !sameNode(node, shown);
      // The nodes that followed it now follow an earlier one.
      if (changed && !(shown->kind & QC_ATTACHED)) anchorChanged = true;
      if (changed) *shown = *node;
      if (!(node->kind & QC_ATTACHED) || !anchor) {
        anchor = shown;
        anchorChanged = changed;
      }
      if (changed || anchorChanged || !update->sameArt ||
          ((node->kind & QC_KIND_MASK) >= QC_TEXT && (!update->samePool || group->shapes[member].kind == QC_NONE)))
        updateShape(renderer, update, group, member, anchor);
    }
  }
}

void qcRendererUpdate(QcRenderer *renderer, const QcScene *given) {
  Update update = {.scene = *given};
  QcScene *scene = &update.scene;
  if (scene->poolBytes > QC_POOL_BYTES) scene->poolBytes = QC_POOL_BYTES;
  QcDamage *damage = &renderer->damage;
  damage->count = 0;
  const uint32_t artStamp = scene->artBytes < QC_ART_DIRECTORY ? 0 : qcRead32(scene->art + QC_ART_STAMP);
  const int dim = qcMax(0, qcMin(scene->dim, QC_FULL_DIM));
  update.sameArt = artStamp == renderer->artStamp;
  if (dim != renderer->dim || !update.sameArt) {
    // Every later change joins this region.
    qcDamageAdd(damage, damage->display);
    renderer->artStamp = artStamp;
    setDim(renderer, dim);
  }

  // In most frames no text or tile changes, and one comparison tells.
  update.samePool =
      renderer->poolUsed <= scene->poolBytes && memcmp(renderer->pool, scene->pool, renderer->poolUsed) == 0;
  update.poolUsed = update.samePool ? renderer->poolUsed : 0;

  const int count = makeRoom(renderer, scene);
  updateShapes(renderer, &update, count);
  renderer->count = count;
  freeGroupsFrom(renderer, (count + QC_GROUP_SHAPES - 1) / QC_GROUP_SHAPES);
  if (!update.samePool || update.poolUsed != renderer->poolUsed) memcpy(renderer->pool, scene->pool, update.poolUsed);
  renderer->poolUsed = update.poolUsed;
}

static inline uint32_t unionOf(const uint32_t *sets, int first, int last) {
  // Most regions lie within one band or two.
  uint32_t all = sets[first] | sets[last];
  if (last - first > 1) {
    for (int band = first + 1; band < last; band++) all |= sets[band];
  }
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

static void paintShapes(const QcRenderer *renderer, const QcScene *scene, const QcCanvas *canvas) {
  const int shift = QC_BAND_SHIFT - renderer->shift;
  const int left = canvas->left >> shift, right = (canvas->right - 1) >> shift;
  const int top = canvas->top >> shift, bottom = (canvas->bottom - 1) >> shift;
  // From the top group down, until a solid shape covers the canvas: nothing under that is painted.
  struct {
    const QcGroup *group;
    uint32_t shown;
  } layers[QC_MAX_GROUPS], *layer = layers;
  bool covered = false;
  for (int at = renderer->groupCount - 1; at >= 0 && !covered; at--) {
    const QcGroup *group = renderer->groups[at];
    const uint32_t nearby = unionOf(group->inColumn, left, right) & unionOf(group->inRow, top, bottom);
    if (nearby == 0) continue;
    layer->group = group;
    layer++->shown = shownOf(group, nearby, canvas, &covered);
  }

  if (!covered) memset(canvas->pixels, 0, (size_t)((canvas->right - canvas->left) * (canvas->bottom - canvas->top)));
  while (layer > layers) {
    const QcGroup *group = (--layer)->group;
    for (uint32_t rest = layer->shown; rest != 0; rest &= rest - 1) {
      const uint32_t bit = rest & -rest;
      qcPaintShape(canvas, scene, &group->shapes[memberOf(bit)], group->solid & bit);
    }
  }
}

// Every pixel sent passes here, and by eights the loop's own upkeep all but goes.
#define INK_ALL(Pixel)                                                               \
  Pixel *out = pixels;                                                               \
  for (const uint8_t *eights = end - count % 8; index < eights; index += 8, out += 8) { \
    out[0] = (Pixel)inks[index[0]], out[1] = (Pixel)inks[index[1]];                  \
    out[2] = (Pixel)inks[index[2]], out[3] = (Pixel)inks[index[3]];                  \
    out[4] = (Pixel)inks[index[4]], out[5] = (Pixel)inks[index[5]];                  \
    out[6] = (Pixel)inks[index[6]], out[7] = (Pixel)inks[index[7]];                  \
  }                                                                                  \
  while (index < end) *out++ = (Pixel)inks[*index++];

void qcRendererPaint(const QcRenderer *renderer, const QcScene *scene, QcRegion area, void *pixels) {
  // Palette indexes are painted into the end of the buffer, then turned into inks from its start.
  const unsigned count = (unsigned)qcArea(area);
  uint8_t *indexes = (uint8_t *)pixels + count * (unsigned)(renderer->bytesPerPixel - 1);
  paintShapes(renderer, scene, &(QcCanvas){area.left, area.top, area.right, area.bottom, indexes});

  const uint16_t *inks = renderer->dimmedInks;
  const uint8_t *index = indexes, *end = indexes + count;
  if (renderer->bytesPerPixel == 2) {
    INK_ALL(uint16_t)
  } else {
    INK_ALL(uint8_t)
  }
}
