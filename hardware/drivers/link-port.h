// What link-port.c needs of a port. None of these waits.
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool qcPortOpen(int baudRate);

// Both give the number of bytes that they have moved, which may be 0.
int qcPortRead(uint8_t *bytes, int most);
int qcPortWrite(const uint8_t *bytes, int length);
