// Prepares what XS's parser has made to run from where it lies, as linked code does. It holds for XS 13 to 17.
#pragma once

#include "xsAll.h"
#include "xsScript.h"

// Replaces the script's own symbol numbers with the machine's. Functions and string literals will point into the
// bytecode, where they would otherwise copy from it, so the caller keeps it for as long as any of those lives.
void qcBindBytecode(txMachine *the, txScript *script);

// A function's body is not counted: it follows the instruction that makes the function.
size_t qcInstructionBytes(const txU1 *instruction);
// The length of that body in a bound script, or 0 for any other instruction.
size_t qcFunctionBytes(const txU1 *instruction);
// The body of the first function in a bound script, or NULL.
const txU1 *qcFirstFunction(const txScript *script, size_t *length);
// Pushes a function with such a body, and no outer variables.
void qcPushFunction(txMachine *the, const txU1 *body);

// Whether the code names a global, or asks for a module, the parser, or the realm that keeps tagged templates.
int qcReachesOut(const txU1 *code, size_t length);
