// The compiler reads this before every C file of the ESP32's build: see C_FLAGS_SUBPLATFORM in manifest.json.
//
// XS's interpreter is one function, as large as the whole cache through which the chip reads flash. Left in flash, it
// and the bytecode keep pushing each other out. This earlier declaration puts it in instruction RAM.
#include <stdint.h>

#include "engine-options.h"

struct sxMachine;
struct sxSlot;

__attribute__((section(".iram1.interpreter"))) void fxRunID(struct sxMachine *the, struct sxSlot *generator,
                                                            int32_t count);

#ifndef mxDebug
// chip.c has the fxAbort that keeps the reason. The SDK's forgets it, and its hook misses a full stack.
#pragma weak fxAbort
#endif
