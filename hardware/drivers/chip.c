#include "xsmc.h"

#include "lists.h"
#include "esp_attr.h"
#include "esp_heap_caps.h"
#include "esp_random.h"
#include "esp_system.h"
#include "esp_task_wdt.h"
#include "marking.h"
#include "xsHost.h"

void quadcade_seed(xsMachine *the) { xsmcSetInteger(xsResult, esp_random() >> 1); }

void quadcade_free_bytes(xsMachine *the) { xsmcSetInteger(xsResult, heap_caps_get_free_size(MALLOC_CAP_8BIT)); }

void quadcade_debugger_owns_uart(xsMachine *the) {
#ifdef mxInstrument
  xsmcSetTrue(xsResult);
#else
  xsmcSetFalse(xsResult);
#endif
}

// As in hardware/firmware/devices.ts.
enum { RETAINED_BYTES = 256 };

// Its first byte is the cause of the last restart. Start-up code leaves it as it is.
static RTC_NOINIT_ATTR uint8_t retained[RETAINED_BYTES];

static int causeOfRestart(void) {
  switch (esp_reset_reason()) {
  case ESP_RST_SW:
    return retained[0];
  case ESP_RST_TASK_WDT:
    return QC_CAUSE_HANG;
  case ESP_RST_BROWNOUT:
    return QC_CAUSE_BROWN_OUT;
  case ESP_RST_PANIC:
  case ESP_RST_INT_WDT:
    return QC_CAUSE_PANIC;
  // ESP_RST_WDT is here too: flashing tools reset a chip by that watchdog, and the first ESP32s start with it.
  default:
    return QC_CAUSE_NONE;
  }
}

void quadcade_retained_memory(xsMachine *the) {
  retained[0] = causeOfRestart();
  xsResult = xsNewHostObject(NULL);
  xsmcSetHostBuffer(xsResult, retained, sizeof retained);
}

void quadcade_restart(xsMachine *the) { esp_restart(); }

void quadcade_feed_watchdog(xsMachine *the) { modWatchDogReset(); }

#ifndef mxDebug
// Takes the place of the SDK's fxAbort, which interpreter-in-ram.h makes weak. Under that name this would be weak too.
void quadcadeAbort(xsMachine *the, int status) __asm__("fxAbort");

void quadcadeAbort(xsMachine *the, int status) {
  // A collection can go on with a short stack.
  if (status == xsNativeStackOverflowExit && qcDeferMarking((struct sxMachine *)the)) return;
  switch (status) {
  case xsNotEnoughMemoryExit:
  case xsNoMoreKeysExit:
    retained[0] = QC_CAUSE_FULL_HEAP;
    break;
  case xsJavaScriptStackOverflowExit:
  case xsNativeStackOverflowExit:
    retained[0] = QC_CAUSE_FULL_STACK;
    break;
  case xsDeadStripExit:
    retained[0] = QC_CAUSE_MISSING_BUILT_IN;
    break;
  case xsUnhandledExceptionExit:
    retained[0] = QC_CAUSE_EXCEPTION;
    break;
  default:
    retained[0] = QC_CAUSE_PANIC;
  }
  esp_restart();
}
#endif
