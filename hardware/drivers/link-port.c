// The native half of link-port.ts. A timer looks at the port, and wakes the script only for bytes that have come.
//
// The SDK's serial module is not used. It posts a message from its interrupt: a race between the cores can lose one,
// which leaves the port deaf, and a full queue leaks a count, which in the end frees the port. Here nothing is shared
// with an interrupt, and nothing has to be told twice.
#include <string.h>

#include "xsmc.h"

#include "link-port.h"
#include "modTimer.h"

enum { POLL_MS = 1, RECEIVE_BYTES = 256, SEND_BYTES = 128 };

static xsMachine *machine;
static xsSlot ready;
static uint8_t received[RECEIVE_BYTES], unsent[SEND_BYTES];
static int receivedCount, unsentCount;

static void sendSome(void) {
  if (!unsentCount) return;
  const int taken = qcPortWrite(unsent, unsentCount);
  unsentCount -= taken;
  memmove(unsent, unsent + taken, (size_t)unsentCount);
}

static void onTimer(modTimer timer, void *refcon, int refconSize) {
  // Or the SDK would make up for each turn that a long frame has missed.
  modTimerReschedule(timer, POLL_MS, POLL_MS);
  sendSome();
  if (!receivedCount) receivedCount = qcPortRead(received, RECEIVE_BYTES);
  if (!receivedCount) return;
  xsBeginHost(machine);
  xsCallFunction0(xsAccess(ready), xsUndefined);
  xsEndHost(machine);
}

void quadcade_link_open(xsMachine *the) {
  if (!qcPortOpen(xsmcToInteger(xsArg(1))) || !modTimerAdd(POLL_MS, POLL_MS, onTimer, NULL, 0))
    xsUnknownError("the link's port did not open");
  machine = the;
  ready = xsArg(0);
  xsRemember(ready);
}

void quadcade_link_read(xsMachine *the) {
  if (receivedCount) xsmcSetArrayBuffer(xsResult, received, receivedCount);
  receivedCount = 0;
}

void quadcade_link_room(xsMachine *the) { xsmcSetInteger(xsResult, SEND_BYTES - unsentCount); }

void quadcade_link_write(xsMachine *the) {
  void *bytes;
  xsUnsignedValue length;
  xsmcGetBufferReadable(xsArg(0), &bytes, &length);
  if (length > (xsUnsignedValue)(SEND_BYTES - unsentCount)) xsRangeError("the link's port has no room");
  memcpy(unsent + unsentCount, bytes, length);
  unsentCount += (int)length;
  sendSome();
}
