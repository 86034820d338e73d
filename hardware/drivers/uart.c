// The link on UART0, behind a development board's USB bridge, through ESP-IDF's driver.
#include "link-port.h"

#include "driver/uart.h"

#if CONFIG_IDF_TARGET_ESP32
#include "esp_rom_sys.h"
#include "soc/interrupts.h"
#include "soc/uart_reg.h"

// A byte that comes during a restart raises the core's interrupt that the port was last routed to. QEMU leaves that
// raised when the port is routed away, and its next handler then crashes or runs for ever. Routing the quiet port to
// each in turn lowers it. On a chip this changes nothing.
__attribute__((constructor)) static void lowerStaleInterrupts(void) {
  for (int core = 0; core < SOC_CPU_CORES_NUM; core++) {
    REG_WRITE(UART_INT_ENA_REG(0), 0);
    for (int number = 0; number < SOC_CPU_INTR_NUM; number++) {
      esp_rom_route_intr_matrix(core, ETS_UART0_INTR_SOURCE, number);
      REG_WRITE(UART_INT_ENA_REG(0), 0);
    }
    esp_rom_route_intr_matrix(core, ETS_UART0_INTR_SOURCE, ETS_INVALID_INUM);
  }
}
#endif

// 89 ms at 115,200 baud. The chip's own queue overflows within one slow frame.
enum { RECEIVE_BYTES = 1024 };

// The ROM has given the port its pins.
bool qcPortOpen(int baudRate) {
  const uart_config_t format = {.baud_rate = baudRate,
                                .data_bits = UART_DATA_8_BITS,
                                .parity = UART_PARITY_DISABLE,
                                .stop_bits = UART_STOP_BITS_1,
                                .flow_ctrl = UART_HW_FLOWCTRL_DISABLE,
                                .source_clk = UART_SCLK_DEFAULT};
  return uart_driver_install(UART_NUM_0, RECEIVE_BYTES, 0, 0, NULL, 0) == ESP_OK &&
         uart_param_config(UART_NUM_0, &format) == ESP_OK;
}

int qcPortRead(uint8_t *bytes, int most) {
  const int length = uart_read_bytes(UART_NUM_0, bytes, (uint32_t)most, 0);
  return length > 0 ? length : 0;
}

int qcPortWrite(const uint8_t *bytes, int length) {
  return uart_tx_chars(UART_NUM_0, (const char *)bytes, (uint32_t)length);
}
