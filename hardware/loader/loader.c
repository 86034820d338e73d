// Runs a compiled program. Its pieces were compiled apart, so this joins their variables, by name, as XS's linker
// joins those of modules. Once joined, they run as fast as if they had been one.
#include "bytecode.h"
#include "program.h"
#include "tidy.h"

// A game is a host object, whose data is its program. Its next slot has the names that the console lends it, and
// the rest are its top-level variables.
static QcProgram *programOf(txSlot *game) { return game->next->value.host.data; }
static txSlot *lentNamesOf(txSlot *game) { return game->next->next; }

// The bytecode of one of the game's own functions, with its outer variables.
static txSlot *codeOf(txMachine *the, txSlot *game, txSlot *function) {
  txSlot *code = mxIsReference(function) ? function->value.reference->next : NULL;
  if (!code || code->kind != XS_CODE_X_KIND || !qcProgramHolds(programOf(game), code->value.code.address))
    mxTypeError("the cartridge's code is damaged");
  return code;
}

static txSlot *firstVariableOf(txSlot *code) {
  txSlot *environment = code ? code->value.code.closures : NULL;
  return environment ? environment->next->next : NULL;
}

static txSlot *findVariable(txSlot *variable, txID id) {
  while (variable && variable->ID != id) variable = variable->next;
  return variable;
}

// A name that no piece has used yet starts with the value that the console lends, if any.
static void addTopLevelVariable(txMachine *the, txSlot *game, txSlot *variable) {
  txSlot *names = lentNamesOf(game), *cell = variable->value.closure;
  mxPushSlot(names);
  mxGetID(variable->ID);
  mxPullSlot(cell);
  txSlot *kept = fxDuplicateSlot(the, variable);
  kept->next = names->next;
  names->next = kept;
}

// An arrow function keeps `this` among its outer variables, as a value. In a subclass's constructor it is a cell.
static void copyThis(txMachine *the, txSlot *variable, txSlot *shared) {
  if (shared->kind == XS_CLOSURE_KIND) shared = shared->value.closure;
  if (shared->kind == XS_UNINITIALIZED_KIND) mxReferenceError("this is not initialized yet");
  variable->kind = shared->kind;
  variable->value = shared->value;
}

// Pushes a piece's function. Each of its outer variables is the stub's of that name, or else the top level's.
static txSlot *pushPiece(txMachine *the, txSlot *game, int index, txSlot *stub) {
  QcProgram *program = programOf(game);
  if (index < 0 || index >= program->pieceCount) mxRangeError("the cartridge's code is damaged");
  mxPushUndefined();
  qcPushFunction(the, program->pieces[index].code);
  mxCall();
  mxRunCount(0);

  txSlot *code = codeOf(the, game, the->stack);
  for (txSlot *variable = firstVariableOf(code); variable; variable = variable->next) {
    txSlot *shared = findVariable(firstVariableOf(stub), variable->ID);
    if (variable->kind != XS_CLOSURE_KIND) {
      if (shared) copyThis(the, variable, shared);
      continue;
    }
    if (!shared || shared->kind != XS_CLOSURE_KIND) shared = findVariable(lentNamesOf(game)->next, variable->ID);
    if (shared) variable->value.closure = shared->value.closure;
    else addTopLevelVariable(the, game, variable);
  }
  return code;
}

// A function that was cut out has left a stub, whose body is `return $cut(PIECE).value`. This turns the stub into
// the real function, for good, and makes the call again.
static void replaceStub(txMachine *the) {
  txSlot *game = mxFunctionInstanceHome(mxFunction->value.reference)->value.home.object;
  int index = mxArgc > 0 ? fxToInteger(the, mxArgv(0)) : -1;
  // The macros know the layout of a frame, which differs between versions.
  txSlot *own = the->frame;
  the->frame = own->next;
  txSlot *function = mxFunction, *self = mxThis, *arguments = mxArgv(0);
  int count = mxArgc;
  the->frame = own;

  txSlot *stub = codeOf(the, game, function);
  stub->value.code = pushPiece(the, game, index, stub)->value.code;
  mxPop();
  txSlot *answer = fxNewObject(the);
  mxPushSlot(self);
  mxPushSlot(function);
  mxCall();
  for (int at = 0; at < count; at++) mxPushSlot(arguments - at);
  mxRunCount(count);
  fxNextSlotProperty(the, answer, the->stack, mxID(_value), XS_NO_FLAG);
  mxPop();
  mxPullSlot(mxResult);
}

// A collection would move bytes that lay in the heap.
static const txU1 *bytesInFlash(txMachine *the, txSlot *array, size_t *length) {
  txSlot *dispatch = mxIsReference(array) ? array->value.reference->next : NULL;
  if (!dispatch || dispatch->kind != XS_TYPED_ARRAY_KIND) mxTypeError("not a typed array");
  txSlot *view = dispatch->next, *buffer = view->next, *memory = buffer->value.reference->next;
  if (memory->kind != XS_HOST_KIND) mxTypeError("a cartridge must lie outside the heap");
  *length = fxGetDataViewSize(the, view, buffer);
  return (const txU1 *)memory->value.host.data + view->value.dataView.offset;
}

// Takes the code section, the names to lend, and the room's memory and stack. Gives what the last step returns.
void quadcade_loader_run(txMachine *the) {
  size_t length;
  const txU1 *section = bytesInFlash(the, mxArgv(0), &length);
  QcRoom room = {fxToUnsigned(the, mxArgv(2)), fxToUnsigned(the, mxArgv(3))};
  qcExpectNames(the);
  QcProgram *program = qcCompileProgram(the, section, length, room);

  txSlot *game = fxNewHostObject(the, NULL);
  game->next->value.host.data = program;
  fxNextSlotProperty(the, game->next, mxArgv(1), XS_NO_ID, XS_INTERNAL_FLAG);
  txSlot *cut = fxNewHostFunction(the, replaceStub, 1, XS_NO_ID, XS_NO_ID);
  mxFunctionInstanceHome(cut)->value.home.object = game;
  mxPushSlot(mxArgv(1));
  mxSetID(fxID(the, "$cut"));
  mxPop();

  for (int step = 0; step < qcStepCount(section); step++) {
    mxPushUndefined();
    pushPiece(the, game, qcStepAt(section, step), NULL);
    mxCall();
    mxRunCount(0);
    mxPullSlot(mxResult);
  }
}

void quadcade_loader_tidy(txMachine *the) { qcTidy(the); }
