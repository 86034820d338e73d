// XS's collector takes a C frame for each array, function or Map in a chain, so a maze of 150 cells would fill a chip's
// stack. This lets it finish any chain, and costs nothing until the stack runs low.
#pragma once

struct sxMachine;

// Call it once the machine runs. Further calls do nothing.
void qcGuardMarking(struct sxMachine *the);
// For `fxAbort`, when the C stack is full. If this gives true, `fxAbort` returns, and the collection goes on.
int qcDeferMarking(struct sxMachine *the);
