// Stands in for a chip's task watchdog, in the sdk target's program. It counts processor time,
// so a busy machine does not set it off. It also ends a process that spins on after its parent has gone.
#pragma once

// Calls `bark` from a signal handler after `limit_ms` without a meal, or never if that is 0. If `bark` returns, it is
// called again a moment later, with `again` set.
void watchdog_start(int limit_ms, void (*bark)(int again));
void watchdog_feed(void);
