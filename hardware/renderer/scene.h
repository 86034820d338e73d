// The scene as it lies in memory. src/graphics/scene-format.ts defines it.
#pragma once

#include "art.h"
#include "lists.h"

enum {
  QC_SCREEN_WIDTH = 640,
  QC_SCREEN_HEIGHT = 480,
  QC_MAX_NODES = 768,
  QC_POOL_BYTES = 16384,
  QC_CONSOLE_COLOURS = 16,
  QC_MAX_COLOURS = 256,
  QC_FULL_DIM = 4,
  QC_MAX_ZOOM = 127,
  QC_MAX_CORNERS = 128,
  QC_DOT = 2,
  // Dots from a polygon's place to a corner.
  QC_MAX_REACH = 8191,
};

// The build writes QcKind into lists.h. A switch over it has no default, so one that lacks a kind does not compile.
#pragma GCC diagnostic error "-Wswitch"

// Where the parts of a grid's bytes start, after the width and the height of a cell.
enum { QC_GRID_OVERHANG = 2, QC_GRID_CELLS = 4 };

enum { QC_KIND_BITS = 15, QC_HIDDEN = 16, QC_ATTACHED = 32, QC_FLIP_X = 64, QC_FLIP_Y = 128, QC_CENTRED = 256 };

// As words, two nodes compare in a few instructions.
typedef union {
  struct {
    int16_t kind, x, y, width, height, colour, data, style;
  };
  uint32_t words[4];
} QcNode;

// The same, where it may start at any word of a game's array.
typedef struct {
  int16_t kind, x, y, width, height, colour, data, style;
} QcLooseNode;

enum { QC_NODE_WORDS = sizeof(QcNode) / sizeof(int16_t), QC_WHITE = 3 };

static inline QcKind qcKindOf(const QcNode *node) { return (QcKind)(node->kind & QC_KIND_BITS); }

// A cartridge writes all of this, so only the sizes of the buffers are trusted.
typedef struct {
  const QcNode *nodes;
  const uint8_t *pool, *art, *colours;
  size_t nodeBytes, poolBytes, artBytes, colourBytes;
  int count;
  int dim;
} QcScene;
