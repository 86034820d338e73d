#include "fail.h"

#include "lists.h"
#include "host.h"
#include "io.h"
#include "marking.h"
#include "names.h"
#include "stack.h"
#include "trace.h"

__attribute__((noreturn)) static void end(int cause, const char *format, va_list arguments) {
  retain_cause(cause);
  log_formatted(format, arguments);
  trace_report();
  host_exit(1);
}

void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  end(QC_CAUSE_PANIC, format, arguments);
}

void fail_as(int cause, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  end(cause, format, arguments);
}

void fail_with_exception(txMachine *the) {
  mxPush(mxException);
  if (mxIsReference(the->stack) && fxHasID(the, mxID(_stack))) {
    mxPush(mxException);
    mxGetID(mxID(_stack));
  } else {
    mxPush(mxException);
  }
  fail_as(QC_CAUSE_EXCEPTION, "Uncaught exception on XS: %s", fxToString(the, the->stack));
}

void fxAbort(txMachine *the, int status) {
  // This XS has one status for both of its stacks. Only a collection has a limit on the C stack.
  if (status == XS_STACK_OVERFLOW_EXIT && (the->stackLimit ? qcDeferMarking(the) : !stack_is_full_on_board(the))) return;
  trace_calls(the);
  if (status == XS_UNHANDLED_EXCEPTION_EXIT || status == XS_UNHANDLED_REJECTION_EXIT) fail_with_exception(the);
  if (status == XS_STACK_OVERFLOW_EXIT)
    fail_as(QC_CAUSE_FULL_STACK, "The XS stack is full (%td slots).%s", the->stackTop - the->stackBottom,
            call_stack(the));
  if (status == XS_NOT_ENOUGH_MEMORY_EXIT) fail_as(QC_CAUSE_FULL_HEAP, "The XS heap is full.%s", call_stack(the));
  if (status == XS_DEAD_STRIP_EXIT)
    fail_as(QC_CAUSE_MISSING_BUILT_IN, "A built-in that a board lacks was called.%s", call_stack(the));
  fail("XS aborted with status %d.", status);
}
