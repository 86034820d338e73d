// A board's machine lives in one block: its stack at the top, slots below that, and chunks from the bottom up. A pool
// grows into the gap between the two. This XS is older than a board's, whose rules for growing are followed here.

// The engine's allocator is compiled here, under other names, so that the functions below come before it.
#define fxCheckCStack check_marking_stack
#define fxCollect collect
#define fxNewSlot new_slot
#define fxDuplicateSlot duplicate_slot
#define fxNewChunk new_chunk
#define fxNewGrowableChunk new_growable_chunk
#define fxRenewChunk renew_chunk
#include "xsMemory.c"
#undef fxCheckCStack
#undef fxCollect
#undef fxNewSlot
#undef fxDuplicateSlot
#undef fxNewChunk
#undef fxNewGrowableChunk
#undef fxRenewChunk

#include <stddef.h>

#include "heap.h"
#include "stack.h"
#include "trace.h"
#include "values.h"
#include "walk.h"

enum { MARKING_STACK_BYTES = 12 * 1024 };

// NULL while the guest is preloaded, when pools come from the C heap.
static txByte *block_start, *block_end;
// Whether the last collection left a pool less than an increment.
static int slots_are_tight, chunks_are_tight;
static uint64_t allocated;
static unsigned collections;

void heap_reserve(size_t bytes) {
  block_start = malloc(bytes);
  block_end = block_start + bytes;
  allocated = collections = slots_are_tight = chunks_are_tight = 0;
}

static txByte *gap_end(txMachine *the) { return the->firstHeap ? (txByte *)the->firstHeap : block_end; }

static size_t free_chunk_bytes(txMachine *the) { return the->firstBlock->limit - the->firstBlock->current; }

static void end_chunks_at(txMachine *the, txByte *limit) {
  the->maximumChunksSize += limit - the->firstBlock->limit;
  the->firstBlock->limit = limit;
}

// Unlike FOR_EACH_CHUNK, this steps over the room that a chunk has to grow in.
#define FOR_EACH_ROOMY_CHUNK(the, chunk)                                    \
  for (txBlock *block = (the)->firstBlock; block; block = block->nextBlock) \
    for (txChunk *chunk = (txChunk *)(block + 1); (txByte *)chunk < block->current; chunk = (txChunk *)chunk->temporary)

void fxCollect(txMachine *the, txFlag flags) {
  // This XS takes the spare end of a sparse array's chunk for items, and follows what it finds there.
  if (flags & XS_COMPACT_FLAG) {
    FOR_EACH_ROOMY_CHUNK(the, chunk) {
      txByte *end = (txByte *)chunk + chunk->size;
      memset(end, 0, chunk->temporary - end);
    }
  }
  // Frames of WebAssembly lie outside this stack. In a native build, it has a chip's limit, for the sanitizer's sake.
  char here;
  if (block_start) the->stackLimit = (char *)((uintptr_t)&here - MARKING_STACK_BYTES);
  collect(the, flags);
  the->stackLimit = NULL;
  collections++;
  trace_heap(the, 0);
  if (flags & XS_COMPACT_FLAG) chunks_are_tight = free_chunk_bytes(the) < (size_t)the->minimumChunksSize;
  slots_are_tight = the->maximumHeapCount - the->currentHeapCount < the->minimumHeapCount;
}

void *fxAllocateChunks(txMachine *the, txSize bytes) {
  if (!block_start) return malloc(bytes);
  return the->firstBlock ? NULL : block_start;
}

txSlot *fxAllocateSlots(txMachine *the, txSize count) {
  ptrdiff_t bytes = count * sizeof(txSlot);
  if (!block_start) return malloc(bytes);
  if (!the->stackBottom) {
    block_end -= bytes;
    return stack_allocate(count);
  }
  if (gap_end(the) - the->firstBlock->limit < bytes && the->firstHeap) {
    fxCollect(the, XS_COMPACT_FLAG | XS_ORGANIC_FLAG);
    end_chunks_at(the, the->firstBlock->current);
  }
  if (gap_end(the) - the->firstBlock->limit < bytes) fxAbort(the, XS_NOT_ENOUGH_MEMORY_EXIT);
  return (txSlot *)(gap_end(the) - bytes);
}

// No machine is ever deleted.
void fxFreeChunks(txMachine *the, void *chunks) {}
void fxFreeSlots(txMachine *the, void *slots) {}

// A pool grows when a collection leaves no room in it, or leaves it tight twice running.
static void make_room_for_slot(txMachine *the) {
  allocated += sizeof(txSlot);
  if (the->freeHeap || !block_start) return;
  int was_tight = slots_are_tight;
  fxCollect(the, XS_ORGANIC_FLAG);
  if (the->freeHeap && !(was_tight && slots_are_tight)) return;
  fxGrowSlots(the, the->minimumHeapCount);
  slots_are_tight = 0;
}

