#include "watchdog.h"

#include "lists.h"
#include "fail.h"
#include "host.h"
#include "names.h"
#include "trace.h"
#include "values.h"

enum { BEAT_COMPUTRONS = 100000 };

static txMachine *watched;
static txU4 patience;
static uint64_t computrons_when_fed;
static void (*observe)(txMachine *);

static txBoolean on_meter(txMachine *the, txU4 since_fed) {
  if (since_fed > patience) {
    trace_calls(the);
    fail_as(QC_CAUSE_HANG, "The program is stuck in an endless loop.%s", call_stack(the));
  }
  if (observe) observe(the);
  host_beat();
  the->meterIndex = since_fed;
  return 1;
}

void watchdog_start(txMachine *the, txU4 limit) {
  watched = the;
  patience = limit;
  the->meterCallback = on_meter;
  watchdog_observe(NULL);
  watchdog_feed();
}

void watchdog_observe(void (*observer)(txMachine *)) {
  observe = observer;
  watched->meterInterval = observer ? 1 : BEAT_COMPUTRONS;
  watched->meterCount = 0;
}

void watchdog_feed(void) {
  computrons_when_fed += watched->meterIndex;
  watched->meterIndex = 0;
  watched->meterCount = observe ? 0 : BEAT_COMPUTRONS;
  host_beat();
}

uint64_t watchdog_computrons(void) { return computrons_when_fed + watched->meterIndex; }

static void feed(txMachine *the) { watchdog_feed(); }

void add_watchdog_functions(txMachine *the) { add_function(the, "feedWatchdog", feed); }
