// The SPI layer under the SDK's panel driver, in place of the SDK's own.
//
// A frame is many small regions, and each takes six transfers. The SDK's layer sends a transfer through a queue, an
// interrupt and a task, which takes far longer than its bytes do. Here ESP-IDF only sets the bus up. After that, bytes
// go straight into the controller's buffer, and the panel has the bus to itself.
#include <string.h>

#include "mc.defines.h"
#include "modSPI.h"
#include "soc/spi_reg.h"

enum { BUFFER_WORDS = 16, BUFFER_BYTES = BUFFER_WORDS * sizeof(uint32_t) };

// The registers' number for a controller is one more than the driver's.
#define CONTROLLER (MODDEF_ILI9341_SPI_PORT + 1)

static modSPIConfiguration selected;

static inline void waitUntilSent(void) {
  while (REG_READ(SPI_CMD_REG(CONTROLLER)) & SPI_USR) continue;
}

// Returns while the bytes are still on their way, so that the next ones are made ready meanwhile.
static void startSending(const uint32_t words[BUFFER_WORDS], int bytes) {
  waitUntilSent();
  for (int at = 0; at < bytes; at += sizeof *words) REG_WRITE(SPI_W0_REG(CONTROLLER) + at, *words++);
  REG_WRITE(SPI_MOSI_DLEN_REG(CONTROLLER), bytes * 8 - 1);
  REG_WRITE(SPI_CMD_REG(CONTROLLER), SPI_USR);
}

void modSPIInit(modSPIConfiguration config) {
  const spi_bus_config_t bus = {.sclk_io_num = MODDEF_SPI_SCK_PIN,
                                .mosi_io_num = MODDEF_SPI_MOSI_PIN,
                                .miso_io_num = -1,
                                .quadwp_io_num = -1,
                                .quadhd_io_num = -1};
  const spi_device_interface_config_t panel = {.clock_speed_hz = (int)config->hz,
                                               .mode = config->mode,
                                               .spics_io_num = -1,
                                               .queue_size = 1,
                                               .flags = SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY};
  ESP_ERROR_CHECK(spi_bus_initialize(config->spiPort, &bus, SPI_DMA_DISABLED));
  ESP_ERROR_CHECK(spi_bus_add_device(config->spiPort, &panel, &config->spi_dev));
  ESP_ERROR_CHECK(spi_device_acquire_bus(config->spi_dev, portMAX_DELAY));
  // One transfer leaves the controller set up for all the rest. The panel is not selected, and ignores it.
  spi_transaction_t first = {.flags = SPI_TRANS_USE_TXDATA, .length = 8};
  ESP_ERROR_CHECK(spi_device_polling_transmit(config->spi_dev, &first));
}

void modSPIUninit(modSPIConfiguration config) {
  modSPIActivateConfiguration(NULL);
  spi_device_release_bus(config->spi_dev);
  spi_bus_remove_device(config->spi_dev);
  spi_bus_free(config->spiPort);
}

// The driver calls this with NULL before it moves the DC line for a command.
void modSPIActivateConfiguration(modSPIConfiguration config) {
  if (config == selected) return;
  waitUntilSent();
  if (selected) selected->doChipSelect(0, selected);
  selected = config;
  if (selected) selected->doChipSelect(1, selected);
}

// A command, or its data of at most 16 bytes. The driver reads nothing back, and moves the DC line on return.
void modSPITxRx(modSPIConfiguration config, uint8_t *data, uint16_t count) {
  uint32_t words[BUFFER_WORDS];
  memcpy(words, data, count);
  modSPIActivateConfiguration(config);
  startSending(words, count);
  waitUntilSent();
}

// Pixels, which the panel takes high byte first. Poco's buffers are whole, aligned words.
void modSPITxSwap16(modSPIConfiguration config, uint8_t *data, uint16_t count) {
  const uint32_t *pairs = (const uint32_t *)data;
  modSPIActivateConfiguration(config);
  for (int left = count; left > 0; left -= BUFFER_BYTES) {
    const int bytes = left < BUFFER_BYTES ? left : BUFFER_BYTES;
    uint32_t words[BUFFER_WORDS], *word = words;
    for (int at = 0; at < bytes; at += sizeof *pairs) {
      const uint32_t pair = *pairs++;
      *word++ = (pair & 0x00ff00ff) << 8 | (pair >> 8 & 0x00ff00ff);
    }
    startSending(words, bytes);
  }
}
