// To save two slots, a board's XS gives a function no `name` and no `length`. It still knows both, so these getters
// of `Function.prototype` stand in for them.
#include "xsAll.h"

// A linked build keeps its built-in functions as primitives, of which a getter learns nothing.
static txSlot *codeOfThis(txMachine *the) {
  int isFunction = mxIsReference(mxThis) && mxIsFunction(mxThis->value.reference);
  return isFunction ? mxFunctionInstanceCode(mxThis->value.reference) : NULL;
}

// What `bind` has made keeps its function, its `this` and its arguments after its code and its home.
static txSlot *boundFunctionOf(txSlot *code) {
  int isBound = code && code->kind == XS_CALLBACK_KIND && code->value.callback.address == fx_Function_prototype_bound;
  return isBound ? code->next->next : NULL;
}

void quadcade_nameOfFunction(txMachine *the) {
  txSlot *code = codeOfThis(the), *bound = boundFunctionOf(code);
  if (bound) {
    mxPushSlot(bound);
    mxGetID(mxID(_name));
    mxPullSlot(mxResult);
  } else if (code && code->ID != XS_NO_ID) {
    fxKeyAt(the, code->ID, 0, mxResult);
  }
  if (mxResult->kind == XS_SYMBOL_KIND) {
    mxPushSlot(mxResult);
    mxGetID(mxID(_description));
    mxPullSlot(mxResult);
    if (mxIsStringPrimitive(mxResult)) fxAdornStringC(the, "[", mxResult, "]");
  }
  if (!mxIsStringPrimitive(mxResult)) fxStringX(the, mxResult, "");
  if (bound) fxAdornStringC(the, "bound ", mxResult, NULL);
}

void quadcade_lengthOfFunction(txMachine *the) {
  txSlot *code = codeOfThis(the), *bound = boundFunctionOf(code);
  int length = 0;
  if (bound) {
    txSlot *given = bound->next->next;
    mxPushSlot(bound);
    mxGetID(mxID(_length));
    length = fxToInteger(the, the->stack) - (mxIsReference(given) ? given->value.reference->next->value.array.length : 0);
  } else if (code && (code->kind == XS_CODE_KIND || code->kind == XS_CODE_X_KIND)) {
    // The operand of a function's first instruction.
    length = c_read8(code->value.code.address + 1);
  }
  fxInteger(the, mxResult, length > 0 ? length : 0);
}
