#include "for-speed.h"

#include <string.h>

#include "kernels.h"
#include "scene.h"

enum { PARTICLE_WORDS = sizeof(QcParticle) / sizeof(int16_t) };
// Far off the screen, and still far from where a node's 16 bits would wrap round.
enum { FAR = 0x3fff };

// Of each step of a turn and a quarter, in 256ths.
static const int16_t SINES[QC_CIRCLE_STEPS * 5 / 4] = {
    0,    66,   128,  181,  222,  247,  256,  247,  222,  181, 128, 66,  0,   -66, -128,
    -181, -222, -247, -256, -247, -222, -181, -128, -66,  0,   66,  128, 181, 222, 247,
};

// A node for each of `count`, `stride` words apart.
typedef struct {
  int16_t *words;
  int stride;
} Run;

typedef struct {
  int32_t left, top, scale;
} Camera;

static Run readRun(QcCall *call, int32_t count) {
  int first = qcWhole(call, 0, INT16_MAX), stride = qcWhole(call, QC_NODE_WORDS, UINT8_MAX);
  int16_t *words = qcShorts(call, QC_WRITE, count ? first + (count - 1) * stride + QC_NODE_WORDS : first);
  return (Run){words + first, stride};
}

static Camera readCamera(QcCall *call) {
  Camera camera;
  camera.left = qcWhole(call, -QC_MAX_CORNER, QC_MAX_CORNER);
  camera.top = qcWhole(call, -QC_MAX_CORNER, QC_MAX_CORNER);
  camera.scale = qcWhole(call, 0, QC_MAX_SCALE);
  return camera;
}

static inline QcLooseNode *nodeAt(Run run, int index) { return (QcLooseNode *)(run.words + index * run.stride); }
static inline int32_t artPixels(Camera camera, int32_t length) { return length * camera.scale >> QC_SCALE_SHIFT; }
static inline int16_t toScreen(int32_t corner, int32_t pixels) {
  return qcClamp(corner + QC_ART_SCALE * pixels, -FAR, FAR);
}

void qc_writeTiles(QcCall *call) {
  int32_t count, artBytes, poolBytes;
  const int32_t *images = qcArray(call, QC_INT32S, QC_READ, 0, &count);
  const uint8_t *bytes = qcArray(call, QC_BYTES, QC_READ, 0, &artBytes);
  uint8_t *out = qcArray(call, QC_BYTES, QC_WRITE, 2 * count, &poolBytes);
  out += qcWhole(call, 0, poolBytes - 2 * count);
  const QcArt art = qcArt(bytes, (size_t)artBytes);
  QcImage first = {0}, tile;
  int32_t at = 0;
  for (; at < count; at++) {
    const int32_t image = images[at];
    if (!qcImage(&tile, &art, image)) break;
    if (at == 0) first = tile;
    if (tile.slots && (tile.fullWidth != first.fullWidth || tile.fullHeight != first.fullHeight)) break;
    *out++ = (uint8_t)(image + 1);
    *out++ = (uint8_t)((image + 1) >> 8);
  }
  qcReturn(call, at < count ? at : QC_NOBODY);
}

void qc_writeSprites(QcCall *call) {
  int32_t slots;
  const int32_t *serials = qcSerials(call, QC_READ, &slots);
  const int16_t *x = qcShorts(call, QC_READ, slots), *y = qcShorts(call, QC_READ, slots);
  const uint8_t *kinds = qcBytes(call, QC_READ, slots);
  Run run = readRun(call, slots);
  Camera camera = readCamera(call);
  int image = qcShort(call), zoom = qcShort(call), tint = qcShort(call), hop = qcShort(call);
  for (int member = 0; member < slots; member++) {
    QcLooseNode *node = nodeAt(run, member);
    if (!serials[member]) {
      node->kind = QC_SPRITE | QC_HIDDEN;
      continue;
    }
    int rise = hop > 0 ? qcFloorDivide(x[member] + y[member], hop) & 1 : 0;
    int16_t left = toScreen(camera.left, artPixels(camera, x[member]));
    int16_t top = toScreen(camera.top, artPixels(camera, y[member]) - rise);
    *node = (QcLooseNode){QC_SPRITE, left, top, 0, 0, tint, image + kinds[member], zoom};
  }
}

// Rounds up. `value` is from 0 to `full`, and the product takes 64 bits only for values in the millions.
static inline int32_t filledOf(uint32_t value, uint32_t pixels, uint32_t full) {
  uint64_t product = (uint64_t)value * pixels + full - 1;
  return product >> 32 ? product / full : (uint32_t)product / full;
}

