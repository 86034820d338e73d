// The link on UART0, behind a development board's USB bridge, through ESP-IDF's driver.
#include "link-port.h"

#include "driver/uart.h"
#include "esp_intr_alloc.h"

#if CONFIG_IDF_TARGET_ESP32
// The ROM routes the port to this interrupt. On QEMU, a byte that comes during start-up leaves it raised for good, and
// whichever driver is given it next crashes.
__attribute__((constructor)) static void reserveRomInterrupt(void) { esp_intr_reserve(ETS_UART0_INUM, 0); }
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
