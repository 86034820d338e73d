// Does in memory what the Moddable linker does for a board: code, strings and all that a module's top level builds
// end up read-only and outside the heap.
#pragma once

#include "xsAll.h"

// Bytecode that runs from where it lies, outside the heap. `flags` are the parser's.
txScript *compile_source(txMachine *the, const char *name, const char *source, txUnsigned flags);
// Runs the guest's top level, and pushes its default export.
void preload_guest(txMachine *the);
// Makes all that the machine holds read-only and immovable, so that a clone can use it as a board uses flash.
void preload_seal(txMachine *the);
