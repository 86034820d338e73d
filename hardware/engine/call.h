// A kernel's arguments, read in order and checked as they are read. Cartridges may pass anything, so a kernel
// touches no memory that did not come through here. src/bytes/argument-checks.ts makes the same checks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  QC_UNDEFINED,
  QC_WHOLE,
  QC_STRING,
  QC_INT32S,
  QC_INT16S,
  QC_UINT16S,
  QC_BYTES,
  QC_OTHER,
  // Any number that is not whole, or not of 32 bits.
  QC_DOUBLE,
  QC_BOOLEAN,
  // An array with no holes.
  QC_LIST,
  QC_OBJECT,
} QcType;

typedef struct {
  QcType type;
  // A whole number's or a boolean's value, or an array's length in elements.
  int32_t number;
  // An array's elements, a double, or a string in XS's UTF-8, which ends with a zero.
  void *data;
  // It is read-only, and may start at any address: the SDK links a preloaded buffer as a string literal.
  bool inFlash;
} QcValue;

typedef struct {
  void *engine;
  int next;
} QcCall;

// The script engine provides these. Only qcReturnText allocates, which may move every array and string.
void qcPeek(QcCall *call, QcValue *value);
void qcReturn(QcCall *call, int32_t number);
// Room for `size` bytes, with a zero after them.
char *qcReturnText(QcCall *call, int32_t size);
void qcThrow(QcCall *call, bool rangeError, const char *message) __attribute__((noreturn));

// Bits. An optional array that is undefined is null. Only a table, or bytes that are not written, may be in flash.
enum { QC_READ = 0, QC_WRITE = 1, QC_OPTIONAL = 2, QC_TABLE = 4 };

// A table's elements. An ESP32 restarts at a word that is not aligned, so the compiler must read these by the byte.
typedef const int32_t __attribute__((aligned(1))) QcTableInteger;
typedef const int16_t __attribute__((aligned(1))) QcTableShort;

// An array of at least `least` elements. Its own length goes to `length`, unless that is null.
void *qcArray(QcCall *call, QcType type, int use, int32_t least, int32_t *length);
int32_t qcWhole(QcCall *call, int32_t least, int32_t most);
const uint8_t *qcString(QcCall *call);
// A group's serials, which say how many slots each of its other arrays must have.
int32_t *qcSerials(QcCall *call, int use, int32_t *slots);

static inline int32_t qcInteger(QcCall *call) { return qcWhole(call, INT32_MIN, INT32_MAX); }
static inline int32_t qcShort(QcCall *call) { return qcWhole(call, INT16_MIN, INT16_MAX); }
static inline int32_t *qcIntegers(QcCall *call, int use, int32_t least) {
  return qcArray(call, QC_INT32S, use, least, 0);
}
static inline QcTableInteger *qcTable(QcCall *call, int use, int32_t least) {
  return qcArray(call, QC_INT32S, use | QC_TABLE, least, 0);
}
static inline int16_t *qcShorts(QcCall *call, int use, int32_t least) {
  return qcArray(call, QC_INT16S, use, least, 0);
}
static inline uint8_t *qcBytes(QcCall *call, int use, int32_t least) { return qcArray(call, QC_BYTES, use, least, 0); }
