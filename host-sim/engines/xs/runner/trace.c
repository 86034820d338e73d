// Every exception goes through fxJump, which is compiled here under another name so that ours comes before it.
#define fxJump jump
#include "xsAll.c"
#undef fxJump

#include "bytecode.h"
#include "heap.h"
#include "io.h"
#include "preload.h"
#include "trace.h"
#include "values.h"
#include "walk.h"

enum { MAX_CALLS = 32, MAX_LINES = UINT16_MAX + 1 };

// The latest script's bytecode, and the line of each of its bytes.
static const txU1 *code;
static size_t code_length;
static uint16_t *lines;

static uint16_t calls[MAX_CALLS];
static int call_count;
// The line that made each slot, by its number. 0 is none.
static uint16_t *makers;
static uint32_t *held;
static size_t most_held;

// Stops at the end of the function, whose inner functions have lines of their own.
static void number_lines(const txU1 *at, const txU1 *end, uint16_t line) {
  while (at < end) {
    const txU1 *next = at + qcInstructionBytes(at);
    for (const txU1 *byte = at; byte < next; byte++) lines[byte - code] = line;
    if (*at == XS_CODE_LINE) line = at[1] | at[2] << 8;
    size_t inner = qcFunctionBytes(at);
    number_lines(next, next + inner, line);
    at = next + inner;
  }
}

static int running_lines(txMachine *the, uint16_t *into, int most) {
  int count = 0;
  const txByte *at = the->code;
  for (txSlot *frame = the->frame; frame && count < most; at = frame->value.frame.code, frame = frame->next) {
    size_t offset = (uintptr_t)at - (uintptr_t)code;
    if (!(frame->flag & XS_C_FLAG) && offset < code_length) into[count++] = lines[offset];
  }
  return count;
}

static uint16_t running_line(txMachine *the) {
  uint16_t line = 0;
  running_lines(the, &line, 1);
  return line;
}

void trace_calls(txMachine *the) { call_count = running_lines(the, calls, MAX_CALLS); }

// An exception that is thrown again keeps its first place. Only an object can be told from another.
void fxJump(txMachine *the) {
  static const txSlot *last;
  if (code) {
    const txSlot *thrown = mxException.kind == XS_REFERENCE_KIND ? mxException.value.reference : NULL;
    int is_rethrown = !(the->frame->flag & XS_C_FLAG) && *(txU1 *)the->code == XS_CODE_RETHROW;
    if (!is_rethrown && (thrown != last || (!thrown && running_line(the)))) trace_calls(the);
    last = thrown;
  }
  jump(the);
}

void trace_new_slot(txMachine *the, const txSlot *slot) {
  if (code) makers[heap_slot_number(slot)] = running_line(the);
}

static uint32_t *counted;

static size_t chunk_bytes(const void *data) { return data ? heap_chunk_bytes(data) : 0; }

static void count_slot(txMachine *the, txSlot *slot) {
  size_t bytes = sizeof *slot;
  if (slot->kind == XS_STRING_KIND) bytes += chunk_bytes(slot->value.string);
  if (slot->kind == XS_ARRAY_BUFFER_KIND) bytes += chunk_bytes(slot->value.arrayBuffer.address);
  if (qcHoldsItems(slot)) {
    bytes += chunk_bytes(slot->value.array.address);
    for (txIndex index = fxGetIndexSize(the, slot); index-- > 0;) {
      const txSlot *item = slot->value.array.address + index;
      if (index < slot->value.array.length && item->kind == XS_STRING_KIND) bytes += chunk_bytes(item->value.string);
    }
  }
  counted[makers[heap_slot_number(slot)]] += bytes;
}

void trace_heap(txMachine *the, size_t wanted) {
  if (!code) return;
  memset(counted, 0, MAX_LINES * sizeof *counted);
  size_t bytes = heap_visit_live(the, count_slot) + wanted;
  if (bytes < most_held) return;
  counted[running_line(the)] += wanted;
  most_held = bytes;
  memcpy(held, counted, MAX_LINES * sizeof *held);
}

void trace_report(void) {
  if (!code) return;
  for (int index = 0; index < call_count; index++) log_line("trace call %d", calls[index]);
  for (int line = 1; line < MAX_LINES; line++)
    if (held[line]) log_line("trace held %d %u", line, held[line]);
}

// Takes the source of one function's declaration, and gives that function.
static void compile(txMachine *the) {
  char *source = strdup(fxToString(the, mxArgv(0)));
  code = qcFirstFunction(compile_source(the, "game", source, mxProgramFlag | mxDebugFlag), &code_length);
  free(source);
  lines = realloc(lines, code_length * sizeof *lines);
  number_lines(code, code + code_length, 0);
  if (!makers) {
    makers = malloc(heap_slot_number((txSlot *)the->firstBlock) * sizeof *makers);
    held = malloc(2 * MAX_LINES * sizeof *held);
    counted = held + MAX_LINES;
  }
  FOR_EACH_SLOT(the, slot) makers[heap_slot_number(slot)] = 0;
  call_count = most_held = 0;
  qcPushFunction(the, code);
  mxPullSlot(mxResult);
}

void add_trace_functions(txMachine *the) { add_function(the, "compile", compile); }
