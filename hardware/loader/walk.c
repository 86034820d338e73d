#include "walk.h"

int qcHoldsItems(const txSlot *slot) {
  txKind kind = slot->kind;
  return kind == XS_ARRAY_KIND || kind == XS_ARGUMENTS_SLOPPY_KIND || kind == XS_ARGUMENTS_STRICT_KIND ||
         kind == XS_STACK_KIND;
}

void qcVisitSlots(txMachine *the, QcVisitor visit) {
  for (txSlot *slot = the->stack; slot < the->stackTop; slot++) visit(the, slot, -1);
  for (txSlot *root = the->cRoot; root; root = root->next) visit(the, root, -1);
  FOR_EACH_SLOT(the, slot) {
    visit(the, slot, -1);
    if (!qcHoldsItems(slot)) continue;
    txIndex count = fxGetIndexSize(the, slot);
    if (count > slot->value.array.length) count = slot->value.array.length;
    while (count-- > 0) visit(the, slot, count);
  }
}
