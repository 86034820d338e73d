#include "for-speed.h"

#include "scene-calls.h"

#include <stdlib.h>
#include <string.h>

#include "region.h"
#include "scene.h"
#include "turns.h"

enum { FAR = 32767, OWN_COLOUR = 0x1000000 };
enum { GLYPH_SPACE = 0, GLYPH_MINUS = 13, GLYPH_ZERO = 16, CHARACTER_WIDTH = QC_FONT_ADVANCE * QC_DOT };
// A polygon's numbers are in 256ths, and under 16,384.
enum { FINE_SHIFT = 8, FINE_LIMIT = 16384 << FINE_SHIFT };

// Sets of kinds, as `Kinds` in scene.ts.
enum {
  ANY = ~0,
  SIZED = 1 << QC_BOX | 1 << QC_BOX_OUTLINE | 1 << QC_BAR,
  SEEN = ~(1 << QC_MAP | 1 << QC_CAMERA),
};

// Each reader takes the next argument. When one is not of the usual sort, it clears `usual`, and gives a harmless value.
typedef struct {
  QcCall *call;
  bool usual;
} Reader;

QC_INLINE int refuse(Reader *reader) {
  reader->usual = false;
  return 0;
}

QC_INLINE QcValue next(Reader *reader) {
  QcValue value;
  qcPeek(reader->call, &value);
  reader->call->next++;
  return value;
}

// A number times 2 to the `shift`, without its fraction, if that is under 2 to the 30th. The chip has no hardware for
// doubles, and taking one's bits apart is far quicker than its library.
static int32_t scaledOf(Reader *reader, const QcValue *value, int shift) {
  if (value->type == QC_WHOLE) {
    const int32_t limit = 1 << (30 - shift);
    return value->number > -limit && value->number < limit ? value->number * (1 << shift) : refuse(reader);
  }
  if (value->type != QC_DOUBLE) return refuse(reader);
  uint32_t halves[2];
  memcpy(halves, value->data, sizeof halves);
  const int power = (int)(halves[1] >> 20 & 0x7ff) - 1023 + shift;
  if (power >= 30) return refuse(reader);
  const int32_t size = power < 0 ? 0 : (int32_t)((1u << 31 | halves[1] << 11 | halves[0] >> 21) >> (31 - power));
  return halves[1] >> 31 ? -size : size;
}

static int32_t readNumber(Reader *reader) {
  const QcValue value = next(reader);
  return value.type == QC_WHOLE ? value.number : scaledOf(reader, &value, 0);
}

QC_INLINE int placeOf(int32_t number) { return qcMax(-FAR, qcMin(FAR, number)); }
QC_INLINE int readPlace(Reader *reader) { return placeOf(readNumber(reader)); }

static int readSize(Reader *reader) {
  const int32_t size = readNumber(reader);
  return size > FAR ? refuse(reader) : placeOf(size);
}

QC_INLINE int wholeOf(Reader *reader, const QcValue *value, int least, int most) {
  return value->type == QC_WHOLE && value->number >= least && value->number <= most ? value->number : refuse(reader);
}

QC_INLINE int zoomOf(Reader *reader, const QcValue *value) {
  return value->type == QC_UNDEFINED ? 1 : wholeOf(reader, value, 1, QC_MAX_ZOOM);
}

static int angleOf(Reader *reader, const QcValue *value) {
  return value->type == QC_UNDEFINED ? 0 : qcStepsOf(scaledOf(reader, value, FINE_SHIFT));
}

static bool truthOf(Reader *reader, const QcValue *value) {
  if (value->type == QC_UNDEFINED) return false;
  return value->type == QC_BOOLEAN || value->type == QC_WHOLE ? value->number != 0 : refuse(reader);
}

// An empty array if the field holds anything else.
static QcValue arrayIn(Reader *reader, QcField field, QcType type, bool written) {
  QcValue value;
  qcPeekField(reader->call, field, &value);
  if (value.type != type || (written && value.inFlash)) value.number = refuse(reader);
  return value;
}

