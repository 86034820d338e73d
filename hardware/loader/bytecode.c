#include "bytecode.h"

// xsRun.c has it, and no header.
void fxRemapIDs(txMachine *the, txByte *code, txSize size, txID *ids);

static size_t operandAt(const txU1 *instruction, int bytes) {
  uint32_t operand = 0;
  c_memcpy(&operand, instruction + 1, bytes);
  return operand;
}

size_t qcInstructionBytes(const txU1 *instruction) {
  int size = (txS1)c_read8(gxCodeSizes + *instruction);
  // 0 means that an id follows; -n, that a length of n bytes does, and then that many bytes.
  if (size == 0) return 1 + sizeof(txID);
  return size > 0 ? (size_t)size : 1 - size + operandAt(instruction, -size);
}

static void bindSymbols(txMachine *the, txScript *script) {
  txByte *name = script->symbolsBuffer;
  txID count;
  mxDecodeID(name, count);
  txID *ids = c_calloc(count, sizeof *ids);
  if (!ids) fxAbort(the, XS_NOT_ENOUGH_MEMORY_EXIT);
  for (txID index = 1; index < count; index++) {
    ids[index] = fxNewNameC(the, (txString)name);
    name += c_strlen((char *)name) + 1;
  }
  fxRemapIDs(the, script->codeBuffer, script->codeSize, ids);
  c_free(ids);
  // XS would bind and then free a script that still had symbols.
  c_free(script->symbolsBuffer);
  script->symbolsBuffer = NULL;
}

void qcBindBytecode(txMachine *the, txScript *script) {
  bindSymbols(the, script);
  txU1 *code = (txU1 *)script->codeBuffer;
  for (const txU1 *end = code + script->codeSize; code < end; code += qcInstructionBytes(code)) {
    if (*code >= XS_CODE_CODE_1 && *code <= XS_CODE_CODE_4) *code += XS_CODE_CODE_ARCHIVE_1 - XS_CODE_CODE_1;
    if (*code >= XS_CODE_STRING_1 && *code <= XS_CODE_STRING_4) *code += XS_CODE_STRING_ARCHIVE_1 - XS_CODE_STRING_1;
  }
}

size_t qcFunctionBytes(const txU1 *instruction) {
  if (*instruction < XS_CODE_CODE_ARCHIVE_1 || *instruction > XS_CODE_CODE_ARCHIVE_4) return 0;
  return operandAt(instruction, qcInstructionBytes(instruction) - 1);
}

const txU1 *qcFirstFunction(const txScript *script, size_t *length) {
  const txU1 *code = (const txU1 *)script->codeBuffer;
  for (const txU1 *end = code + script->codeSize; code < end; code += qcInstructionBytes(code))
    if ((*length = qcFunctionBytes(code))) return code + qcInstructionBytes(code);
  return NULL;
}

void qcPushFunction(txMachine *the, const txU1 *body) {
  mxPush(mxFunctionPrototype);
  txSlot *code = fxNewFunctionInstance(the, XS_NO_ID)->next;
  code->kind = XS_CODE_X_KIND;
  code->value.code.address = (txByte *)body;
}

int qcReachesOut(const txU1 *code, size_t length) {
  for (const txU1 *end = code + length; code < end; code += qcInstructionBytes(code)) {
    switch (*code) {
    case XS_CODE_PROGRAM_REFERENCE:
    case XS_CODE_EVAL_REFERENCE:
    case XS_CODE_EVAL:
    case XS_CODE_EVAL_TAIL:
    case XS_CODE_IMPORT:
    case XS_CODE_IMPORT_META:
    case XS_CODE_TEMPLATE_CACHE:
      return 1;
    }
  }
  return 0;
}
