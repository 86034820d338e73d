// As much of the SDK's SPI interface, and of ESP-IDF's driver, as panel-spi.c uses.
#include <assert.h>
#include <stdint.h>

enum { SPI3_HOST = 2, SPI_DMA_DISABLED = 0, portMAX_DELAY = -1 };
enum { SPI_DEVICE_HALFDUPLEX = 1, SPI_DEVICE_NO_DUMMY = 2, SPI_TRANS_USE_TXDATA = 4 };

typedef struct {
  int sclk_io_num, mosi_io_num, miso_io_num, quadwp_io_num, quadhd_io_num;
} spi_bus_config_t;

typedef struct {
  int clock_speed_hz, mode, spics_io_num, queue_size, flags;
} spi_device_interface_config_t;

typedef struct {
  int flags, length;
} spi_transaction_t;

typedef struct Configuration {
  int spi_dev, spiPort, hz, mode;
  void (*doChipSelect)(uint8_t active, struct Configuration *config);
} *modSPIConfiguration;

#define ESP_ERROR_CHECK(status) assert((status) == 0)
#define spi_bus_initialize(port, bus, dma) ((bus)->miso_io_num != -1)
#define spi_bus_add_device(port, device, handle) ((device)->spics_io_num != -1)
#define spi_device_acquire_bus(handle, ticks) 0
#define spi_device_polling_transmit(handle, transaction) ((transaction)->length == 0)
#define spi_device_release_bus(handle)
#define spi_bus_remove_device(handle)
#define spi_bus_free(port) (void)(port)

void modSPIInit(modSPIConfiguration config);
void modSPIUninit(modSPIConfiguration config);
void modSPIActivateConfiguration(modSPIConfiguration config);
void modSPITxRx(modSPIConfiguration config, uint8_t *data, uint16_t count);
void modSPITxSwap16(modSPIConfiguration config, uint8_t *data, uint16_t count);
