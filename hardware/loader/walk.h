// Loops over all that a machine has allocated.
#pragma once

#include "xsAll.h"

#define FOR_EACH_SLOT(the, slot)                                  \
  for (txSlot *pool = (the)->firstHeap; pool; pool = pool->next) \
    for (txSlot *slot = pool + 1; slot < pool->value.reference; slot++)

#define FOR_EACH_CHUNK(the, chunk)                                                    \
  for (txBlock *block = (the)->firstBlock; block; block = block->nextBlock)           \
    for (txChunk *chunk = (txChunk *)(block + 1); (txByte *)chunk < block->current; \
         chunk = (txChunk *)((txByte *)chunk + chunk->size))

// `owner` is a slot that no allocation moves: the slot itself, with an `item` of -1, or the array that holds it.
typedef void (*QcVisitor)(txMachine *the, txSlot *owner, int item);

static inline txSlot *qcSlotOf(txSlot *owner, int item) { return item < 0 ? owner : owner->value.array.address + item; }

// Whether the slot keeps other slots in a chunk, as an array does.
int qcHoldsItems(const txSlot *slot);
// Every slot that can hold a value. Call it after a collection, which leaves a free slot undefined.
void qcVisitSlots(txMachine *the, QcVisitor visit);
