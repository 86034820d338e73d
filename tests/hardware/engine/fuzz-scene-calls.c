// Stands in for XS: makes seeded calls on a scene whose fields may hold anything, each array in a block of its own
// for the sanitizers to guard. It prints how many of each call the C took.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art.h"
#include "scene-calls.h"

enum { ROUNDS = 80000, FIELDS = QC_FIELD_GLYPHS + 1, ARGUMENTS = 6 };

#define ENTRY(name) qc_scene_##name,
static bool (*const CALLS[])(QcCall *) = {QC_SCENE_CALLS(ENTRY)};
enum { CALL_COUNT = sizeof CALLS / sizeof *CALLS };

static QcValue fields[FIELDS], arguments[ARGUMENTS];

static int below(int count) {
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return (int)((state >> 8) % (uint32_t)count);
}

static QcValue anyNumber(void) {
  static const int32_t WHOLES[] = {-1, 8, 16, 127, 32767, 32768, -32768, 0x1000000, INT32_MAX, INT32_MIN};
  static double doubles[] = {0.5, -16383.9, 4194303.5, 1073741823.5, -1e300, 1e-300};
  if (below(5)) return (QcValue){.type = QC_WHOLE, .number = below(3)};
  if (below(2)) return (QcValue){.type = QC_WHOLE, .number = WHOLES[below(10)]};
  return (QcValue){.type = QC_DOUBLE, .data = &doubles[below(6)]};
}

static QcValue anyValue(void) {
  static char *const TEXTS[] = {"", "a", "Go", "\xe2\x99\xa5", "\xf0\x9f"};
  static const QcType OTHERS[] = {QC_UNDEFINED, QC_BOOLEAN, QC_OBJECT, QC_OTHER};
  const int sort = below(16);
  if (sort < 2) return (QcValue){.type = QC_STRING, .data = TEXTS[below(5)]};
  if (sort == 2) return (QcValue){.type = QC_LIST, .number = below(9) ? 4 + 2 * below(4) : below(300)};
  return sort == 3 ? (QcValue){.type = OTHERS[below(4)]} : anyNumber();
}

static QcValue arrayOf(QcType type, int length, int size) {
  uint8_t *bytes = malloc((size_t)(length * size));
  for (int at = 0; at < length * size; at++) bytes[at] = (uint8_t)(below(20) ? (at % size ? 0 : below(8)) : below(256));
  return (QcValue){type, length, bytes, false};
}

void qcPeek(QcCall *call, QcValue *value) { *value = call->next < ARGUMENTS ? arguments[call->next] : (QcValue){0}; }
void qcPeekField(QcCall *call, QcField field, QcValue *value) { (void)call, *value = fields[field]; }
void qcSetField(QcCall *call, QcField field, int32_t number) {
  (void)call, fields[field] = (QcValue){.type = QC_WHOLE, .number = number};
}
void qcPeekItem(QcCall *call, const QcValue *list, int at, QcValue *value) {
  if (at >= list->number) abort();
  (void)call, *value = anyNumber();
}
bool qcPeekOptions(QcCall *call, const QcValue *object, QcValue options[QC_OPTIONS]) {
  (void)call, (void)object;
  for (int at = 0; at < QC_OPTIONS; at++) options[at] = anyValue();
  return true;
}
void qcReturn(QcCall *call, int32_t number) { (void)call, (void)number; }
char *qcReturnText(QcCall *call, int32_t size) { (void)call, (void)size, abort(); }
void qcThrow(QcCall *call, bool rangeError, const char *message) { (void)call, (void)rangeError, (void)message, abort(); }

int main(void) {
  int taken[CALL_COUNT] = {0};
  uint8_t art[QC_ART_DIRECTORY + 40] = {[QC_ART_IMAGE_COUNT] = 4};
  for (int round = 0; round < ROUNDS; round++) {
    QcValue arrays[] = {arrayOf(QC_INT16S, below(50), 2), arrayOf(QC_BYTES, below(40), 1), arrayOf(QC_BYTES, below(9), 1),
                        arrayOf(QC_UINT16S, below(3), 2)};
    for (int field = 0; field < FIELDS; field++) fields[field] = anyNumber();
    fields[QC_FIELD_NODES] = arrays[0], fields[QC_FIELD_POOL] = arrays[1];
    fields[QC_FIELD_COLOURS] = arrays[2], fields[QC_FIELD_GLYPHS] = arrays[3];
    fields[QC_FIELD_ART] = fields[QC_FIELD_GAME_ART] = (QcValue){QC_BYTES, (int32_t)sizeof art - below(50), art, true};
    // The pool may lie over the nodes.
    if (!below(10)) fields[QC_FIELD_POOL] = (QcValue){QC_BYTES, 2 * arrays[0].number, arrays[0].data, false};
    if (!below(10)) fields[below(FIELDS)] = anyValue();
    for (int call = 0; call < CALL_COUNT; call++) {
      for (int at = 0; at < ARGUMENTS; at++) arguments[at] = anyValue();
      taken[(call + round) % CALL_COUNT] += CALLS[(call + round) % CALL_COUNT](&(QcCall){0});
    }
    for (int at = 0; at < 4; at++) free(arrays[at].data);
  }
  for (int call = 0; call < CALL_COUNT; call++) printf("%d ", taken[call]);
  return 0;
}
