// A board keeps no line numbers. So to explain a fault, the host plays the run again with the game's uncut script,
// which `runner.compile` gives line numbers. At its end the runner logs what ../trace.ts reads:
//
//   trace call LINE         each running call of the script at the fault, innermost first
//   trace held LINE BYTES   what that line had made of the heap at its fullest
#pragma once

#include "xsAll.h"

// Notes the running calls.
void trace_calls(txMachine *the);
// Notes the line that is making this slot.
void trace_new_slot(txMachine *the, const txSlot *slot);
// Notes what each line holds, if the heap is at its fullest. `wanted` bytes are about to go to the running line.
void trace_heap(txMachine *the, size_t wanted);
void trace_report(void);
void add_trace_functions(txMachine *the);