QC_INLINE int wholeIn(Reader *reader, QcField field, int most) {
  QcValue value;
  qcPeekField(reader->call, field, &value);
  return wholeOf(reader, &value, 0, most);
}

// Its index in the palette. Script gives one to a colour that has none yet.
static int colourOf(Reader *reader, const QcValue *value) {
  if (value->type != QC_WHOLE) return refuse(reader);
  if ((uint32_t)value->number < QC_CONSOLE_COLOURS) return value->number;
  if ((value->number & ~0xffffff) != OWN_COLOUR) return refuse(reader);
  const QcValue colours = arrayIn(reader, QC_FIELD_COLOURS, QC_BYTES, false);
  for (int at = 0; at < colours.number / 4; at++) {
    if (qcRead32((const uint8_t *)colours.data + 4 * at) == (uint32_t)value->number) return QC_MAX_COLOURS - 1 - at;
  }
  return refuse(reader);
}

static int readColour(Reader *reader) {
  const QcValue value = next(reader);
  return colourOf(reader, &value);
}

static int readImage(Reader *reader) {
  const QcValue value = next(reader), bytes = arrayIn(reader, QC_FIELD_ART, QC_BYTES, false);
  const QcArt art = qcArt(bytes.data, (size_t)bytes.number);
  QcImage image;
  return value.type == QC_WHOLE && qcImage(&image, &art, value.number) ? value.number : refuse(reader);
}

// The node that the next argument names, if it is of one of these kinds.
static QcLooseNode *readNode(Reader *reader, int kinds) {
  static QcLooseNode unused;
  const QcValue handle = next(reader), nodes = arrayIn(reader, QC_FIELD_NODES, QC_INT16S, true);
  const int count = wholeIn(reader, QC_FIELD_COUNT, nodes.number / QC_NODE_WORDS);
  const int at = wholeOf(reader, &handle, 0, (count - 1) * QC_NODE_WORDS);
  QcLooseNode *node = reader->usual && at % QC_NODE_WORDS == 0 ? (QcLooseNode *)((int16_t *)nodes.data + at) : NULL;
  if (node && (kinds >> (node->kind & QC_KIND_BITS) & 1)) return node;
  refuse(reader);
  return &unused;
}

// Adds the node, and returns its handle to the game, if all is usual and there is room.
static bool add(Reader *reader, const QcLooseNode *node) {
  const QcValue nodes = arrayIn(reader, QC_FIELD_NODES, QC_INT16S, true);
  const int count = wholeIn(reader, QC_FIELD_COUNT, nodes.number / QC_NODE_WORDS - 1);
  if (!reader->usual) return false;
  ((QcLooseNode *)nodes.data)[count] = *node;
  qcSetField(reader->call, QC_FIELD_COUNT, count + 1);
  qcReturn(reader->call, count * QC_NODE_WORDS);
  return true;
}

// `length` bytes of the pool from `start`, or null.
static uint8_t *poolAt(Reader *reader, int start, int length) {
  const QcValue pool = arrayIn(reader, QC_FIELD_POOL, QC_BYTES, true);
  if (start < 0 || length < 0 || length > pool.number - start) refuse(reader);
  return reader->usual ? (uint8_t *)pool.data + start : NULL;
}

static bool addPooled(Reader *reader, const QcLooseNode *node, int length) {
  if (!add(reader, node)) return false;
  qcSetField(reader->call, QC_FIELD_POOL_USED, node->data + length);
  return true;
}

// Script reports a text that is cut, or that has a character with no glyph.
static bool writeText(Reader *reader, const QcLooseNode *node, const QcValue *text) {
  const QcValue beyondAscii = arrayIn(reader, QC_FIELD_GLYPHS, QC_UINT16S, false);
  uint8_t *glyphs = poolAt(reader, node->data, node->width);
  return glyphs && text->type == QC_STRING && qcLengthOf(text->data) <= node->width &&
         qcWriteGlyphs(glyphs, node->width, text->data, beyondAscii.data, beyondAscii.number) == 0;
}

