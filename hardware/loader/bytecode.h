// Prepares what XS's parser has made to run from where it lies, as linked code does. It holds for XS 13 to 17.
#pragma once

#include "xsAll.h"
#include "xsScript.h"

// Replaces the script's own symbol numbers with the machine's. Functions and string literals will point into the
// bytecode, where they would otherwise copy from it, so the caller keeps it for as long as any of those lives.
void qcBindBytecode(txMachine *the, txScript *script);

// The body of the first function in a bound script, or NULL.
const txU1 *qcFirstFunction(const txScript *script, size_t *length);

// Whether the code names a global, or asks for a module, the parser, or the realm that keeps tagged templates.
int qcReachesOut(const txU1 *code, size_t length);
