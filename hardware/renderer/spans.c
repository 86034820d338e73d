// Circles and polygons, one row of dots at a time. The twin of src/graphics/spans.ts.
#include "for-speed.h"

#include <stdlib.h>

#include "paint.h"
#include "turns.h"

// A shape's dots on a canvas. The rows from `first` to `last` are on it.
typedef struct {
  const QcCanvas *canvas;
  int x, y, dot, colour, first, last;
} Pen;

static Pen penFor(const QcCanvas *canvas, const QcShape *shape, int dot) {
  return (Pen){canvas, shape->x, shape->y, dot, shape->node.colour & 0xff,
               (canvas->top - shape->y) >> (dot - 1), (canvas->bottom - 1 - shape->y) >> (dot - 1)};
}

static void paintSpan(const Pen *pen, int row, int first, int last) {
  const QcCanvas *canvas = pen->canvas;
  const int left = pen->x + first * pen->dot, top = pen->y + row * pen->dot;
  // Most of an outline is single dots.
  if (pen->dot == 1 && first == last) {
    if (left >= canvas->left && left < canvas->right) *qcPixelAt(canvas, left, top) = (uint8_t)pen->colour;
  } else {
    qcFill(canvas, left, top, pen->x + (last + 1) * pen->dot, top + pen->dot, pen->colour);
  }
}

static int reachOf(int radius, int row) {
  return abs(row) > radius ? -1 : qcSquareRoot(radius * radius + radius - row * row);
}

void qcPaintCircle(const QcCanvas *canvas, const QcShape *shape, int dot) {
  const Pen pen = penFor(canvas, shape, dot);
  const int radius = shape->node.width;
  for (int row = pen.first; row <= pen.last; row++) {
    const int outer = reachOf(radius, row);
    const int inner = qcKindOf(&shape->node) == QC_CIRCLE ? -1 : qcMin(reachOf(radius, abs(row) + 1), outer - 1);
    if (inner >= 0) paintSpan(&pen, row, -outer, -inner - 1);
    paintSpan(&pen, row, inner >= 0 ? inner + 1 : -outer, outer);
  }
}

// From its upper end, (x, y).
typedef struct {
  int x, y, across, down;
  bool leftward;
} Edge;

QC_INLINE Edge edgeOf(const uint8_t *corners, int count, int at) {
  const uint8_t *from = corners + 4 * at, *to = at + 1 < count ? from + 4 : corners;
  const int x0 = (int16_t)qcRead16(from), y0 = (int16_t)qcRead16(from + 2);
  const int x1 = (int16_t)qcRead16(to), y1 = (int16_t)qcRead16(to + 2);
  return y0 <= y1 ? (Edge){x0, y0, abs(x1 - x0), y1 - y0, x1 < x0} : (Edge){x1, y1, abs(x1 - x0), y0 - y1, x0 < x1};
}

// How far along an edge that is not level the dots of one of its rows start. For the row after its last, the end.
static int startOf(const Edge *edge, int row) {
  const int across = edge->across, down = edge->down;
  if (across <= down) return (2 * across * row + down) / (2 * down);
  return row == 0 ? 0 : row > down ? across + 1 : ((2 * row - 1) * across + 2 * down - 1) / (2 * down);
}

static void paintEdge(const Pen *pen, const Edge *edge) {
  const int first = qcMax(0, pen->first - edge->y), last = qcMin(edge->down, pen->last - edge->y);
  if (first > last) return;
  int near = edge->down ? startOf(edge, first) : 0;
  for (int row = first; row <= last; row++) {
    const int next = edge->down ? startOf(edge, row + 1) : edge->across + 1;
    const int far = edge->across <= edge->down ? near : next - 1;
    if (edge->leftward) paintSpan(pen, edge->y + row, edge->x - far, edge->x - near);
    else paintSpan(pen, edge->y + row, edge->x + near, edge->x + far);
    near = next;
  }
}

static void paintInside(const Pen *pen, const uint8_t *corners, int count, int row) {
  int16_t crossings[QC_MAX_CORNERS];
  int found = 0;
  for (int at = 0; at < count; at++) {
    const Edge edge = edgeOf(corners, count, at);
    const int down = row - edge.y;
    if (down < 0 || down >= edge.down) continue;
    const int x = !edge.leftward ? edge.x + startOf(&edge, down)
                                 : edge.x - (edge.across <= edge.down ? startOf(&edge, down) : startOf(&edge, down + 1) - 1);
    int place = found++;
    for (; place > 0 && crossings[place - 1] > x; place--) crossings[place] = crossings[place - 1];
    crossings[place] = (int16_t)x;
  }
  for (int at = 0; at + 1 < found; at += 2) paintSpan(pen, row, crossings[at], crossings[at + 1]);
}

void qcPaintPolygon(const QcCanvas *canvas, const QcShape *shape, const uint8_t *corners, int dot) {
  const Pen pen = penFor(canvas, shape, dot);
  const int count = shape->node.width;
  // A line's way back has the same dots.
  for (int at = 0; at < (count == 2 ? 1 : count); at++) {
    const Edge edge = edgeOf(corners, count, at);
    paintEdge(&pen, &edge);
  }
  if (qcKindOf(&shape->node) != QC_POLYGON) return;
  for (int row = pen.first; row <= pen.last; row++) paintInside(&pen, corners, count, row);
}
