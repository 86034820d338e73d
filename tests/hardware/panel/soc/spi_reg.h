// The SPI controller's registers, as offsets into the emulated one of controller.c.
#include <stdint.h>

#define SPI_CMD_REG(controller) ((controller) * 0x1000)
#define SPI_MOSI_DLEN_REG(controller) (SPI_CMD_REG(controller) + 0x28)
#define SPI_W0_REG(controller) (SPI_CMD_REG(controller) + 0x80)
#define SPI_USR (1u << 18)

uint32_t REG_READ(unsigned address);
void REG_WRITE(unsigned address, uint32_t value);
