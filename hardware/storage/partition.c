#include "xsmc.h"

#include "esp_partition.h"
#include "spi_flash_mmap.h"

static const esp_partition_t *find(const char *name) {
  return esp_partition_find_first(ESP_PARTITION_TYPE_DATA, ESP_PARTITION_SUBTYPE_ANY, name);
}

// The SDK's flash module only copies. This gives a read-only buffer, of the kind that a Resource is.
// It never goes stale: after each write or erase, ESP-IDF flushes the cache of any page that is mapped
// (spi_flash_check_and_flush_cache). On an ESP32-S3 it flushes only one mapping of a page, and the two partitions
// share a page, so one mapping covers both. The ESP32 maps 4 MB of data at most, which is the whole flash.
void quadcade_map_partition(xsMachine *the) {
  static const void *mapped;
  const esp_partition_t *first = find("cartridges"), *last = find("saves"), *wanted = find(xsmcToString(xsArg(0)));
  if (!first || !last || !wanted) xsUnknownError("can't find partition");
  size_t size = last->address + last->size - first->address;
  spi_flash_mmap_handle_t mapping;
  if (!mapped && ESP_OK != spi_flash_mmap(first->address, size, SPI_FLASH_MMAP_DATA, &mapped, &mapping))
    xsUnknownError("can't map partition");
  xsResult = xsNewHostObject(NULL);
  xsmcSetHostBuffer(xsResult, (uint8_t *)mapped + (wanted->address - first->address), wanted->size);
  xsmcPetrifyHostBuffer(xsResult);
}
