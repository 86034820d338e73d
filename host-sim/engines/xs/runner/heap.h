// The heap of a board's XS machine.
#pragma once

#include "xsAll.h"

// The next machine to be made gets one block of this size, for its stack, slots and chunks.
void heap_reserve(size_t bytes);
uint64_t heap_allocated_bytes(void);
// Gives the bytes that a collection would leave, and calls `visit`, if any, with each slot of those.
size_t heap_visit_live(txMachine *the, void (*visit)(txMachine *, txSlot *));
// From 1, at the top of the block.
size_t heap_slot_number(const txSlot *slot);
// With its header.
size_t heap_chunk_bytes(const void *data);
void add_heap_functions(txMachine *the);
