// Usage: controller PIXELS...
// Sends a region of each size as the SDK's panel driver does, through an emulated SPI controller that takes its time.
// Prints what the panel receives, a byte a line: "c" for a command or "d" for data, then the value.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "modSPI.h"
#include "soc/spi_reg.h"

enum { SPI3 = 3, BUSY_READS = 3, SET_COLUMNS = 0x2a, WRITE_PIXELS = 0x2c };

static uint8_t buffer[64];
static unsigned bits, busyReads;
static bool chipSelected, isData;

uint32_t REG_READ(unsigned address) {
  assert(address == SPI_CMD_REG(SPI3));
  if (busyReads == 0) return 0;
  // The bytes count as they end, so that a line which moved too soon spoils them.
  if (--busyReads == 0 && chipSelected) {
    for (unsigned at = 0; at < bits / 8; at++) printf("%c %d\n", isData ? 'd' : 'c', buffer[at]);
  }
  return SPI_USR;
}

void REG_WRITE(unsigned address, uint32_t value) {
  assert(busyReads == 0);
  if (address == SPI_CMD_REG(SPI3)) busyReads = value == SPI_USR ? BUSY_READS : 0;
  else if (address == SPI_MOSI_DLEN_REG(SPI3)) bits = value + 1;
  else memcpy(&buffer[address - SPI_W0_REG(SPI3)], &value, sizeof value);
}

static void chipSelect(uint8_t active, modSPIConfiguration config) {
  (void)config;
  chipSelected = active;
}

static void command(modSPIConfiguration config, uint8_t code, uint8_t *data, uint16_t count) {
  modSPIActivateConfiguration(NULL);
  isData = false;
  modSPITxRx(config, &code, 1);
  isData = true;
  if (count) modSPITxRx(config, data, count);
}

int main(int argc, char **argv) {
  struct Configuration config = {.spiPort = SPI3_HOST, .doChipSelect = chipSelect};
  modSPIInit(&config);
  for (int region = 1; region < argc; region++) {
    int count = atoi(argv[region]);
    uint16_t *pixels = calloc((size_t)(count + 1) / 2, sizeof(uint32_t));
    for (int at = 0; at < count; at++) pixels[at] = (uint16_t)(0x1234 + at);
    command(&config, SET_COLUMNS, (uint8_t[]){1, 2, 3, 4}, 4);
    command(&config, WRITE_PIXELS, NULL, 0);
    modSPITxSwap16(&config, (uint8_t *)pixels, (uint16_t)(count * 2));
    // Poco may paint over them at once.
    free(pixels);
  }
  modSPIUninit(&config);
  return 0;
}
