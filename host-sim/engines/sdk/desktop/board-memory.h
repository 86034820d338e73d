#pragma once

#include <stddef.h>

// Call it before the machine is made.
void setBoardMemory(size_t bytes);
