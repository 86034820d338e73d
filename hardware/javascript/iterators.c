// Each of XS's iterators gives one read-only result object, again and again, so the next call overwrites what a game
// has kept. These give a new one, but not to a loop, a spread or a pattern: those cannot keep it, and make no garbage.
#include "xsAll.h"

// The language's own calls pass nothing, and then check the result. `yield*` passes a value, and hands the result on.
static int isCalledByLanguage(txMachine *the) {
  const txByte *caller = the->frame->value.frame.code;
  return mxArgc == 0 && caller && c_read8(caller) == XS_CODE_CHECK_INSTANCE;
}

// The slot of the result's `value`. The next is that of `done`.
static txSlot *valueOfResult(txMachine *the) { return mxResult->value.reference->next; }

static void giveOwnResult(txMachine *the) {
  if (isCalledByLanguage(the)) return;
  txSlot *shared = valueOfResult(the);
  txSlot *value = fxNextSlotProperty(the, fxNewObject(the), shared, mxID(_value), XS_NO_FLAG);
  fxNextSlotProperty(the, value, shared->next, mxID(_done), XS_NO_FLAG);
  mxPullSlot(mxResult);
}

void quadcade_nextOfArray(txMachine *the) {
  fx_ArrayIterator_prototype_next(the);
  giveOwnResult(the);
}

void quadcade_nextOfMap(txMachine *the) {
  fx_MapIterator_prototype_next(the);
  giveOwnResult(the);
}

void quadcade_nextOfSet(txMachine *the) {
  fx_SetIterator_prototype_next(the);
  giveOwnResult(the);
}

void quadcade_nextOfMatches(txMachine *the) {
  fx_RegExp_prototype_matchAll_next(the);
  giveOwnResult(the);
}

// A generator's result is new, or is that of the iterator which it delegates to. XS makes its own read-only.
void quadcade_nextOfGenerator(txMachine *the) {
  fx_Generator_prototype_next(the);
  txSlot *value = valueOfResult(the);
  if (!(mxResult->value.reference->flag & XS_DONT_PATCH_FLAG) && value && value->ID == mxID(_value) && value->next)
    value->flag = value->next->flag = XS_NO_FLAG;
}

// A surrogate takes three bytes of UTF-8: 0xED, and then 0xAn if it leads or 0xBn if it trails.
static int isSurrogate(const char *text, int kind) { return c_read8(text) == 0xED && c_read8(text + 1) >> 4 == kind; }

// A pair of surrogates is one item: see surrogates.c.
void quadcade_nextOfString(txMachine *the) {
  fx_String_prototype_iterator_next(the);
  txSlot *value = valueOfResult(the), *text = mxThis->value.reference->next->next, *offset = text->next;
  if (value->kind == XS_STRING_KIND && isSurrogate(value->value.string, 0xA) &&
      isSurrogate(text->value.string + offset->value.integer, 0xB)) {
    mxPushSlot(value);
    fx_String_prototype_iterator_next(the);
    fxConcatString(the, the->stack, value);
    mxPullSlot(value);
  }
  giveOwnResult(the);
}
