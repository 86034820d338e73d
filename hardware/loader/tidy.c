#include "tidy.h"

#include "marking.h"
#include "program.h"
#include "slot-pool.h"
#include "walk.h"

// The names from this id on have come since the first game was loaded. 0 before that.
static txID firstNewId;
static txID lastUsedId;

static void markProgram(txMachine *the, txSlot *owner, int item) {
  const txSlot *slot = qcSlotOf(owner, item);
  for (QcProgram *program = qcPrograms; program; program = program->next) {
    if (slot->kind == XS_CODE_X_KIND && qcProgramHolds(program, slot->value.code.address)) program->isInUse = 1;
    if (slot->kind == XS_HOST_KIND && slot->value.host.data == program) program->isInUse = 1;
  }
}

// A literal may outlive its game, as a notice or a name does.
static void rescueString(txMachine *the, txSlot *owner, int item) {
  txSlot *slot = qcSlotOf(owner, item);
  if (slot->kind != XS_STRING_X_KIND && slot->kind != XS_KEY_X_KIND) return;
  const char *text = slot->value.string;
  for (const QcProgram *program = qcPrograms; program; program = program->next) {
    if (program->isInUse || !qcProgramHolds(program, text)) continue;
    char *copy = fxNewChunk(the, c_strlen(text) + 1);
    c_strcpy(copy, text);
    slot = qcSlotOf(owner, item);
    slot->kind = slot->kind == XS_KEY_X_KIND ? XS_KEY_KIND : XS_STRING_KIND;
    slot->value.string = copy;
  }
}

static void noteId(txMachine *the, txID id) {
  if (id > lastUsedId && id < the->keyIndex) lastUsedId = id;
}

static void markName(txMachine *the, txSlot *owner, int item) {
  const txSlot *slot = qcSlotOf(owner, item);
  if (slot->kind == XS_SYMBOL_KIND) noteId(the, slot->value.symbol);
  if (slot->kind == XS_AT_KIND) noteId(the, slot->value.at.id);
  int isNew = slot->ID >= firstNewId && slot->ID < the->keyIndex;
  if (item < 0 && isNew && the->keyArray[slot->ID - the->keyOffset] != slot) noteId(the, slot->ID);
}

// The newest keys come first in each chain.
static void dropUnusedKeys(txSlot **table, int size) {
  for (txSlot **chain = table; chain < table + size; chain++)
    while (*chain && (*chain)->ID > lastUsedId) *chain = (*chain)->next;
}

// Ids are handed out in order, so only those after the last one in use can be taken back.
static void freeNames(txMachine *the) {
  for (txSlot *slot = the->freeHeap; slot; slot = slot->next) slot->ID = XS_NO_ID;
  lastUsedId = firstNewId - 1;
  qcVisitSlots(the, markName);
  dropUnusedKeys(the->nameTable, the->nameModulo);
  dropUnusedKeys(the->symbolTable, the->symbolModulo);
  while (the->keyIndex - 1 > lastUsedId) the->keyArray[--the->keyIndex - the->keyOffset] = NULL;
}

void qcExpectNames(txMachine *the) {
  if (!firstNewId) firstNewId = the->keyIndex;
}

// Only an "organic" collection can be told from other work: see marking.c.
static void collect(txMachine *the) { fxCollect(the, XS_COMPACT_FLAG | XS_ORGANIC_FLAG); }

static void freePrograms(txMachine *the) {
  collect(the);
  for (QcProgram *program = qcPrograms; program; program = program->next) program->isInUse = 0;
  qcVisitSlots(the, markProgram);
  qcVisitSlots(the, rescueString);
  for (QcProgram **link = &qcPrograms; *link;) {
    if ((*link)->isInUse) link = &(*link)->next;
    else qcFreeProgram(link);
  }
  // Bytecode holds ids too.
  if (!qcPrograms) freeNames(the);
}

void qcTidy(txMachine *the) {
  qcGuardMarking(the);
  if (qcPrograms) freePrograms(the);
  if (!qcSlotPoolHasGrown(the)) return;
  collect(the);
  qcShrinkSlotPool(the);
}
