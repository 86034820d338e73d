// The link on the S3's USB-Serial-JTAG port, through ESP-IDF's driver.
#include "link-port.h"

// The SDK's makefile has ESP-IDF's `components` on the include path, but not this one's own folder.
#include "esp_driver_usb_serial_jtag/include/driver/usb_serial_jtag.h"

// The driver drops what its buffer cannot take, and USB brings a whole request at once.
enum { RECEIVE_BYTES = 4096, TRANSMIT_BYTES = 512 };

bool qcPortOpen(int baudRate) {
  usb_serial_jtag_driver_config_t buffers = {.tx_buffer_size = TRANSMIT_BYTES, .rx_buffer_size = RECEIVE_BYTES};
  return usb_serial_jtag_driver_install(&buffers) == ESP_OK;
}

int qcPortRead(uint8_t *bytes, int most) { return usb_serial_jtag_read_bytes(bytes, (uint32_t)most, 0); }

// The driver takes all or none.
int qcPortWrite(const uint8_t *bytes, int length) { return usb_serial_jtag_write_bytes(bytes, (size_t)length, 0); }
