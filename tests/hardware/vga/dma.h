// Stands in for the ESP32's heap, DMA engine, I2S port and interrupt, around the driver's portable half.
// It knows descriptors from Espressif's esp_rom_lldesc.h, not from the driver, and knows nothing of VGA timing.
#include "vga-signal.h"

extern size_t dmaMemoryLimit, dmaMemoryUsed[2];
extern long dmaInterrupts;

VgaAllocate dmaAllocate;

// Writes the next `bytes` of the signal to stdout, and exits if the chip could not have sent them.
// The handler runs `latency` bytes after a descriptor asks for it, and sees only the latest that has asked.
void dmaRun(const Vga *vga, long bytes, long latency);
