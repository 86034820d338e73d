#include "for-speed.h"

#include <stdio.h>

#include "kernels.h"

enum { MESSAGE_BYTES = 64 };

// These two are kept out of line, so that a good argument does not pay for their buffers.
__attribute__((noreturn, noinline)) static void refuseArray(QcCall *call, QcType type, int32_t least) {
  static const char *const NAMES[] = {"Int32Array", "Int16Array", "Uint16Array", "Uint8Array"};
  char message[MESSAGE_BYTES];
  snprintf(message, sizeof message, "expected an array made by new %s(%d)", NAMES[type - QC_INT32S], (int)least);
  qcThrow(call, false, message);
}

__attribute__((noreturn, noinline)) static void refuseNumber(QcCall *call, int32_t least, int32_t most) {
  char message[MESSAGE_BYTES];
  snprintf(message, sizeof message, "expected a whole number from %d to %d", (int)least, (int)most);
  qcThrow(call, true, message);
}

void *qcArray(QcCall *call, QcType type, int use, int32_t least, int32_t *length) {
  QcValue value;
  qcPeek(call, &value);
  call->next++;
  if (value.type == QC_UNDEFINED && use & QC_OPTIONAL) return 0;
  if (value.type != type || value.number < least) refuseArray(call, type, least);
  if (value.inFlash && (type == QC_BYTES ? use & QC_WRITE : !(use & QC_TABLE)))
    qcThrow(call, false, "a preloaded top level built this, so it is read-only: build it in start");
  if (length) *length = value.number;
  return value.data;
}

int32_t qcWhole(QcCall *call, int32_t least, int32_t most) {
  QcValue value;
  qcPeek(call, &value);
  call->next++;
  if (value.type != QC_WHOLE || value.number < least || value.number > most) refuseNumber(call, least, most);
  return value.number;
}

const uint8_t *qcString(QcCall *call) {
  QcValue value;
  qcPeek(call, &value);
  call->next++;
  if (value.type != QC_STRING) qcThrow(call, false, "expected a string");
  return value.data;
}

int32_t *qcSerials(QcCall *call, int use, int32_t *slots) {
  int32_t *serials = qcArray(call, QC_INT32S, use, 0, slots);
  if (*slots > QC_MAX_MEMBERS) refuseNumber(call, 0, QC_MAX_MEMBERS);
  return serials;
}
