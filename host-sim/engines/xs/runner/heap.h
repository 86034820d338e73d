// The heap of a board's XS machine.
#pragma once

#include "xsAll.h"

// The next machine to be made gets one block of this size, for its stack, slots and chunks.
void heap_reserve(size_t bytes);
uint64_t heap_allocated_bytes(void);
void add_heap_functions(txMachine *the);
