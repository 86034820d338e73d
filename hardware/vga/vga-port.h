// The part of the VGA driver that knows the chip.
#pragma once

#include "vga-signal.h"

VgaAllocate vgaPortAllocate;

// Sends the signal until vgaPortStop. `pins` has a GPIO for each bit of a wire byte.
// Returns NULL, or what went wrong.
const char *vgaPortStart(Vga *vga, const int pins[VGA_BITS]);
void vgaPortStop(void);
