// For guest/loading.guest.ts.
#include "program.h"
#include "values.h"

static void add_number(txMachine *the, const char *name, size_t value) {
  mxPushNumber(value);
  add_value(the, name);
}

// Takes a code section and the parser's stack, and compiles it as a board would that had no end of memory.
void quadcade_try_compiling(txMachine *the) {
  size_t length;
  const uint8_t *section = bytes_of(the, mxArgv(0), &length);
  qcCompileProgram(the, section, length, (QcRoom){SIZE_MAX, fxToUnsigned(the, mxArgv(1))});
}

// What that took, whether or not it threw.
void quadcade_compiling_needs(txMachine *the) {
  fxNewObject(the);
  add_number(the, "memory", qcNeeds.room.memory);
  add_number(the, "stack", qcNeeds.room.stack);
  add_number(the, "parser", qcNeeds.parserBytes);
  add_number(the, "largest", qcNeeds.largestPiece);
  add_number(the, "deepest", qcNeeds.deepestPiece);
  mxPullSlot(mxResult);
}
