// Frees what XS's collector does not: the bytecode of games that nothing holds any more, their names, and the slots that
// they grew the pool by.
#pragma once

#include "xsAll.h"

// Call it before each game starts. It collects only if there may be something to free, and it may move any slot.
void qcTidy(txMachine *the);
// Names made from now on may be freed.
void qcExpectNames(txMachine *the);
