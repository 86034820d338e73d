// The colours that a display shows for a scene. The twin of src/graphics/gamut.ts, which gives the reasons.
#pragma once

#include "scene.h"

// A panel takes RGB565, and a VGA port RGB332.
typedef enum { QC_RGB565, QC_VGA64, QC_VGA16 } QcGamut;

// The first index that the art leaves to the game's own colours.
int qcFirstOwnColour(const QcArt *art);

// 0xRRGGBB of an index of the palette, undimmed. `own` and `ownBytes` are a scene's colours.
uint32_t qcColourAt(const QcArt *art, const uint8_t *own, size_t ownBytes, int index);

// The pixel that shows that index, whose colour is `rgb`, after `dim` steps toward black.
uint16_t qcInkOf(int index, uint32_t rgb, int dim, QcGamut gamut);
