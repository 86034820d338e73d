// Standard input and output, files that the host has opened, and the clock.
#pragma once

#include "xsAll.h"

// Each writes a line to standard error.
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_formatted(const char *format, va_list arguments);
// Leaves the cause in the first byte of the retained memory, as a chip does before it restarts.
void retain_cause(int cause);
void add_io_functions(txMachine *the);
