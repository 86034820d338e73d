// Which regions of a display differ between two scenes. The twin of src/graphics/damage.ts, which gives the reasons.
#ifndef QUADCADE_DAMAGE_H
#define QUADCADE_DAMAGE_H

#include "shapes.h"

enum { QC_MAX_REGIONS = 160 };

typedef struct {
  QcRegion display;
  // What starting a region costs, in pixels.
  int regionCost;
  int count;
  QcRegion regions[QC_MAX_REGIONS];
  // For each, the strips of columns that it touches, so that a search passes over most in one test.
  uint32_t strips[QC_MAX_REGIONS];
} QcDamage;

void qcDamageAdd(QcDamage *damage, QcRegion changed);

// `oldPool` has the bytes of `before`, and the source's pool those of `after`.
void qcDamageAddChange(QcDamage *damage, const QcShape *before, const uint8_t *oldPool, const QcShape *after,
                       const QcSource *source);

#endif
