// Lets XS call the kernels. It reads XS's own slots, since the C interface takes no typed array but one of bytes.
// The fields that it reads are the same in XS 13.3 and in the SDK's.
#include "for-speed.h"

#include "xsAll.h"

#include "kernels.h"
#include "read-scene.h"
#include "scene-calls.h"

static QcType typeOf(const txTypeDispatch *dispatch) {
  txID name = dispatch->constructorID;
  if (name == _Int32Array) return QC_INT32S;
  if (name == _Int16Array) return QC_INT16S;
  if (name == _Uint8Array) return QC_BYTES;
  return name == _Uint16Array ? QC_UINT16S : QC_OTHER;
}

static void peekArray(txMachine *the, txSlot *array, QcValue *value) {
  const txTypeDispatch *dispatch = array->value.typedArray.dispatch;
  txSlot *view = array->next, *buffer = view->next, *memory = buffer->value.reference->next;
  // A buffer in flash is a host's, which keeps its address in the same place.
  txByte *data = memory->value.arrayBuffer.address;
  // It is 0 for a buffer that has been detached, or has shrunk.
  txInteger size = fxGetDataViewSize(the, view, buffer);
  if (size > 0) data += view->value.dataView.offset;
  bool inFlash = memory->flag & XS_DONT_SET_FLAG || (uintptr_t)data & (dispatch->size - 1);
  *value = (QcValue){typeOf(dispatch), size >> dispatch->shift, data, inFlash};
}

// A preloaded object that has been written to lives on in a copy.
static inline txSlot *instanceOf(txMachine *the, txSlot *reference) {
  txSlot *instance = reference->value.reference;
  return instance->ID && the->aliasArray[instance->ID] ? the->aliasArray[instance->ID] : instance;
}

static void peekObject(txMachine *the, txSlot *slot, QcValue *value) {
  txSlot *first = slot->value.reference->next;
  if (first && first->flag & XS_INTERNAL_FLAG && first->kind == XS_TYPED_ARRAY_KIND) {
    peekArray(the, first, value);
    return;
  }
  txSlot *instance = instanceOf(the, slot);
  first = instance->next;
  if (first && first->flag & XS_INTERNAL_FLAG) {
    if (first->kind == XS_ARRAY_KIND && first->value.array.length == fxGetIndexSize(the, first))
      *value = (QcValue){.type = QC_LIST, .number = (int32_t)first->value.array.length, .data = first->value.array.address};
  } else if (instance->value.instance.prototype == mxObjectPrototype.value.reference) {
    *value = (QcValue){.type = QC_OBJECT, .data = instance};
  }
}

// By its bits, since the chip has no hardware for doubles.
static void peekNumber(txSlot *slot, QcValue *value) {
  uint32_t halves[2];
  c_memcpy(halves, &slot->value.number, sizeof halves);
  const int power = (int)(halves[1] >> 20 & 0x7ff) - 1023;
  const uint32_t digits = 1u << 31 | halves[1] << 11 | halves[0] >> 21;
  *value = (QcValue){.type = QC_DOUBLE, .data = &slot->value.number};
  if ((halves[1] << 1 | halves[0]) == 0) {
    value->type = QC_WHOLE;
  } else if (power >= 0 && power <= 31 && halves[0] << 11 == 0 && digits << power << 1 == 0) {
    const int64_t whole = halves[1] >> 31 ? -(int64_t)(digits >> (31 - power)) : digits >> (31 - power);
    if (whole >= INT32_MIN && whole <= INT32_MAX) *value = (QcValue){.type = QC_WHOLE, .number = (int32_t)whole};
  }
}

// It converts nothing, since a `valueOf` could move or free the arrays that have been read.
static inline void peekSlot(txMachine *the, txSlot *slot, QcValue *value) {
  if (slot->kind == XS_INTEGER_KIND) {
    value->type = QC_WHOLE;
    value->number = slot->value.integer;
    return;
  }
  value->type = slot->kind == XS_UNDEFINED_KIND ? QC_UNDEFINED : QC_OTHER;
  if (slot->kind == XS_REFERENCE_KIND) peekObject(the, slot, value);
  else if (slot->kind == XS_NUMBER_KIND) peekNumber(slot, value);
  else if (slot->kind == XS_BOOLEAN_KIND) *value = (QcValue){.type = QC_BOOLEAN, .number = slot->value.boolean};
  else if (slot->kind == XS_STRING_KIND || slot->kind == XS_STRING_X_KIND)
    *value = (QcValue){.type = QC_STRING, .data = slot->value.string};
}

void qcPeek(QcCall *call, QcValue *value) {
  txMachine *the = call->engine;
  if (call->next < mxArgc) peekSlot(the, mxArgv(call->next), value);
  else value->type = QC_UNDEFINED;
}

// Null unless `this` has such a field, in RAM. Only a getter or a setter has another kind of slot.
static inline txSlot *fieldSlot(txMachine *the, QcField field) {
  if (mxThis->kind != XS_REFERENCE_KIND || mxThis->value.reference->flag & (XS_MARK_FLAG | XS_EXOTIC_FLAG)) return NULL;
  txSlot *slot = mxThis->value.reference->next;
  while (slot && slot->flag & XS_INTERNAL_FLAG) slot = slot->next;
  for (int left = field; slot && left > 0; left--) slot = slot->next;
  return slot && slot->kind != XS_ACCESSOR_KIND && !(slot->flag & XS_DONT_SET_FLAG) ? slot : NULL;
}

