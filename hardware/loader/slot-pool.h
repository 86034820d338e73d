// XS's pool of slots grows at the cost of its chunks, and never shrinks. So a game of many objects would leave the
// next one no room for arrays and strings. This gives the growth back.
#pragma once

#include "xsAll.h"

// Whether the pool is larger than at the first call.
int qcSlotPoolHasGrown(txMachine *the);
// Call it just after a collection. It moves slots, so the caller must hold no pointer to one.
void qcShrinkSlotPool(txMachine *the);
