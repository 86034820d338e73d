#include "xsmc.h"

#include "esp_heap_caps.h"
#include "esp_random.h"

void quadcade_seed(xsMachine *the) { xsmcSetInteger(xsResult, esp_random() >> 1); }

void quadcade_free_bytes(xsMachine *the) { xsmcSetInteger(xsResult, heap_caps_get_free_size(MALLOC_CAP_8BIT)); }

void quadcade_debugger_owns_uart(xsMachine *the) {
#ifdef mxInstrument
  xsmcSetTrue(xsResult);
#else
  xsmcSetFalse(xsResult);
#endif
}