#define SCENE_CALL(name)                                                                                               \
  QC_INLINE bool name##Call(Reader *reader);                                                                           \
  bool qc_scene_##name(QcCall *call) { return name##Call(&(Reader){call, true}); }                                     \
  QC_INLINE bool name##Call(Reader *reader)

// ---- Adding nodes

SCENE_CALL(clear) {
  const int colour = readColour(reader);
  QcValue art = next(reader);
  if (art.type == QC_UNDEFINED) qcPeekField(reader->call, QC_FIELD_GAME_ART, &art);
  const QcValue old = arrayIn(reader, QC_FIELD_ART, QC_BYTES, false);
  const QcValue nodes = arrayIn(reader, QC_FIELD_NODES, QC_INT16S, true);
  wholeIn(reader, QC_FIELD_LAST_CAMERA, INT16_MAX);
  if (!reader->usual || art.type != QC_BYTES || art.data != old.data || art.number != old.number ||
      nodes.number < QC_NODE_WORDS)
    return false;
  static const QcField RESET[] = {QC_FIELD_COUNT, QC_FIELD_POOL_USED, QC_FIELD_BOUND, QC_FIELD_DIM, QC_FIELD_LAST_CAMERA};
  for (size_t at = 0; at < sizeof RESET / sizeof *RESET; at++) qcSetField(reader->call, RESET[at], 0);
  return add(reader, &(QcLooseNode){QC_BOX, 0, 0, QC_SCREEN_WIDTH, QC_SCREEN_HEIGHT, (int16_t)colour, 0, 0});
}

SCENE_CALL(sprite) {
  QcLooseNode node = {.kind = QC_SPRITE};
  node.x = (int16_t)readPlace(reader);
  node.y = (int16_t)readPlace(reader);
  node.data = (int16_t)readImage(reader);
  QcValue zoom = next(reader), tint = next(reader);
  if (zoom.type == QC_OBJECT) {
    QcValue options[QC_OPTIONS];
    if (!qcPeekOptions(reader->call, &zoom, options)) return false;
    if (truthOf(reader, &options[QC_CENTRED_OPTION])) node.kind |= QC_CENTRED;
    if (truthOf(reader, &options[QC_FLIP_X_OPTION])) node.kind |= QC_FLIP_X;
    if (truthOf(reader, &options[QC_FLIP_Y_OPTION])) node.kind |= QC_FLIP_Y;
    node.width = (int16_t)angleOf(reader, &options[QC_ANGLE]);
    zoom = options[QC_ZOOM];
    if (options[QC_TINT].type != QC_UNDEFINED) tint = options[QC_TINT];
  }
  node.style = (int16_t)zoomOf(reader, &zoom);
  node.colour = (int16_t)(tint.type == QC_UNDEFINED ? QC_WHITE : colourOf(reader, &tint));
  return add(reader, &node);
}

static bool addBox(Reader *reader, QcKind kind) {
  QcLooseNode node = {.kind = (int16_t)kind};
  node.x = (int16_t)readPlace(reader);
  node.y = (int16_t)readPlace(reader);
  node.width = (int16_t)readSize(reader);
  node.height = (int16_t)readSize(reader);
  node.colour = (int16_t)readColour(reader);
  if (kind == QC_BAR) {
    node.data = node.width;
    node.style = (int16_t)readColour(reader);
  }
  return add(reader, &node);
}

SCENE_CALL(box) { return addBox(reader, QC_BOX); }
SCENE_CALL(boxOutline) { return addBox(reader, QC_BOX_OUTLINE); }
SCENE_CALL(bar) { return addBox(reader, QC_BAR); }

static bool addText(Reader *reader, bool centred) {
  QcLooseNode node = {.kind = QC_TEXT};
  const int x = readPlace(reader);
  node.y = (int16_t)readPlace(reader);
  const QcValue text = next(reader);
  node.colour = (int16_t)readColour(reader);
  const QcValue zoom = next(reader), room = next(reader);
  node.style = (int16_t)zoomOf(reader, &zoom);
  if (text.type != QC_STRING) return false;
  const int columns = centred || room.type == QC_UNDEFINED ? qcLengthOf(text.data) : wholeOf(reader, &room, 0, FAR);
  if (columns > QC_POOL_BYTES) return false;
  node.x = (int16_t)(centred ? placeOf((x - columns * node.style * CHARACTER_WIDTH / 2) & ~1) : x);
  node.width = (int16_t)columns;
  node.data = (int16_t)wholeIn(reader, QC_FIELD_POOL_USED, QC_POOL_BYTES);
  return writeText(reader, &node, &text) && addPooled(reader, &node, columns);
}

