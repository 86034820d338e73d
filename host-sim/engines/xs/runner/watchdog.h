// Stands in for a chip's task watchdog. It counts computrons, so it stops a loop at the same place on any computer.
#pragma once

#include "xsAll.h"

// From now on, the runner fails after `limit` computrons without `watchdog_feed`.
void watchdog_start(txMachine *the, txU4 limit);
void watchdog_feed(void);
// Has XS call `observer` at every call, return and loop, or stops that.
void watchdog_observe(void (*observer)(txMachine *));
// All that the machine has run.
uint64_t watchdog_computrons(void);
void add_watchdog_functions(txMachine *the);
