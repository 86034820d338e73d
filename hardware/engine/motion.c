#include "for-speed.h"

#include <stdlib.h>

#include "kernels.h"

// Speeds are by the second and time is in milliseconds, so places are exact in thousandths.
enum { FINE = 1000 };

void qc_glide(QcCall *call) {
  int32_t slots, *serials = qcSerials(call, QC_WRITE, &slots);
  int16_t *places = qcShorts(call, QC_WRITE, slots), *thousandths = qcShorts(call, QC_WRITE, slots);
  int16_t *speeds = qcShorts(call, QC_WRITE, slots);
  int32_t ms = qcWhole(call, 0, QC_MAX_ADVANCE_MS), edge = qcWhole(call, QC_EDGE_REMOVE, QC_EDGE_STOP);
  int32_t low = qcShort(call), high = qcShort(call);
  int32_t span = high > low ? (high - low) * FINE : 1, removed = 0;
  for (int member = 0; member < slots; member++) {
    if (!serials[member]) continue;
    int32_t speed = speeds[member], start = (places[member] - low) * FINE + thousandths[member];
    int32_t place = start + speed * ms;
    if (edge == QC_EDGE_STOP) {
      place = qcClamp(qcClamp(start, 0, span) + speed * ms, 0, span);
    } else if (edge == QC_EDGE_WRAP) {
      place -= qcFloorDivide(place, span) * span;
    } else if (edge == QC_EDGE_BOUNCE) {
      // There and back is one lap, which a member runs forward however often it bounces.
      start = qcClamp(start, 0, span);
      int32_t lap = ((speed < 0 ? 2 * span - start : start) + abs(speed) * ms) % (2 * span);
      place = lap < span ? lap : 2 * span - lap;
      speeds[member] = lap < span ? abs(speed) : -abs(speed);
    } else if ((speed < 0 && place < 0) || (speed > 0 && place > span)) {
      serials[member] = 0;
      removed++;
      continue;
    }
    int32_t whole = qcFloorDivide(place, FINE);
    places[member] = low + whole;
    thousandths[member] = place - whole * FINE;
  }
  qcReturn(call, removed);
}

typedef struct {
  QcTableShort *points;
  QcTableInteger *distances;
  int32_t count;
} Path;

// `part` is less than `whole`. Most legs are straight across or down, and need no 64-bit division.
static inline int32_t shareOf(int32_t way, int64_t part, int64_t whole) {
  if (way == 0) return 0;
  if (abs(way) == whole) return way < 0 ? -part : part;
  return way * part / whole;
}

static void placeOnPath(const Path *path, int32_t distance, int16_t *x, int16_t *y) {
  QcTableInteger *distances = path->distances;
  int before = 0, after = path->count - 1;
  if (distance <= distances[before]) after = before;
  else if (distance >= distances[after]) before = after;
  // From here the distance is at or after `before` and short of `after`, even if the distances are not in order.
  while (after - before > 1) {
    int middle = (before + after) >> 1;
    if (distances[middle] <= distance) before = middle;
    else after = middle;
  }
  QcTableShort *from = path->points + 2 * before, *to = path->points + 2 * after;
  int64_t part = (int64_t)distance - distances[before], whole = (int64_t)distances[after] - distances[before];
  int32_t across = shareOf(to[0] - from[0], part, whole), down = shareOf(to[1] - from[1], part, whole);
  *x = from[0] + across;
  *y = from[1] + down;
}

void qc_takeTurns(QcCall *call) {
  int32_t slots;
  const int32_t *serials = qcSerials(call, QC_READ, &slots);
  int16_t *x = qcShorts(call, QC_WRITE, slots), *y = qcShorts(call, QC_WRITE, slots);
  int32_t from = qcWhole(call, 0, QC_MAX_MEMBERS << QC_STAGE_SHIFT), shifts = qcWhole(call, 1, QC_MAX_MEMBERS);
  int32_t now = qcInteger(call), turnMs = qcWhole(call, 0, INT16_MAX);
  const int32_t *alarms = qcIntegers(call, QC_READ, slots), *strides = 0, *goals = 0;
  int32_t *waits = qcIntegers(call, QC_WRITE, slots), *progress = 0;
  const uint8_t *paces = qcBytes(call, QC_READ, slots);
  Path path;
  path.distances = qcArray(call, QC_INT32S, QC_OPTIONAL | QC_TABLE, 1, &path.count);
  if (path.distances) {
    path.points = qcArray(call, QC_INT16S, QC_TABLE, 2 * path.count, 0);
    progress = qcIntegers(call, QC_WRITE, slots);
    strides = qcIntegers(call, QC_READ, slots);
    goals = qcIntegers(call, QC_READ, slots);
  }

  int stage = from & QC_STAGE_MASK, member = from >> QC_STAGE_SHIFT;
  for (; member < slots; member += shifts, stage = QC_STAGE_ALARM) {
    if (!serials[member]) continue;
    if (stage == QC_STAGE_ALARM && now >= alarms[member]) break;
    if (stage <= QC_STAGE_WALK && progress) {
      stage = QC_STAGE_WALK;
      progress[member] = (uint32_t)progress[member] + strides[member];
      int32_t distance = progress[member] >> QC_PROGRESS_SHIFT;
      placeOnPath(&path, distance, x + member, y + member);
      if (distance >= goals[member]) break;
    }
    if (stage <= QC_STAGE_WAIT) {
      stage = QC_STAGE_WAIT;
      waits[member] = (waits[member] > 0 ? waits[member] : 0) - turnMs * paces[member];
      if (waits[member] <= 0) break;
    }
  }
  qcReturn(call, member < slots ? member << QC_STAGE_SHIFT | stage : QC_NOBODY);
}