SCENE_CALL(text) { return addText(reader, false); }
SCENE_CALL(centredText) { return addText(reader, true); }

QC_INLINE int16_t evenPlaceOf(int32_t number) { return (int16_t)placeOf(placeOf(number) & ~1); }

static bool addCircle(Reader *reader, QcKind kind) {
  QcLooseNode node = {.kind = (int16_t)kind};
  node.x = evenPlaceOf(readNumber(reader));
  node.y = evenPlaceOf(readNumber(reader));
  node.width = (int16_t)(readSize(reader) >> 1);
  node.colour = (int16_t)readColour(reader);
  return add(reader, &node);
}

SCENE_CALL(circle) { return addCircle(reader, QC_CIRCLE); }
SCENE_CALL(circleOutline) { return addCircle(reader, QC_CIRCLE_OUTLINE); }

QC_INLINE void writeDots(Reader *reader, uint8_t *bytes, int64_t dots) {
  if (dots < -QC_MAX_REACH || dots > QC_MAX_REACH) refuse(reader);
  bytes[0] = (uint8_t)dots;
  bytes[1] = (uint8_t)(dots >> 8);
}

SCENE_CALL(line) {
  const int32_t x1 = readNumber(reader), y1 = readNumber(reader), x2 = readNumber(reader), y2 = readNumber(reader);
  QcLooseNode node = {.kind = QC_POLYGON_OUTLINE, .x = evenPlaceOf(x1), .y = evenPlaceOf(y1), .width = 2};
  node.colour = (int16_t)readColour(reader);
  node.data = (int16_t)wholeIn(reader, QC_FIELD_POOL_USED, QC_POOL_BYTES);
  uint8_t *corners = poolAt(reader, node.data, 8);
  if (!corners) return false;
  memset(corners, 0, 4);
  writeDots(reader, corners + 4, (int64_t)(x2 >> 1) - (x1 >> 1));
  writeDots(reader, corners + 6, (int64_t)(y2 >> 1) - (y1 >> 1));
  return addPooled(reader, &node, 8);
}

static int32_t fineOf(Reader *reader, const QcValue *value) {
  const int32_t fine = scaledOf(reader, value, FINE_SHIFT);
  return abs(fine) < FINE_LIMIT ? fine : refuse(reader);
}

static bool addPolygon(Reader *reader, QcKind kind) {
  const QcValue points = next(reader);
  if (points.type != QC_LIST || points.number < 4 || points.number > 2 * QC_MAX_CORNERS || points.number % 2) return false;
  QcLooseNode node = {.kind = (int16_t)kind, .width = (int16_t)(points.number / 2)};
  node.colour = (int16_t)readColour(reader);
  const QcValue x = next(reader), y = next(reader), degrees = next(reader), size = next(reader);
  if (x.type != QC_UNDEFINED) node.x = evenPlaceOf(scaledOf(reader, &x, 0));
  if (y.type != QC_UNDEFINED) node.y = evenPlaceOf(scaledOf(reader, &y, 0));
  const int angle = angleOf(reader, &degrees);
  const int64_t scale = size.type == QC_UNDEFINED ? 1 << FINE_SHIFT : fineOf(reader, &size);
  const int32_t along = (int32_t)(scale * qcCosine(angle) >> FINE_SHIFT), across = (int32_t)(scale * qcSine(angle) >> FINE_SHIFT);
  node.data = (int16_t)wholeIn(reader, QC_FIELD_POOL_USED, QC_POOL_BYTES);
  uint8_t *corners = poolAt(reader, node.data, 2 * points.number);
  enum { DOT_SHIFT = FINE_SHIFT + QC_SINE_SHIFT + 1, HALF_DOT = 1 << (DOT_SHIFT - 1) };
  for (int at = 0; corners && at < points.number; at += 2) {
    QcValue item;
    qcPeekItem(reader->call, &points, at, &item);
    const int64_t u = fineOf(reader, &item);
    qcPeekItem(reader->call, &points, at + 1, &item);
    const int64_t v = fineOf(reader, &item);
    writeDots(reader, corners + 2 * at, (u * along - v * across + HALF_DOT) >> DOT_SHIFT);
    writeDots(reader, corners + 2 * at + 2, (u * across + v * along + HALF_DOT) >> DOT_SHIFT);
  }
  return addPooled(reader, &node, 2 * points.number);
}

