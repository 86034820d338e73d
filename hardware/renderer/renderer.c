#include "renderer.h"

#include <string.h>

#include "paint.h"

// DARKER of src/graphics/palette.ts.
static const uint8_t DARKER[QC_COLOURS] = {0, 4, 1, 2, 0, 4, 5, 6, 1, 8, 4, 10, 10, 12, 12, 5};

void qcRendererInit(QcRenderer *renderer, int width, int bytesPerPixel, const uint16_t inks[QC_COLOURS]) {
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

// The bands that an area of the display touches, as a region whose unit is a band.
static inline QcRegion bandsOfArea(const QcRenderer *renderer, QcRegion area) {
  int shift = QC_BAND_SHIFT - renderer->shift;
  return qcRegion(area.left >> shift, area.top >> shift, ((area.right - 1) >> shift) + 1,
                  ((area.bottom - 1) >> shift) + 1);
}

static inline QcRegion bandsOf(const QcRenderer *renderer, QcRegion place) {
  QcRegion area = qcIntersection(place, renderer->damage.display);
  return qcIsEmpty(area) ? qcRegion(0, 0, 0, 0) : bandsOfArea(renderer, area);
}

static void toggleInBands(QcRenderer *renderer, int index, QcRegion bands) {
  uint32_t bit = 1u << (index & 31);
  for (int band = bands.left; band < bands.right; band++) renderer->inColumn[index >> 5][band] ^= bit;
  for (int band = bands.top; band < bands.bottom; band++) renderer->inRow[index >> 5][band] ^= bit;
}

static void replaceShape(QcRenderer *renderer, int index, const QcShape *shape) {
  QcRegion oldBands = bandsOf(renderer, renderer->shapes[index].place);
  QcRegion bands = bandsOf(renderer, shape->place);
  if (!qcSamePlace(oldBands, bands)) {
    toggleInBands(renderer, index, oldBands);
    toggleInBands(renderer, index, bands);
  }
  renderer->shapes[index] = *shape;
}

void qcRendererUpdate(QcRenderer *renderer, const QcScene *scene) {
  QcDamage *damage = &renderer->damage;
  damage->count = 0;
  uint32_t artStamp = qcRead32(scene->art + QC_ART_STAMP);
  if (scene->dim != renderer->dim || artStamp != renderer->artStamp) {
    // Every later change joins this region.
    qcDamageAdd(damage, damage->display);
    renderer->artStamp = artStamp;
    setDim(renderer, scene->dim);
  }

  // In most frames no text or tile changes, and one comparison tells.
  bool samePool = memcmp(renderer->pool, scene->pool, (size_t)renderer->poolUsed) == 0;
  int poolUsed = samePool ? renderer->poolUsed : 0;

  int count = qcMin(scene->count, QC_MAX_NODES);
  const QcNode *anchor = scene->nodes;
  for (int index = 0, end = qcMax(count, renderer->count); index < end; index++) {
    const QcShape *shown = &renderer->shapes[index];
    QcShape shape = {{0, 0, 0, 0}, 0, QC_NONE, 0, 0, 0};
    if (index < count) {
      const QcNode *node = &scene->nodes[index];
      bool attached = node->kind & QC_ATTACHED;
      if (!attached) anchor = node;
      if (!((node->kind | anchor->kind) & QC_HIDDEN)) {
        shape = qcShapeOf(scene, node, attached ? anchor->x + node->x : node->x,
                          attached ? anchor->y + node->y : node->y, renderer->shift);
      }
    }
    bool usesPool = shape.kind >= QC_TEXT;
    if (memcmp(&shape, shown, sizeof shape) == 0 && (samePool || !usesPool)) continue;
    qcDamageAddChange(damage, shown, renderer->pool, &shape, scene->pool);
    replaceShape(renderer, index, &shape);
    if (usesPool) {
      QcCells cells = qcCellsOf(&shape);
      poolUsed = qcMax(poolUsed, shape.data + cells.columns * cells.rows);
    }
  }

  renderer->count = count;
  if (!samePool || poolUsed != renderer->poolUsed) memcpy(renderer->pool, scene->pool, (size_t)poolUsed);
  renderer->poolUsed = poolUsed;
}

// Most regions lie within one band or two.
static inline uint32_t unionOf(const uint32_t *sets, int first, int end) {
  uint32_t all = sets[first] | sets[end - 1];
  for (int band = first + 1; band < end - 1 && all != UINT32_MAX; band++) all |= sets[band];
  return all;
}

static void paintShapes(const QcRenderer *renderer, const QcScene *scene, const QcCanvas *canvas) {
  QcRegion bands = bandsOfArea(renderer, canvas->area);
  for (int word = 0; word * 32 < renderer->count; word++) {
    uint32_t nearby = unionOf(renderer->inColumn[word], bands.left, bands.right);
    if (nearby != 0) nearby &= unionOf(renderer->inRow[word], bands.top, bands.bottom);
    const QcShape *shape = &renderer->shapes[word * 32];
    for (; nearby != 0; nearby >>= 1, shape++) {
      if ((nearby & 1) && qcOverlap(shape->place, canvas->area)) qcPaintShape(canvas, scene, shape);
    }
  }
}

void qcRendererPaint(const QcRenderer *renderer, const QcScene *scene, QcRegion area, void *pixels) {
  // Palette indexes are painted into the end of the buffer, then turned into inks from its start.
  const int count = qcArea(area);
  uint8_t *indexes = (uint8_t *)pixels + count * (renderer->bytesPerPixel - 1);
  paintShapes(renderer, scene, &(QcCanvas){area, indexes});

  const uint16_t *inks = renderer->dimmedInks;
  if (renderer->bytesPerPixel == 2) {
    // Every pixel sent passes here, and by fours the loop's own upkeep all but goes.
    uint16_t *out = pixels;
    const uint8_t *index = indexes, *end = indexes + count;
    for (; end - index >= 4; index += 4, out += 4) {
      out[0] = inks[index[0]];
      out[1] = inks[index[1]];
      out[2] = inks[index[2]];
      out[3] = inks[index[3]];
    }
    while (index < end) *out++ = inks[*index++];
  } else {
    for (int at = 0; at < count; at++) indexes[at] = (uint8_t)inks[indexes[at]];
  }
}
