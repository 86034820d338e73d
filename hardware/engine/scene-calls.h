// The methods of src/graphics/scene.ts that a game calls in every frame. That script is their twin. Each does the
// usual cases, and returns false for any other, having changed nothing that shows: the script then takes the call.
#pragma once

#include "call.h"

#define QC_SCENE_CALLS(EACH) \
  EACH(move)                 \
  EACH(sprite)               \
  EACH(box)                  \
  EACH(text)                 \
  EACH(clear)                \
  EACH(setSprite)            \
  EACH(show)                 \
  EACH(setColour)            \
  EACH(setImage)             \
  EACH(setFill)              \
  EACH(setNumber)            \
  EACH(setText)              \
  EACH(resize)               \
  EACH(centredText)          \
  EACH(bar)                  \
  EACH(line)                 \
  EACH(circle)               \
  EACH(circleOutline)        \
  EACH(boxOutline)           \
  EACH(polygon)              \
  EACH(polygonOutline)

#define QC_DECLARE(name) bool qc_scene_##name(QcCall *call);
QC_SCENE_CALLS(QC_DECLARE)
#undef QC_DECLARE

// A Scene's first fields, in their order. A game can put anything in them.
typedef enum {
  QC_FIELD_NODES,
  QC_FIELD_COUNT,
  QC_FIELD_ART,
  QC_FIELD_POOL,
  QC_FIELD_POOL_USED,
  QC_FIELD_BOUND,
  QC_FIELD_DIM,
  QC_FIELD_COLOURS,
  QC_FIELD_LAST_CAMERA,
  QC_FIELD_GAME_ART,
  QC_FIELD_GLYPHS,
} QcField;

// Those of `SpriteOptions`.
typedef enum { QC_CENTRED_OPTION, QC_FLIP_X_OPTION, QC_FLIP_Y_OPTION, QC_ANGLE, QC_ZOOM, QC_TINT, QC_OPTIONS } QcOption;

// The script engine provides these. None allocates or runs script.
void qcPeekField(QcCall *call, QcField field, QcValue *value);
// For a field before one that has been read. It sets QC_FIELD_BOUND to undefined.
void qcSetField(QcCall *call, QcField field, int32_t number);
void qcPeekItem(QcCall *call, const QcValue *list, int at, QcValue *value);
// False if the object has any other property. An option that it lacks is undefined.
bool qcPeekOptions(QcCall *call, const QcValue *object, QcValue options[QC_OPTIONS]);

// Of text.c. They count UTF-16 units.
int32_t qcLengthOf(const uint8_t *text);
// Returns the last character that has no glyph, or 0.
int32_t qcWriteGlyphs(uint8_t *glyphs, int32_t columns, const uint8_t *text, QcTableShort *beyondAscii, int32_t count);
