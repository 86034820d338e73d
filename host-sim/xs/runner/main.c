// Runs one bundled module on XS the way a board runs its firmware: the top level first, in a machine that is then
// sealed as flash is, and the default export in a clone that has only the board's memory.
// Usage: runner GUEST HEAP_BYTES STACK_SLOTS [ARGUMENT...], with the content on file descriptor 3.
#include "runner.h"

enum { CONTENT_DESCRIPTOR = 3, FIRST_GUEST_ARGUMENT = 4 };

void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  exit(1);
}

__attribute__((noreturn)) static void fail_with_exception(txMachine *the) {
  mxPush(mxException);
  if (mxIsReference(the->stack) && fxHasID(the, mxID(_stack))) {
    mxPush(mxException);
    mxGetID(mxID(_stack));
  } else {
    mxPush(mxException);
  }
  fail("Uncaught exception on XS: %s", fxToString(the, the->stack));
}

void fxAbort(txMachine *the, int status) {
  if (status == XS_UNHANDLED_EXCEPTION_EXIT || status == XS_UNHANDLED_REJECTION_EXIT) fail_with_exception(the);
  if (status == XS_STACK_OVERFLOW_EXIT) fail("The XS stack is full (%td slots).", the->stackTop - the->stackBottom);
  if (status == XS_NOT_ENOUGH_MEMORY_EXIT) fail("The XS heap is full.");
  fail("XS aborted with status %d.", status);
}

void add_function(txMachine *the, const char *name, txCallback function) {
  txSlot *last = fxLastProperty(the, the->stack->value.reference);
  fxNextHostFunctionProperty(the, last, function, 0, fxID(the, (txString)name), XS_NO_FLAG);
}

void add_value(txMachine *the, const char *name) {
  txSlot *last = fxLastProperty(the, the->stack[1].value.reference);
  fxNextSlotProperty(the, last, the->stack, fxID(the, (txString)name), XS_NO_FLAG);
  mxPop();
}

static void push_content(txMachine *the) {
  uint8_t *bytes = NULL;
  size_t length = 0;
  for (ssize_t count = 1; count > 0; length += count) {
    bytes = realloc(bytes, length + BUFSIZ);
    count = read(CONTENT_DESCRIPTOR, bytes + length, BUFSIZ);
    if (count < 0) fail("Cannot read the content: %s", strerror(errno));
  }
  push_external_bytes(the, bytes, length);
}

static void push_runner(txMachine *the, int argument_count, char **arguments) {
  fxNewObject(the);
  add_meter_functions(the);
  add_io_functions(the);
  add_heap_functions(the);
  add_display_functions(the);
  push_content(the);
  add_value(the, "content");
  fxNewArray(the, 0);
  txSlot *array = the->stack;
  for (int index = 0; index < argument_count; index++) {
    mxPushStringC(arguments[index]);
    mxPushSlot(array);
    mxSetIndex(index);
    mxPop();
  }
  add_value(the, "args");
}

int main(int argc, char **argv) {
  if (argc < FIRST_GUEST_ARGUMENT) fail("Usage: runner GUEST HEAP_BYTES STACK_SLOTS [ARGUMENT...]");
  // These are the desktop's pools, which grow at will. heap.c keeps the board's accounts apart from them.
  txCreation creation = {
      .initialChunkSize = 256 * 1024,
      .incrementalChunkSize = 256 * 1024,
      .initialHeapCount = 4096,
      .incrementalHeapCount = 2048,
      .stackCount = 16384,
      .initialKeyCount = 4096,
      .incrementalKeyCount = 1024,
      .nameModulo = 1993,
      .symbolModulo = 127,
      .parserBufferSize = 1024 * 1024,
      .parserTableModulo = 1993,
  };

  txMachine *flash = fxCreateMachine(&creation, "flash", NULL, 0);
  txMachine *the = fxBeginHost(flash);
  // Slots never move, so the addresses of these two hold in the clone.
  txSlot *volatile runner = NULL, *volatile start = NULL;
  {
    mxTry(the) {
      mxPush(mxGlobal);
      push_runner(the, argc - FIRST_GUEST_ARGUMENT, argv + FIRST_GUEST_ARGUMENT);
      runner = the->stack->value.reference;
      add_value(the, "(runner)");
      preload_module(the, argv[1]);
      if (!fxIsCallable(the, the->stack)) fail("%s has no function as its default export.", argv[1]);
      start = the->stack->value.reference;
      add_value(the, "(start)");
      mxPop();
    }
    mxCatch(the) fail_with_exception(the);
  }
  fxEndHost(flash);
  preload_seal(flash);

  creation.stackCount = atoi(argv[3]);
  the = fxBeginHost(fxCloneMachine(&creation, flash, "ram", NULL));
  heap_limit(the, atol(argv[2]));
  {
    mxTry(the) {
      mxPushUndefined();
      mxPushReference(start);
      mxCall();
      mxPushReference(runner);
      mxRunCount(1);
    }
    mxCatch(the) fail_with_exception(the);
  }
  return 0;
}