void qc_writeBars(QcCall *call) {
  int32_t slots, fullCount;
  const int32_t *serials = qcSerials(call, QC_READ, &slots);
  const uint8_t *kinds = qcBytes(call, QC_READ, slots);
  QcTableInteger *values = qcTable(call, QC_READ, slots), *fulls = qcArray(call, QC_INT32S, QC_TABLE, 1, &fullCount);
  Run run = readRun(call, slots);
  int left = qcShort(call), top = qcShort(call), width = qcWhole(call, 0, INT16_MAX), height = qcShort(call);
  int colour = qcShort(call), empty = qcShort(call);
  for (int member = 0; member < slots; member++) {
    QcLooseNode *node = nodeAt(run, member);
    if (!serials[member]) {
      node->kind = QC_BAR | QC_ATTACHED | QC_HIDDEN;
      continue;
    }
    int32_t full = qcClamp(fulls[qcClamp(kinds[member], 0, fullCount - 1)], 1, INT32_MAX);
    int32_t filled = QC_ART_SCALE * filledOf(qcClamp(values[member], 0, full), (width + 1) >> 1, full);
    *node = (QcLooseNode){QC_BAR | QC_ATTACHED, left, top, width, height, colour, filled, empty};
  }
}

void qc_writeBadges(QcCall *call) {
  int32_t slots;
  const int32_t *serials = qcSerials(call, QC_READ, &slots);
  const uint8_t *values = qcBytes(call, QC_READ, slots);
  Run run = readRun(call, slots);
  int left = qcShort(call), top = qcShort(call), image = qcShort(call), zoom = qcShort(call), tint = qcShort(call);
  for (int member = 0; member < slots; member++) {
    QcLooseNode *node = nodeAt(run, member);
    if (!serials[member] || !values[member]) node->kind = QC_SPRITE | QC_ATTACHED | QC_HIDDEN;
    else *node = (QcLooseNode){QC_SPRITE | QC_ATTACHED, left, top, 0, 0, tint, image + values[member] - 1, zoom};
  }
}

void qc_writeParticles(QcCall *call) {
  int32_t slots, frameCount;
  const int32_t *starts = qcSerials(call, QC_READ, &slots);
  const QcParticle *particles = (QcParticle *)qcShorts(call, QC_READ, slots * PARTICLE_WORDS);
  QcTableShort *frames = qcArray(call, QC_INT16S, QC_TABLE, 1, &frameCount);
  uint32_t now = qcInteger(call);
  int stepMs = qcWhole(call, 1, INT16_MAX), steps = qcWhole(call, 1, INT16_MAX), flight = qcWhole(call, 1, INT16_MAX);
  int dots = qcWhole(call, 0, QC_CIRCLE_STEPS), each = dots ? dots : 1;
  Run run = readRun(call, slots * each);
  Camera camera = readCamera(call);
  int zoom = qcShort(call);
  for (int slot = 0; slot < slots; slot++) {
    QcParticle particle = particles[slot];
    int32_t age = now - starts[slot], step = age / stepMs;
    if (particle.kind < 0 || age < 0 || step >= steps) {
      for (int dot = 0; dot < each; dot++) nodeAt(run, slot * each + dot)->kind = QC_SPRITE | QC_HIDDEN;
      continue;
    }
    int flown = step < flight ? step + 1 : flight;
    int32_t reachX = qcFloorDivide(particle.reachX * flown, flight);
    int32_t reachY = qcFloorDivide(particle.reachY * flown, flight);
    int32_t x = artPixels(camera, particle.x + (dots ? 0 : reachX));
    int32_t y = artPixels(camera, particle.y + (dots ? 0 : reachY));
    int32_t radius = dots ? artPixels(camera, reachX) : 0;
    int16_t image = frames[(particle.kind * steps + step) % frameCount];
    for (int dot = 0; dot < each; dot++) {
      const int16_t *sine = SINES + dot * QC_CIRCLE_STEPS / each;
      int16_t left = toScreen(camera.left, x + ((radius * sine[QC_CIRCLE_STEPS / 4] + 128) >> 8));
      int16_t top = toScreen(camera.top, y + ((radius * sine[0] + 128) >> 8));
      *nodeAt(run, slot * each + dot) = (QcLooseNode){QC_SPRITE, left, top, 0, 0, particle.tint, image, zoom};
    }
  }
}