SCENE_CALL(polygon) { return addPolygon(reader, QC_POLYGON); }
SCENE_CALL(polygonOutline) { return addPolygon(reader, QC_POLYGON_OUTLINE); }

// ---- Changing them

SCENE_CALL(move) {
  QcLooseNode *node = readNode(reader, ~(1 << QC_CAMERA));
  const int x = readPlace(reader), y = readPlace(reader);
  if (reader->usual) node->x = (int16_t)x, node->y = (int16_t)y;
  return reader->usual;
}

SCENE_CALL(setSprite) {
  QcLooseNode *node = readNode(reader, 1 << QC_SPRITE);
  const int x = readPlace(reader), y = readPlace(reader), image = readImage(reader), tint = readColour(reader);
  if (!reader->usual) return false;
  node->kind &= ~QC_HIDDEN;
  node->x = (int16_t)x, node->y = (int16_t)y, node->data = (int16_t)image, node->colour = (int16_t)tint;
  return true;
}

SCENE_CALL(show) {
  QcLooseNode *node = readNode(reader, ANY);
  const QcValue value = next(reader);
  const bool visible = truthOf(reader, &value);
  if (reader->usual) node->kind = (int16_t)(visible ? node->kind & ~QC_HIDDEN : node->kind | QC_HIDDEN);
  return reader->usual;
}

SCENE_CALL(resize) {
  QcLooseNode *node = readNode(reader, SIZED);
  const int width = readSize(reader), height = readSize(reader);
  if (reader->usual) node->width = (int16_t)width, node->height = (int16_t)height;
  return reader->usual;
}

#define SETTER(name, kinds, field, read)                                                                               \
  SCENE_CALL(name) {                                                                                                   \
    QcLooseNode *node = readNode(reader, kinds);                                                                       \
    const int value = read(reader);                                                                                    \
    if (reader->usual) node->field = (int16_t)value;                                                                   \
    return reader->usual;                                                                                              \
  }
SETTER(setColour, SEEN, colour, readColour)
SETTER(setImage, 1 << QC_SPRITE, data, readImage)
SETTER(setFill, 1 << QC_BAR, data, readPlace)

SCENE_CALL(setText) {
  const QcLooseNode *node = readNode(reader, 1 << QC_TEXT);
  const QcValue text = next(reader);
  // A copy, since a game may have laid the pool over the nodes.
  const QcLooseNode copy = *node;
  return writeText(reader, &copy, &text);
}

SCENE_CALL(setNumber) {
  const QcLooseNode *node = readNode(reader, 1 << QC_TEXT);
  const int32_t value = readNumber(reader);
  const int columns = node->width, sign = value < 0;
  uint8_t *glyphs = poolAt(reader, node->data, columns);
  if (!glyphs || columns == 0) return false;
  uint32_t rest = value < 0 ? 0u - (uint32_t)value : (uint32_t)value;
  int at = columns;
  do {
    glyphs[--at] = (uint8_t)(GLYPH_ZERO + rest % 10);
    rest /= 10;
  } while (rest > 0 && at > 0);
  if (rest > 0 || at < sign) {
    memset(glyphs, GLYPH_ZERO + 9, (size_t)columns);
    at = sign;
  }
  if (sign) glyphs[--at] = GLYPH_MINUS;
  memset(glyphs, GLYPH_SPACE, (size_t)at);
  return true;
}
