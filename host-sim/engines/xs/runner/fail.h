// How the runner ends after a fault.
#pragma once

#include "xsAll.h"

// Logs the reason, and exits with status 1.
void fail(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));
// The same, for a fault that restarts a chip. The cause goes to the retained memory, if the guest has any.
void fail_as(int cause, const char *format, ...) __attribute__((noreturn, format(printf, 2, 3)));
void fail_with_exception(txMachine *the) __attribute__((noreturn));
