#include "meter.h"

#include <inttypes.h>

#include "heap.h"
#include "io.h"
#include "names.h"
#include "values.h"
#include "watchdog.h"

enum { PROFILE_SIZE = 8191, NAME_BYTES = 96 };

typedef struct {
  const txByte *code;
  uint64_t computrons, allocated_bytes;
  char name[NAME_BYTES];
} Function;

// A hash table by the address of the bytecode, which the closures of one function share.
static Function functions[PROFILE_SIZE];
static Function *running;
static uint64_t sampled_computrons, sampled_bytes;

static Function *function_of(txMachine *the, txSlot *frame) {
  while (frame->flag & XS_C_FLAG) frame = frame->next;
  const txByte *code = mxFunctionInstanceCode(frame[3].value.reference)->value.code.address;
  size_t index = (uintptr_t)code % PROFILE_SIZE;
  while (functions[index].code && functions[index].code != code) index = (index + 1) % PROFILE_SIZE;
  Function *function = &functions[index];
  if (!function->code) append_frame_name(the, function->name, NAME_BYTES, frame);
  function->code = code;
  return function;
}

// XS calls this at every call, return and loop, so the computrons since the last time belong to one function.
static void sample(txMachine *the) {
  running->computrons += watchdog_computrons() - sampled_computrons;
  running->allocated_bytes += heap_allocated_bytes() - sampled_bytes;
  sampled_computrons = watchdog_computrons();
  sampled_bytes = heap_allocated_bytes();
  running = function_of(the, the->frame);
}

static void set_profiling(txMachine *the) {
  watchdog_observe(fxToBoolean(the, mxArgv(0)) ? sample : NULL);
  sampled_computrons = watchdog_computrons();
  sampled_bytes = heap_allocated_bytes();
  running = function_of(the, the->frame);
}

static void log_profile(txMachine *the) {
  for (Function *function = functions; function < functions + PROFILE_SIZE; function++) {
    if (!function->computrons) continue;
    log_line("%" PRIu64 " %" PRIu64 " %s", function->computrons, function->allocated_bytes, function->name);
  }
}

static void take_computrons(txMachine *the) {
  static uint64_t taken;
  watchdog_feed();
  return_number(the, watchdog_computrons() - taken);
  taken = watchdog_computrons();
}

void profiler_mark(txMachine *the) {}

void add_meter_functions(txMachine *the) {
  add_function(the, "takeComputrons", take_computrons);
  add_function(the, "setProfiling", set_profiling);
  add_function(the, "logProfile", log_profile);
  add_function(the, "mark", profiler_mark);
}