static int grow_chunks(txMachine *the, size_t bytes) {
  size_t step = the->minimumChunksSize, rounded = (bytes + step - 1) / step * step;
  chunks_are_tight = 0;
  if (rounded > (size_t)(gap_end(the) - the->firstBlock->current)) return 0;
  end_chunks_at(the, the->firstBlock->current + rounded);
  return 1;
}

static int make_room_for_chunk(txMachine *the, size_t bytes) {
  if (!block_start || bytes <= free_chunk_bytes(the)) return 1;
  int was_tight = chunks_are_tight;
  fxCollect(the, XS_COMPACT_FLAG | XS_ORGANIC_FLAG);
  return (bytes <= free_chunk_bytes(the) && !(was_tight && chunks_are_tight)) || grow_chunks(the, bytes);
}

static void fail_for_chunk(txMachine *the, size_t bytes) {
  trace_heap(the, bytes);
  fxAbort(the, XS_NOT_ENOUGH_MEMORY_EXIT);
}

txSlot *fxNewSlot(txMachine *the) {
  make_room_for_slot(the);
  txSlot *slot = new_slot(the);
  trace_new_slot(the, slot);
  return slot;
}

txSlot *fxDuplicateSlot(txMachine *the, txSlot *slot) {
  make_room_for_slot(the);
  txSlot *copy = duplicate_slot(the, slot);
  trace_new_slot(the, copy);
  return copy;
}

void *fxNewChunk(txMachine *the, txSize size) {
  size_t bytes = fxAdjustChunkSize(the, size);
  if (!make_room_for_chunk(the, bytes)) fail_for_chunk(the, bytes);
  allocated += bytes;
  return new_chunk(the, size);
}

void *fxNewGrowableChunk(txMachine *the, txSize size, txSize capacity) {
  size_t bytes = fxAdjustChunkSize(the, size);
  if (!make_room_for_chunk(the, fxAdjustChunkSize(the, capacity))) {
    if (bytes > free_chunk_bytes(the) && !grow_chunks(the, bytes)) fail_for_chunk(the, bytes);
    capacity = size;
  }
  allocated += fxAdjustChunkSize(the, capacity);
  return new_growable_chunk(the, size, capacity);
}

void *fxRenewChunk(txMachine *the, void *data, txSize size) {
  txByte *before = the->firstBlock->current;
  void *renewed = renew_chunk(the, data, size);
  allocated += the->firstBlock->current - before;
  return renewed;
}

size_t heap_slot_number(const txSlot *slot) { return (const txSlot *)block_end - slot; }

uint64_t heap_allocated_bytes(void) { return allocated; }

size_t heap_chunk_bytes(const void *data) { return ((const txChunk *)data)[-1].size & ~mxChunkFlag; }

// Marks as a collection does, but frees nothing, so that measuring does not change when a board would collect.
size_t heap_visit_live(txMachine *the, void (*visit)(txMachine *, txSlot *)) {
  fxMark(the, fxMarkValue);
  the->firstWeakListLink = the->firstWeakRefLink = NULL;
  size_t bytes = 0;
  FOR_EACH_ROOMY_CHUNK(the, chunk) {
    if (!(chunk->size & mxChunkFlag)) continue;
    chunk->size &= ~mxChunkFlag;
    bytes += chunk->size;
  }
  FOR_EACH_SLOT(the, slot) {
    if (!(slot->flag & XS_MARK_FLAG)) continue;
    slot->flag &= ~XS_MARK_FLAG;
    bytes += sizeof *slot;
    if (visit) visit(the, slot);
  }
  for (txSlot *slot = the->stack; slot < the->stackTop; slot++) slot->flag &= ~XS_MARK_FLAG;
  return bytes;
}

static void get_live_bytes(txMachine *the) { return_number(the, heap_visit_live(the, NULL)); }

static void get_free_bytes(txMachine *the) {
  size_t slots = the->maximumHeapCount - the->currentHeapCount;
  return_number(the, slots * sizeof(txSlot) + (gap_end(the) - the->firstBlock->current));
}

static void get_allocated_bytes(txMachine *the) { return_number(the, allocated); }
static void get_collections(txMachine *the) { return_number(the, collections); }

void add_heap_functions(txMachine *the) {
  add_function(the, "liveBytes", get_live_bytes);
  add_function(the, "freeBytes", get_free_bytes);
  add_function(the, "allocatedBytes", get_allocated_bytes);
  add_function(the, "collections", get_collections);
}
