// A board's XS has smaller call frames than this one, so the stack is full when it would be there.
#pragma once

#include "xsAll.h"

// The slots for a stack of `count`, with room under them to go on in.
txSlot *stack_allocate(txSize count);
// Call it when XS finds its stack full.
int stack_is_full_on_board(txMachine *the);
