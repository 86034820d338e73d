// Times each button's presses in its interrupt. Script hears of edges only between its turns, and so could not tell
// a spike from a whole tap that came and went while it drew a frame.
//
// The SDK posts one message at a time for each pin, and never posts again if its queue was full. So manifest.json makes
// that queue longer than there can be buttons.
#include <stdbool.h>

#include "xsmc.h"

#include "digitalbank.h"
#include "esp_timer.h"

// Two players' pads, Reset and the menu's. A test holds it to the table of buttons.
enum { MOST_BUTTONS = 14 };

typedef struct {
  void *pin;
  modDigitalBankReadFunc read;
  bool down;
  uint32_t downAtUs;
  uint32_t longestUs;
} Stopwatch;

static Stopwatch stopwatches[MOST_BUTTONS];
static int stopwatchCount;

// A spike is over before this reads the pin, and so starts nothing.
static uint8_t onEdge(void *context) {
  Stopwatch *watch = context;
  const uint32_t nowUs = (uint32_t)esp_timer_get_time();
  const bool down = !watch->read(watch->pin);
  if (down && !watch->down) watch->downAtUs = nowUs;
  if (!down && watch->down && nowUs - watch->downAtUs > watch->longestUs) watch->longestUs = nowUs - watch->downAtUs;
  watch->down = down;
  // The SDK goes on to tell the script.
  return 0;
}

// Takes a `Digital` input that has an `onReadable`, and gives its stopwatch's number.
void quadcade_stopwatch_open(xsMachine *the) {
  if (stopwatchCount == MOST_BUTTONS) xsRangeError("too many buttons");
  const xsDigitalBankHostHooks hooks = (xsDigitalBankHostHooks)xsGetHostHooks(xsArg(0));
  Stopwatch *watch = &stopwatches[stopwatchCount];
  *watch = (Stopwatch){.pin = hooks->doValidate(the, &xsArg(0)), .read = hooks->doRead};
  hooks->doSetOnReadable(watch->pin, onEdge, watch);
  xsmcSetInteger(xsResult, stopwatchCount++);
}

// The milliseconds of the longest press that has ended since the last call.
void quadcade_stopwatch_take(xsMachine *the) {
  Stopwatch *watch = &stopwatches[xsmcToInteger(xsArg(0))];
  const uint32_t longestUs = watch->longestUs;
  watch->longestUs = 0;
  xsmcSetInteger(xsResult, longestUs / 1000);
}
