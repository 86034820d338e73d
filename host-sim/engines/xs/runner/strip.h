// Leaves out of the engine what the SDK's linker leaves out of a board's.
#pragma once

#include "xsAll.h"

// Call it before any script runs.
void strip_evaluators(txMachine *the);
