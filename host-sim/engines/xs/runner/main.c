// Runs one bundled module on XS the way a board runs its firmware: the top level first, in a machine that is then
// sealed as flash is, and the default export in a clone that has only the board's memory.
// host-sim/engines/xs/engine.ts starts it, with io.h's descriptors. guest/runner.ts describes what a guest sees.
#include "display.h"
#include "fail.h"
#include "heap.h"
#include "io.h"
#include "mends.h"
#include "meter.h"
#include "natives.h"
#include "preload.h"
#include "values.h"

enum { GUEST_ARGUMENT = 1, MEMORY_ARGUMENT, LOADER_ARGUMENT, WATCHDOG_ARGUMENT, OTHER_ARGUMENTS };
// A top level builds all of its art at once.
enum { LOADING_MS = 10000 };

// All that the descriptor gives, and a zero after it.
static uint8_t *read_all(int descriptor, size_t *length) {
  uint8_t *bytes = NULL;
  *length = 0;
  for (ssize_t count = 1; count > 0; *length += count) {
    bytes = realloc(bytes, *length + BUFSIZ);
    count = read(descriptor, bytes + *length, BUFSIZ);
    if (count < 0) fail("Cannot read descriptor %d: %s", descriptor, strerror(errno));
  }
  bytes[*length] = 0;
  return bytes;
}

static void push_bytes(txMachine *the, int descriptor) {
  size_t length;
  uint8_t *bytes = read_all(descriptor, &length);
  push_external_bytes(the, bytes, length);
}

static void push_data(txMachine *the) {
  size_t length;
  char *json = (char *)read_all(DATA_DESCRIPTOR, &length);
  mxPush(mxJSONObject);
  mxDub();
  mxGetID(mxID(_parse));
  mxCall();
  mxPushStringX(json);
  mxRunCount(1);
  free(json);
}

static txCreation parse_memory(const char *text) {
  txCreation board = {0};
  if (sscanf(text, "%d,%d,%d,%d,%d,%d", &board.staticSize, &board.stackCount, &board.initialHeapCount,
             &board.incrementalHeapCount, &board.initialChunkSize, &board.incrementalChunkSize) != 6)
    fail("MEMORY is BYTES,STACK,SLOTS,MORE_SLOTS,CHUNK_BYTES,MORE_CHUNK_BYTES, not %s.", text);
  return board;
}

static void push_runner(txMachine *the, int argument_count, char **arguments) {
  fxNewObject(the);
  add_meter_functions(the);
  add_io_functions(the);
  add_failure_functions(the);
  add_heap_functions(the);
  add_display_functions(the);
  push_bytes(the, CONTENT_DESCRIPTOR);
  add_value(the, "content");
  push_bytes(the, CARTRIDGES_DESCRIPTOR);
  add_value(the, "cartridges");
  push_data(the);
  add_value(the, "data");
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
  if (argc < OTHER_ARGUMENTS) fail("Usage: runner GUEST MEMORY LOADER_BYTES WATCHDOG_MS [ARGUMENT...]");
  txCreation board = parse_memory(argv[MEMORY_ARGUMENT]);
  // These are the desktop's pools, which grow at will. heap.c keeps the board's accounts apart from them.
  txCreation creation = {
      .initialChunkSize = 256 * 1024,
      .incrementalChunkSize = 256 * 1024,
      .initialHeapCount = 4096,
      .incrementalHeapCount = 2048,
      // For loading alone, where art is built: in this XS, `flatMap` takes a slot of stack for each item.
      .stackCount = 1024 * 1024,
      .initialKeyCount = 4096,
      .incrementalKeyCount = 1024,
      .nameModulo = 1993,
      .symbolModulo = 127,
      .parserBufferSize = 1024 * 1024,
      .parserTableModulo = 1993,
  };

  txMachine *flash = fxCreateMachine(&creation, "flash", NULL, 0);
  txMachine *the = fxBeginHost(flash);
  mend_built_ins(the);
  int watchdog_ms = atoi(argv[WATCHDOG_ARGUMENT]);
  fail_on_hang(the, watchdog_ms ? LOADING_MS : 0);
  // Slots never move, so the addresses of these two hold in the clone.
  txSlot *volatile runner = NULL, *volatile start = NULL;
  {
    mxTry(the) {
      mxPush(mxGlobal);
      add_native_function(the);
      push_runner(the, argc - OTHER_ARGUMENTS, argv + OTHER_ARGUMENTS);
      mxPushInteger(atoi(argv[LOADER_ARGUMENT]));
      add_value(the, "loaderBytes");
      runner = the->stack->value.reference;
      add_value(the, "(runner)");
      preload_module(the, argv[GUEST_ARGUMENT]);
      if (!fxIsCallable(the, the->stack)) fail("%s has no function as its default export.", argv[GUEST_ARGUMENT]);
      start = the->stack->value.reference;
      add_value(the, "(start)");
      mxPop();
    }
    mxCatch(the) fail_with_exception(the);
  }
  fxEndHost(flash);
  preload_seal(flash);

  creation.stackCount = board.stackCount;
  the = fxBeginHost(fxCloneMachine(&creation, flash, "ram", NULL));
  heap_start(the, &board);
  fail_on_hang(the, watchdog_ms);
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
