// The engine's inner loops. Each is defined by the function of the same name in src/engine/twins, and the numbers
// below by src/engine/twins/format.ts.
#pragma once

#include "call.h"

#define QC_KERNELS(EACH) \
  EACH(takeTurns)        \
  EACH(findBest)         \
  EACH(findWithin)       \
  EACH(findTouch)        \
  EACH(findOverlap)      \
  EACH(findContact)      \
  EACH(glide)            \
  EACH(writeTiles)       \
  EACH(writeSprites)     \
  EACH(writeBars)        \
  EACH(writeBadges)      \
  EACH(writeParticles)   \
  EACH(lengthOf)         \
  EACH(writeGlyphs)      \
  EACH(readCell)         \
  EACH(readCells)        \
  EACH(layOutLayer)      \
  EACH(writeLayer)       \
  EACH(sweepBox)         \
  EACH(findTile)         \
  EACH(writeAscii)       \
  EACH(readAscii)        \
  EACH(findSpecial)      \
  EACH(crc32)

#define QC_DECLARE(name) void qc_##name(QcCall *call);
QC_KERNELS(QC_DECLARE)
#undef QC_DECLARE

enum { QC_NOBODY = -1, QC_MAX_MEMBERS = 1024 };
enum { QC_EDGE_REMOVE, QC_EDGE_BOUNCE, QC_EDGE_WRAP, QC_EDGE_STOP };
enum { QC_STAGE_ALARM, QC_STAGE_WALK, QC_STAGE_WAIT, QC_STAGE_SHIFT = 2, QC_STAGE_MASK = 3 };
enum { QC_MAX_ADVANCE_MS = 10000, QC_PROGRESS_SHIFT = 8, QC_SCALE_SHIFT = 10, QC_MAX_SCALE = 8 << QC_SCALE_SHIFT };
enum { QC_MAX_CORNER = 1 << 30, QC_CIRCLE_STEPS = 24 };

typedef struct {
  int16_t x, y, reachX, reachY, tint, kind;
} QcParticle;

static inline int32_t qcClamp(int32_t value, int32_t least, int32_t most) {
  return value < least ? least : value > most ? most : value;
}

// C rounds toward 0. The divisor is positive.
static inline int32_t qcFloorDivide(int32_t value, int32_t divisor) { return value / divisor - (value % divisor < 0); }
