#include "mends.h"

#include "walk.h"

// As the SDK's linker does, this leaves out each function's `length` and `name`, which would take two slots.
#define fxNewFunctionLength NULL
#define fxNewFunctionName NULL
#include "xsDefaults.c"

// With no digits after the point, XS gives "0." for all up to a half. A board's gives "0", even for a half.
static void to_fixed(txMachine *the) {
  fx_Number_prototype_toFixed(the);
  const char *text = fxToString(the, mxResult);
  if (text[strlen(text) - 1] != '.') return;
  fxStringX(the, mxResult, text[0] == '-' ? "-0" : "0");
}

static void call_stripped(txMachine *the) { fxAbort(the, XS_DEAD_STRIP_EXIT); }

// Any function leads to one of these, and they lead to the global object.
static int is_evaluator(txCallback callback) {
  return callback == fx_Function || callback == fx_GeneratorFunction || callback == fx_AsyncFunction ||
         callback == fx_AsyncGeneratorFunction || callback == fx_eval;
}

void mend_built_ins(txMachine *the) {
  FOR_EACH_SLOT(the, slot) {
    if (slot->kind != XS_CALLBACK_KIND && slot->kind != XS_CALLBACK_X_KIND) continue;
    txCallback *callback = &slot->value.callback.address;
    if (*callback == fx_Number_prototype_toFixed) *callback = to_fixed;
    if (is_evaluator(*callback)) *callback = call_stripped;
  }
}
