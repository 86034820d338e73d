// Draws scenes wherever XS runs. Portable C11: it knows no display, and its memory follows the scene's size.
// It sends the same regions and pixels as the TypeScript in src/graphics, and the tests hold it to that.
#pragma once

#include "damage.h"
#include "sending.h"

enum { QC_MAX_GROUPS = QC_MAX_NODES / QC_GROUP_SIZE };

// What the display shows of 32 nodes, in 1,048 bytes.
typedef struct {
  QcBands bands;
  // A bit for each that hides all that lies under it.
  uint32_t solid;
  QcShape shapes[QC_GROUP_SIZE];
} QcGroup;

// A copy of bytes of the last scene.
typedef struct {
  uint8_t *bytes;
  size_t size, room;
} QcCopy;

// About 3 KiB, up to 25 in its groups, and 75 for a copy of a panel's picture while a game scrolls.
// It starts as all zeros. Its fields are private.
typedef struct {
  QcSource source;
  // What the display shows. `dim` is -1 when that is not known.
  int dim;
  uint32_t artStamp;
  // Whether the last frame sent much that a copy of the picture might have saved.
  bool wasBusy;
  int count, groupCount;
  QcCopy pool, colours;
  QcGroup *groups[QC_MAX_GROUPS];
  QcSender sender;
  QcDamage damage;
} QcRenderer;

void qcRendererInit(QcRenderer *renderer, const QcDisplay *display);

void qcRendererFree(QcRenderer *renderer);

// Sends the display what differs from the last scene; the first time, everything.
// Nodes for which there is no memory are left out. It takes about 7 KiB of the stack, which is less than the loader does.
void qcRendererShow(QcRenderer *renderer, const QcScene *scene);

// Frees the copy of the picture, for a task that needs the memory more.
void qcReleasePicture(void);
