// Runs one bundled module on XS the way a board runs its firmware: the top level first, in a machine that is then
// sealed as flash is, and the default export in a clone that has only the board's memory.
// guest/runner.ts describes what a guest sees.
#include "display.h"
#include "fail.h"
#include "heap.h"
#include "host.h"
#include "io.h"
#include "meter.h"
#include "preload.h"
#include "strip.h"
#include "trace.h"
#include "values.h"
#include "watchdog.h"

#define NATIVE_PREFIX "quadcade_"

static txCreation creation = {
    .initialChunkSize = 256 * 1024,
    .incrementalChunkSize = 256 * 1024,
    .initialHeapCount = 16384,
    .incrementalHeapCount = 16384,
    // For loading alone, where art is built: in this XS, `flatMap` takes a slot of stack for each item.
    .stackCount = 128 * 1024,
    .initialKeyCount = 4096,
    .incrementalKeyCount = 1024,
    .nameModulo = 1993,
    .symbolModulo = 127,
    .parserBufferSize = 1024 * 1024,
    .parserTableModulo = 1993,
};

// First the machine that becomes flash, and then its clone.
static txMachine *machine;
// Slots never move, so this address holds in the clone.
static txSlot *default_export;

// The SDK's `native("quadcade_…")`, so that a board's C needs no list here.
static void find_native(txMachine *the) {
  const char *name = fxToString(the, mxArgv(0));
  txCallback function = strncmp(name, NATIVE_PREFIX, strlen(NATIVE_PREFIX)) ? NULL : host_find(name);
  if (!function) mxReferenceError("the runner has no C function called %s", name);
  fxNewHostFunction(the, function, 0, XS_NO_ID, XS_NO_ID);
  mxPullSlot(mxResult);
}

static void attempt(void (*work)(txMachine *)) {
  txMachine *the = machine;
  mxTry(the) work(the);
  mxCatch(the) fail_with_exception(the);
}

static void load_guest(txMachine *the) {
  mxPush(mxGlobal);
  add_function(the, "native", find_native);
  preload_guest(the);
  if (!fxIsCallable(the, the->stack)) fail("The guest has no function as its default export.");
  default_export = the->stack->value.reference;
  add_value(the, "(start)");
}

void runner_load(void) {
  machine = fxBeginHost(fxCreateMachine(&creation, "flash", NULL, 0));
  strip_evaluators(machine);
  attempt(load_guest);
}

static txSlot *runner;

static void make_runner(txMachine *the) {
  size_t length;
  char *json = (char *)host_load(FIELDS_INPUT, &length);
  mxPush(mxJSONObject);
  mxDub();
  mxGetID(mxID(_parse));
  mxCall();
  mxPushStringX(json);
  mxRunCount(1);
  free(json);
  runner = the->stack->value.reference;
  add_meter_functions(the);
  add_io_functions(the);
  add_watchdog_functions(the);
  add_heap_functions(the);
  add_trace_functions(the);
  add_display_functions(the);
  uint8_t *cartridges = host_load(CARTRIDGES_INPUT, &length);
  push_external_bytes(the, cartridges, length);
  add_value(the, "cartridges");
  add_value(the, "(runner)");
  mxPop();
}

// Leaves what it returns on the stack.
static void call_default_export(txMachine *the) {
  mxPushUndefined();
  mxPushReference(default_export);
  mxCall();
  mxPushReference(runner);
  mxRunCount(1);
}

void runner_start(int bytes, int stack, int slots, int more_slots, int chunk_bytes, int more_chunk_bytes,
                  int watchdog_computrons) {
  attempt(make_runner);
  fxEndHost(machine);
  preload_seal(machine);

  // 1 in WebAssembly. A native build has wider pointers, and only needs the same things to fit.
  int width = sizeof(void *) / sizeof(uint32_t);
  creation.stackCount = stack;
  creation.initialHeapCount = slots;
  creation.incrementalHeapCount = more_slots;
  creation.initialChunkSize = chunk_bytes * width;
  creation.incrementalChunkSize = more_chunk_bytes;
  heap_reserve(bytes * width);
  machine = fxBeginHost(fxCloneMachine(&creation, machine, "ram", NULL));
  watchdog_start(machine, watchdog_computrons);
  attempt(call_default_export);
}

static int goes_on;

static void take_turn(txMachine *the) {
  txSlot *turn = the->stack;
  goes_on = fxIsCallable(the, turn);
  if (!goes_on) return;
  mxPushUndefined();
  mxPushSlot(turn);
  mxCall();
  mxRunCount(0);
  goes_on = fxToBoolean(the, the->stack);
  mxPop();
}

int runner_turn(void) {
  attempt(take_turn);
  if (!goes_on) {
    trace_heap(machine, 0);
    trace_report();
  }
  return goes_on;
}
