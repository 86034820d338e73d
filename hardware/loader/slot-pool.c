// The pool grows downward, toward the chunks. What still lives in the grown part moves up into free slots, and leaves
// its new address behind, in `next`, until every pointer to it has been changed.
#include "slot-pool.h"

#include "walk.h"

// The pool's first slot, which is its header, as it was before any growth.
static txSlot *home;
static txSlot *grownStart;
static int isPinned;

static int isInGrownPart(const txSlot *slot) {
  return slot > grownStart && slot <= home && ((const char *)slot - (const char *)home) % sizeof *slot == 0;
}

int qcSlotPoolHasGrown(txMachine *the) {
  if (!home) home = the->firstHeap;
  // The SDK's desktop programs have a block for each growth.
  return the->firstHeap < home && !the->firstHeap->next;
}

static void pinValue(txMachine *the, txSlot *slot) {
  isPinned |= isInGrownPart(slot) || (slot->kind == XS_REFERENCE_KIND && isInGrownPart(slot->value.reference));
}

// A running C function or a driver may have an object's address, and a Map finds an object by it.
static int hasPinnedSlot(txMachine *the) {
  isPinned = 0;
  txSlot *start = the->stack;
  for (txSlot *frame = the->frame; frame; frame = frame->next) {
    // The four slots after a frame's own hold the function, `this` and the result.
    if (frame->flag & XS_C_FLAG)
      for (txSlot *slot = start; slot <= frame + 4 && slot < the->stackTop; slot++) pinValue(the, slot);
    start = frame;
  }
  FOR_EACH_SLOT(the, slot) {
    if (slot->kind == XS_ENTRY_KIND && slot->value.entry.slot->kind == XS_REFERENCE_KIND)
      isPinned |= isInGrownPart(slot->value.entry.slot->value.reference);
    if (slot->kind != XS_HOST_KIND || !slot->value.host.data || !(slot->flag & XS_HOST_HOOKS_FLAG)) continue;
    txMarker marker = slot->value.host.variant.hooks->marker;
    if (marker) marker(the, slot->value.host.data, pinValue);
  }
  return isPinned;
}

static void follow(txSlot **pointer) {
  if (isInGrownPart(*pointer) && (*pointer)->flag & XS_MARK_FLAG) *pointer = (*pointer)->next;
}

static void followAll(txSlot **pointers, size_t count) {
  while (count-- > 0) follow(pointers + count);
}

// A value is two words. Any that is no number and has the address of a moved slot is a pointer to it.
static void followValue(txMachine *the, txSlot *owner, int item) {
  txSlot *slot = qcSlotOf(owner, item);
  if (slot->kind < XS_REFERENCE_KIND || qcHoldsItems(slot)) return;
  switch (slot->kind) {
  case XS_AT_KIND:
  case XS_BUFFER_INFO_KIND:
  case XS_DATA_VIEW_KIND:
  case XS_DATE_KIND:
  case XS_KEY_KIND:
  case XS_KEY_X_KIND:
    break;
  case XS_ENTRY_KIND:
    follow(&slot->value.entry.slot);
    break;
  case XS_MAP_KIND:
  case XS_SET_KIND:
    followAll(slot->value.table.address, slot->value.table.length);
    break;
  default:
    follow(&slot->value.list.first);
    follow(&slot->value.list.last);
  }
}

// Leaves only the free slots above the grown part in the free list. Those within it lose their mark of being in use.
static void markGrownPart(txMachine *the) {
  for (txSlot *slot = grownStart + 1; slot <= home; slot++) slot->flag |= XS_MARK_FLAG;
  for (txSlot **link = &the->freeHeap; *link;) {
    if (isInGrownPart(*link)) {
      (*link)->flag = XS_NO_FLAG;
      *link = (*link)->next;
    } else {
      link = &(*link)->next;
    }
  }
}

static void moveGrownPart(txMachine *the) {
  for (txSlot *slot = grownStart + 1; slot <= home; slot++) {
    if (!(slot->flag & XS_MARK_FLAG)) continue;
    txSlot *copy = the->freeHeap;
    the->freeHeap = copy->next;
    *copy = *slot;
    copy->flag &= ~XS_MARK_FLAG;
    slot->kind = XS_UNDEFINED_KIND;
    slot->next = copy;
  }
}

void qcShrinkSlotPool(txMachine *the) {
  if (!qcSlotPoolHasGrown(the)) return;
  grownStart = the->firstHeap;
  txSlot *end = grownStart->value.reference;
  txSize growth = home - grownStart;
  if (the->currentHeapCount > the->maximumHeapCount - growth || hasPinnedSlot(the)) return;

  markGrownPart(the);
  moveGrownPart(the);
  qcVisitSlots(the, followValue);
  for (txSlot *slot = home + 1; slot < end; slot++) follow(&slot->next);
  followAll(the->keyArray, the->keyIndex - the->keyOffset);
  followAll(the->nameTable, the->nameModulo);
  followAll(the->symbolTable, the->symbolModulo);
  followAll(the->aliasArray, the->aliasCount);

  *home = *grownStart;
  the->firstHeap = home;
  the->maximumHeapCount -= growth;
  the->maximumChunksSize += (txByte *)home - the->firstBlock->limit;
  the->firstBlock->limit = (txByte *)home;
#if ESP32
  the->heap_ptr = the->heap_pend = (uint8_t *)home;
#endif
}
