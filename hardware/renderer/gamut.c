#include "gamut.h"

#include <limits.h>

#include "region.h"
#include "turns.h"

// PALETTE and DARKER of src/graphics/palette.ts.
static const uint32_t PALETTE[QC_CONSOLE_COLOURS] = {0x000000, 0x555555, 0xaaaaaa, 0xffffff, 0x000055, 0x0000ff,
                                                     0x55aaff, 0xaaffff, 0x00aa00, 0x00ff00, 0xaa0000, 0xff0000,
                                                     0xaa5500, 0xffaa55, 0xffff00, 0xaa55ff};
static const uint8_t DARKER[QC_CONSOLE_COLOURS] = {0, 4, 1, 2, 0, 4, 5, 6, 1, 8, 4, 10, 10, 12, 12, 5};

enum { VGA_COLOURS = 64 };

static size_t coloursStart(const QcArt *art) { return QC_ART_DIRECTORY + art->count * sizeof(QcEntry); }

int qcFirstOwnColour(const QcArt *art) {
  const int count = art->packed ? qcMin(art->bytes[QC_ART_COLOUR_COUNT], QC_MAX_COLOURS - QC_CONSOLE_COLOURS) : 0;
  return QC_CONSOLE_COLOURS + (coloursStart(art) + 3 * (size_t)count <= art->size ? count : 0);
}

uint32_t qcColourAt(const QcArt *art, const uint8_t *own, size_t ownBytes, int index) {
  if (index < QC_CONSOLE_COLOURS) return PALETTE[index];
  if (index < qcFirstOwnColour(art)) {
    const uint8_t *rgb = art->bytes + coloursStart(art) + 3 * (index - QC_CONSOLE_COLOURS);
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
  }
  const size_t at = 4 * (size_t)(QC_MAX_COLOURS - 1 - index);
  return at + 4 <= ownBytes ? qcRead32(own + at) & 0xffffff : 0;
}

typedef struct {
  int16_t light, redGreen, yellowBlue;
} Look;

static Look lookOf(uint32_t rgb, QcGamut gamut) {
  const int reach = gamut == QC_VGA16 ? 3000 : 8000, half = gamut == QC_VGA16 ? 600 : 4000;
  int red = rgb >> 16 & 0xff, green = rgb >> 8 & 0xff, blue = rgb & 0xff;
  red *= red, green *= green, blue *= blue;
  const int longWave = qcSquareRoot(106 * red + 137 * green + 13 * blue);
  const int mediumWave = qcSquareRoot(54 * red + 174 * green + 28 * blue);
  const int shortWave = qcSquareRoot(23 * red + 72 * green + 161 * blue);
  const int a = (506 * longWave - 621 * mediumWave + 115 * shortWave) >> 8;
  const int b = (7 * longWave + 200 * mediumWave - 207 * shortWave) >> 8;
  const int divisor = qcSquareRoot(a * a + b * b) + half;
  return (Look){(int16_t)((54 * longWave + 203 * mediumWave - shortWave) >> 8), (int16_t)(a * reach / divisor),
                (int16_t)(b * reach / divisor)};
}

static uint32_t choiceOf(QcGamut gamut, int at) {
  return gamut == QC_VGA16 ? PALETTE[at] : (uint32_t)((at >> 4) << 16 | (at >> 2 & 3) << 8 | (at & 3)) * 0x55;
}

static uint32_t nearest(uint32_t rgb, QcGamut gamut) {
  // A fade asks for every colour at each step, so the choices are measured once.
  static Look looks[VGA_COLOURS];
  static QcGamut measured = QC_RGB565;
  const int count = gamut == QC_VGA16 ? QC_CONSOLE_COLOURS : VGA_COLOURS;
  for (int at = 0; at < count && measured != gamut; at++) looks[at] = lookOf(choiceOf(gamut, at), gamut);
  measured = gamut;

  const Look look = lookOf(rgb, gamut);
  int best = 0;
  for (int at = 0, least = INT_MAX; at < count; at++) {
    const int light = looks[at].light - look.light, redGreen = looks[at].redGreen - look.redGreen;
    const int yellowBlue = looks[at].yellowBlue - look.yellowBlue;
    const int distance = light * light + redGreen * redGreen + yellowBlue * yellowBlue;
    if (distance >= least) continue;
    least = distance;
    best = at;
  }
  return choiceOf(gamut, best);
}

uint16_t qcInkOf(int index, uint32_t rgb, int dim, QcGamut gamut) {
  if (index < QC_CONSOLE_COLOURS) {
    for (; dim > 0; dim--) index = DARKER[index];
    rgb = PALETTE[index];
  } else if (rgb != 0) {
    uint32_t faded = 0;
    for (int shift = 0; shift < 24; shift += 8)
      faded |= (rgb >> shift & 0xff) * (uint32_t)(QC_FULL_DIM - dim) / QC_FULL_DIM << shift;
    rgb = gamut == QC_RGB565 ? faded : nearest(faded, gamut);
  }
  if (gamut == QC_RGB565) return (uint16_t)((rgb >> 8 & 0xf800) | (rgb >> 5 & 0x07e0) | (rgb >> 3 & 0x001f));
  return (uint16_t)((rgb >> 16 & 0xe0) | (rgb >> 11 & 0x1c) | (rgb >> 6 & 0x03));
}