void qcPeekField(QcCall *call, QcField field, QcValue *value) {
  txSlot *slot = fieldSlot(call->engine, field);
  if (slot) peekSlot(call->engine, slot, value);
  else value->type = QC_OTHER;
}

void qcSetField(QcCall *call, QcField field, int32_t number) {
  txSlot *slot = fieldSlot(call->engine, field);
  if (!slot) return;
  slot->kind = field == QC_FIELD_BOUND ? XS_UNDEFINED_KIND : XS_INTEGER_KIND;
  slot->value.integer = number;
}

void qcPeekItem(QcCall *call, const QcValue *list, int at, QcValue *value) {
  peekSlot(call->engine, (txSlot *)list->data + at, value);
}

bool qcPeekOptions(QcCall *call, const QcValue *object, QcValue options[QC_OPTIONS]) {
  static const char *const NAMES[QC_OPTIONS] = {"centred", "flipX", "flipY", "angle", "zoom", "tint"};
  // scene.ts names them all, so they are among the keys that are made when it loads, and never change.
  static txID ids[QC_OPTIONS];
  txMachine *the = call->engine;
  for (int option = 0; option < QC_OPTIONS; option++) {
    if (!ids[option]) ids[option] = fxFindName(the, (txString)NAMES[option]);
    options[option].type = QC_UNDEFINED;
  }
  for (txSlot *slot = ((txSlot *)object->data)->next; slot; slot = slot->next) {
    int option = 0;
    while (option < QC_OPTIONS && slot->ID != ids[option]) option++;
    if (option == QC_OPTIONS) return false;
    peekSlot(the, slot, &options[option]);
  }
  return true;
}

// In one walk of its properties: six look-ups would cost more than drawing a small scene does.
void qcReadScene(void *machine, QcScene *scene) {
  enum { NODES, COUNT, ART, POOL, DIM, COLOURS, PARTS };
  static const char *const NAMES[PARTS] = {"nodes", "count", "art", "pool", "dim", "colours"};
  static txID ids[PARTS];
  txMachine *the = machine;
  for (int part = 0; part < PARTS && !ids[PARTS - 1]; part++) ids[part] = fxFindName(the, (txString)NAMES[part]);
  txSlot *parts[PARTS], *slot = mxArgc > 0 && mxArgv(0)->kind == XS_REFERENCE_KIND ? mxArgv(0)->value.reference : NULL;
  int found = 0;
  for (; slot && found < PARTS; slot = slot->next) {
    if (slot->kind != XS_INSTANCE_KIND && !(slot->flag & XS_INTERNAL_FLAG) && slot->ID == ids[found]) parts[found++] = slot;
  }
  if (found < PARTS) mxTypeError("expected a scene");
  // A game may have put anything in these, so converting them can run script, and comes before the pointers.
  mxPushSlot(parts[COUNT]);
  scene->count = fxToInteger(the, the->stack);
  mxPushSlot(parts[DIM]);
  scene->dim = fxToInteger(the, the->stack);
  the->stack += 2;
  QcValue nodes, art, pool, colours;
  peekSlot(the, parts[NODES], &nodes);
  peekSlot(the, parts[ART], &art);
  peekSlot(the, parts[POOL], &pool);
  peekSlot(the, parts[COLOURS], &colours);
  if (nodes.type != QC_INT16S || (uintptr_t)nodes.data % sizeof(uint32_t) != 0 || art.type != QC_BYTES ||
      pool.type != QC_BYTES || colours.type != QC_BYTES)
    mxTypeError("the scene's own fields have been replaced");
  scene->nodes = nodes.data, scene->nodeBytes = (size_t)nodes.number * sizeof(int16_t);
  scene->art = art.data, scene->artBytes = (size_t)art.number;
  scene->pool = pool.data, scene->poolBytes = (size_t)pool.number;
  scene->colours = colours.data, scene->colourBytes = (size_t)colours.number;
}

void qcReturn(QcCall *call, int32_t number) {
  txMachine *the = call->engine;
  mxResult->kind = XS_INTEGER_KIND;
  mxResult->value.integer = number;
}

char *qcReturnText(QcCall *call, int32_t size) {
  txMachine *the = call->engine;
  fxStringBuffer(the, mxResult, C_NULL, size);
  mxResult->value.string[size] = 0;
  return mxResult->value.string;
}

void qcThrow(QcCall *call, bool rangeError, const char *message) {
  txMachine *the = call->engine;
  if (rangeError) mxRangeError("%s", message);
  mxTypeError("%s", message);
  __builtin_unreachable();
}

#define QC_BIND(name) \
  void quadcade_##name(txMachine *the) { qc_##name(&(QcCall){the, 0}); }
QC_KERNELS(QC_BIND)

// Calls `this.inScript[name]` with the same `this` and arguments.
static void callInScript(txMachine *the, const char *name) {
  const int count = mxArgc;
  mxPushSlot(mxThis);
  mxPushSlot(mxThis);
  mxGetID(fxID(the, "inScript"));
  mxGetID(fxID(the, (txString)name));
  mxCall();
  for (int at = 0; at < count; at++) mxPushSlot(mxArgv(at));
  mxRunCount(count);
  mxPullSlot(mxResult);
}

#define QC_BIND_SCENE(name)                                                  \
  void quadcade_scene_##name(txMachine *the) {                               \
    if (!qc_scene_##name(&(QcCall){the, 0})) callInScript(the, #name);       \
  }
QC_SCENE_CALLS(QC_BIND_SCENE)
