// Which regions of a display differ between two scenes. The twin of src/graphics/damage.ts, which gives the reasons.
#pragma once

#include "bands.h"
#include "shapes.h"

enum { QC_MAX_REGIONS = 160 };

typedef struct {
  QcRegion display;
  // What starting a region costs, in pixels.
  int regionCost;
  // As in QcSource.
  int shift;
  unsigned count, indexed;
  QcRegion regions[QC_MAX_REGIONS];
  // Of the first `indexed` regions, with the pixels just past their ends.
  QcBands bands[QC_MAX_REGIONS / QC_GROUP_SIZE];
} QcDamage;

void qcDamageClear(QcDamage *damage);

void qcDamageAdd(QcDamage *damage, QcRegion changed);

// `oldPool` has the bytes of `before`, and the source's pool those of `after`.
void qcDamageAddChange(QcDamage *damage, const QcShape *before, const uint8_t *oldPool, const QcShape *after,
                       const QcSource *source);
