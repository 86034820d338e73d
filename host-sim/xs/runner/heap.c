// Keeps the accounts of a board's heap. A 64-bit XS has slots and chunk headers of twice the size, so every
// allocation is booked at the board's size, and a collection is due when the books reach the board's limit.

// The engine's allocator is compiled here, under other names, so that the functions below come before it.
#define fxNewSlot new_slot
#define fxDuplicateSlot duplicate_slot
#define fxNewChunk new_chunk
#define fxNewGrowableChunk new_growable_chunk
#define fxRenewChunk renew_chunk
#include "xsMemory.c"
#undef fxNewSlot
#undef fxDuplicateSlot
#undef fxNewChunk
#undef fxNewGrowableChunk
#undef fxRenewChunk

#include "runner.h"

enum { BOARD_SLOT_BYTES = 16, BOARD_CHUNK_HEADER_BYTES = 8, BOARD_ALIGNMENT = 4 };

static size_t limit = SIZE_MAX;
// Live bytes at the board's last collection, plus all that was allocated since.
static size_t used;
static uint64_t allocated;
static unsigned collections;

static size_t board_chunk_bytes(size_t payload) {
  return BOARD_CHUNK_HEADER_BYTES + (payload + BOARD_ALIGNMENT - 1) / BOARD_ALIGNMENT * BOARD_ALIGNMENT;
}

static size_t live_bytes(txMachine *the) {
  fxCollect(the, XS_COMPACT_FLAG | XS_ORGANIC_FLAG);
  size_t bytes = the->currentHeapCount * BOARD_SLOT_BYTES;
  FOR_EACH_CHUNK(the, chunk) bytes += board_chunk_bytes(chunk->size - sizeof *chunk);
  // An array keeps its items in a chunk, as slots.
  FOR_EACH_SLOT(the, slot) {
    if (slot->kind == XS_ARRAY_KIND) bytes -= fxGetIndexSize(the, slot) * (sizeof *slot - BOARD_SLOT_BYTES);
  }
  return bytes;
}

static void book(size_t bytes) {
  used += bytes;
  allocated += bytes;
}

// `least` is what the allocation takes on a board if it turns out to be the items of an array.
static void make_room(txMachine *the, size_t bytes, size_t least) {
  if (used + bytes > limit && (the->collectFlag & XS_COLLECTING_FLAG)) {
    used = live_bytes(the);
    collections++;
    if (used + least > limit)
      fail("The XS heap is full: %zu of its %zu bytes are live, and %zu more are wanted.", used, limit, bytes);
  }
  book(bytes);
}

static void make_room_for_chunk(txMachine *the, size_t payload) {
  size_t least = payload % sizeof(txSlot) ? payload : payload / sizeof(txSlot) * BOARD_SLOT_BYTES;
  make_room(the, board_chunk_bytes(payload), board_chunk_bytes(least));
}

txSlot *fxNewSlot(txMachine *the) {
  make_room(the, BOARD_SLOT_BYTES, BOARD_SLOT_BYTES);
  return new_slot(the);
}

txSlot *fxDuplicateSlot(txMachine *the, txSlot *slot) {
  make_room(the, BOARD_SLOT_BYTES, BOARD_SLOT_BYTES);
  return duplicate_slot(the, slot);
}

void *fxNewChunk(txMachine *the, txSize size) {
  make_room_for_chunk(the, size);
  return new_chunk(the, size);
}

void *fxNewGrowableChunk(txMachine *the, txSize size, txSize capacity) {
  make_room_for_chunk(the, size);
  return new_growable_chunk(the, size, capacity);
}

// The caller holds the chunk's address, so a collection has to wait for the next allocation.
void *fxRenewChunk(txMachine *the, void *data, txSize size) {
  txChunk *chunk = (txChunk *)data - 1;
  txSize before = chunk->size;
  void *renewed = renew_chunk(the, data, size);
  if (chunk->size > before) book(chunk->size - before);
  return renewed;
}

void heap_limit(txMachine *the, size_t bytes) {
  limit = bytes;
  used = live_bytes(the);
  allocated = 0;
}

static void get_live_bytes(txMachine *the) { return_number(the, live_bytes(the)); }
static void get_free_bytes(txMachine *the) { return_number(the, used < limit ? limit - used : 0); }
static void get_allocated_bytes(txMachine *the) { return_number(the, allocated); }
static void get_collections(txMachine *the) { return_number(the, collections); }

void add_heap_functions(txMachine *the) {
  add_function(the, "liveBytes", get_live_bytes);
  add_function(the, "freeBytes", get_free_bytes);
  add_function(the, "allocatedBytes", get_allocated_bytes);
  add_function(the, "collections", get_collections);
}
