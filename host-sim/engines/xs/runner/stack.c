#include "stack.h"

// The most that a function can ask for at once, and more than all frames can have saved.
enum { SPARE_SLOTS = 2 * UINT16_MAX };

txSlot *stack_allocate(txSize count) { return (txSlot *)malloc((SPARE_SLOTS + count) * sizeof(txSlot)) + SPARE_SLOTS; }

// XS 17 keeps the count of arguments in the frame's own slot, and has a slot for `new.target` only after `new`.
int stack_is_full_on_board(txMachine *the) {
  const txSlot *top = the->stack;
  for (const txSlot *frame = the->frame; frame; frame = frame->next) top += frame[2].kind == XS_UNDEFINED_KIND ? 2 : 1;
  return top <= the->stackBottom;
}
