#include "strip.h"

#include "walk.h"

// As the SDK's linker does, this leaves out each function's `length` and `name`, which would take two slots.
#define fxNewFunctionLength NULL
#define fxNewFunctionName NULL
#include "xsDefaults.c"

static void call_stripped(txMachine *the) { fxAbort(the, XS_DEAD_STRIP_EXIT); }

// Any function leads to one of these, and they lead to the global object.
static int is_evaluator(txCallback callback) {
  return callback == fx_Function || callback == fx_GeneratorFunction || callback == fx_AsyncFunction ||
         callback == fx_AsyncGeneratorFunction || callback == fx_eval;
}

void strip_evaluators(txMachine *the) {
  FOR_EACH_SLOT(the, slot) {
    if (slot->kind != XS_CALLBACK_KIND && slot->kind != XS_CALLBACK_X_KIND) continue;
    txCallback *callback = &slot->value.callback.address;
    if (is_evaluator(*callback)) *callback = call_stripped;
  }
}
