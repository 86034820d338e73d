// The collector skips a slot that is marked. So when the stack runs low, every slot that it would recurse into is marked
// beforehand, and noted as deferred. The collector then unwinds, and goes on to its last root, which is ours. From
// there, on a short stack, it is given each deferred slot of a live object. The others lose their marks again.
#include "marking.h"

#include "walk.h"

// For the largest `xsMemoryKiB` that a board file may have.
enum { MAX_SLOTS = 144 * 1024 / 16 };

static uint8_t deferred[MAX_SLOTS / 8];
static int hasDeferred, isFinishing;
static txSlot lastRoot;

static int leadsToRecursion(const txSlot *slot) {
  txKind kind = slot->kind;
  return qcHoldsItems(slot) || kind == XS_CODE_KIND || kind == XS_CODE_X_KIND || kind == XS_CALLBACK_KIND ||
         kind == XS_HOME_KIND || kind == XS_ACCESSOR_KIND || kind == XS_LIST_KIND || kind == XS_PRIVATE_KIND;
}

#define FOR_EACH_PROPERTY(the, instance, property) \
  FOR_EACH_SLOT(the, instance)                     \
  if (instance->kind == XS_INSTANCE_KIND)          \
    for (txSlot *property = instance->next; property; property = property->next)

// Gives whether the slot was deferred. It is not any more.
static int takeDeferred(txMachine *the, const txSlot *slot) {
  size_t index = slot - the->firstHeap;
  if (index >= MAX_SLOTS || !(deferred[index / 8] & 1 << index % 8)) return 0;
  deferred[index / 8] &= ~(1 << index % 8);
  return 1;
}

int qcDeferMarking(txMachine *the) {
  const txSlot *ours = lastRoot.value.reference;
  int isMarking = the->collectFlag & XS_ORGANIC_FLAG && ours && (isFinishing || !(ours->flag & XS_MARK_FLAG));
  if (!isMarking || the->firstHeap->next || the->maximumHeapCount >= MAX_SLOTS) return 0;
  FOR_EACH_PROPERTY(the, instance, property) {
    if (property->flag & XS_MARK_FLAG || !leadsToRecursion(property)) continue;
    size_t index = property - the->firstHeap;
    deferred[index / 8] |= 1 << index % 8;
    property->flag |= XS_MARK_FLAG;
  }
  return hasDeferred = 1;
}

static void finishMarking(txMachine *the, void *data, void (*mark)(txMachine *, txSlot *)) {
  isFinishing = 1;
  while (hasDeferred) {
    hasDeferred = 0;
    FOR_EACH_PROPERTY(the, instance, property) {
      if (!(instance->flag & XS_MARK_FLAG) && takeDeferred(the, property)) property->flag &= ~XS_MARK_FLAG;
    }
    FOR_EACH_PROPERTY(the, instance, property) {
      if (instance->flag & XS_MARK_FLAG && takeDeferred(the, property)) mark(the, property);
    }
  }
  isFinishing = 0;
}

void qcGuardMarking(txMachine *the) {
  static txHostHooks hooks = {.marker = finishMarking};
  if (lastRoot.value.reference) return;
  txSlot *object = fxNewHostObject(the, NULL), *host = object->next;
  host->flag |= XS_HOST_HOOKS_FLAG;
  host->value.host.variant.hooks = &hooks;
  host->value.host.data = deferred;
  lastRoot.kind = XS_REFERENCE_KIND;
  lastRoot.value.reference = object;
  // XS puts its other roots first.
  txSlot **link = &the->cRoot;
  while (*link) link = &(*link)->next;
  *link = &lastRoot;
  mxPop();
}
