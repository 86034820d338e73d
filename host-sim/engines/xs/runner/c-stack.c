// V8 keeps WebAssembly's frames to itself, and they are not a chip's anyway. But XS checks its C stack at each level of
// a recursion, so each level is charged what it takes on a chip. tests/faults/boundaries.js holds these figures against
// the real image. The parser has its own limit, in hardware/loader/program.c, and the collector needs none.
#include "xsAll.h"

#include "lists.h"
#include "fail.h"
#include "names.h"
#include "trace.h"

// `nativeStack` in hardware/manifest.json, less what lies under the firmware's script and what XS keeps spare.
enum { STACK_BYTES = 16384 - 1024 };
// A built-in that calls script, as `map` does; a level of `JSON.parse`; and one of `JSON.stringify` or a reviver.
enum { CALLBACK_BYTES = 208, PARSE_BYTES = 64, STRINGIFY_BYTES = 448 };

typedef struct {
  uintptr_t address;
  size_t total_bytes;
} Level;

static Level levels[STACK_BYTES / PARSE_BYTES + 2] = {{UINTPTR_MAX, 0}};
static Level *level = levels;

// A level has returned when a later one lies no deeper.
__attribute__((noinline)) static void enter(txMachine *the, size_t bytes) {
  volatile char here;
  if (!the->sharedMachine) return;
  while (level->address <= (uintptr_t)&here) level--;
  level[1] = (Level){(uintptr_t)&here, level->total_bytes + bytes};
  if ((++level)->total_bytes <= STACK_BYTES) return;
  trace_calls(the);
  fail_as(QC_CAUSE_FULL_STACK, "The C stack is full.%s", call_stack(the));
}

void fxCheckCStack(txMachine *the) { enter(the, CALLBACK_BYTES); }

#undef mxCheckCStack
#define mxCheckCStack() enter(the, strncmp(__func__, "fxParse", strlen("fxParse")) ? STRINGIFY_BYTES : PARSE_BYTES)
#include "xsJSON.c"
