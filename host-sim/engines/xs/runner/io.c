#include "io.h"

#include "host.h"
#include "values.h"
#include "watchdog.h"

enum { MAX_FILES = 2 };

typedef struct {
  uint8_t *bytes;
  size_t length;
} Span;

static Span files[MAX_FILES], retained;

static void write_line(int stream, const char *text) {
  host_write(stream, text, strlen(text));
  host_write(stream, "\n", 1);
}

void log_formatted(const char *format, va_list arguments) {
  static char line[8192];
  vsnprintf(line, sizeof line, format, arguments);
  write_line(STDERR_FILENO, line);
}

void log_line(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  log_formatted(format, arguments);
  va_end(arguments);
}

static void save(Span span) {
  for (int index = 0; index < MAX_FILES; index++) {
    size_t offset = (uintptr_t)span.bytes - (uintptr_t)files[index].bytes;
    if (offset < files[index].length) host_save(FIRST_FILE_INPUT + index, offset, span.bytes, span.length);
  }
}

void retain_cause(int cause) {
  if (!retained.bytes) return;
  retained.bytes[0] = cause;
  save(retained);
}

static Span span_of(txMachine *the, txSlot *typed_array) {
  Span span;
  span.bytes = bytes_of(the, typed_array, &span.length);
  return span;
}

static void read_input(txMachine *the) {
  int timeout_ms = mxArgc > 1 ? fxToInteger(the, mxArgv(1)) : -1;
  watchdog_feed();
  Span into = span_of(the, mxArgv(0));
  return_number(the, host_read(into.bytes, into.length, timeout_ms));
}

static void write_output(txMachine *the) {
  size_t wanted = mxArgc > 1 ? fxToUnsigned(the, mxArgv(1)) : SIZE_MAX;
  Span span = span_of(the, mxArgv(0));
  host_write(STDOUT_FILENO, span.bytes, wanted < span.length ? wanted : span.length);
}

static void print(txMachine *the) { write_line(STDOUT_FILENO, fxToString(the, mxArgv(0))); }
static void log_text(txMachine *the) { write_line(STDERR_FILENO, fxToString(the, mxArgv(0))); }

static void load_file(txMachine *the) {
  txUnsigned index = fxToUnsigned(the, mxArgv(0));
  if (index >= MAX_FILES) mxRangeError("no such file");
  Span *file = &files[index];
  file->bytes = host_load(FIRST_FILE_INPUT + index, &file->length);
  push_external_bytes(the, file->bytes, file->length);
  mxPullSlot(mxResult);
}

static void save_bytes(txMachine *the) {
  size_t offset = fxToUnsigned(the, mxArgv(1)), length = fxToUnsigned(the, mxArgv(2));
  Span span = span_of(the, mxArgv(0));
  if (offset > span.length || length > span.length - offset) mxRangeError("outside the file");
  save((Span){span.bytes + offset, length});
}

static void keep_cause_in(txMachine *the) { retained = span_of(the, mxArgv(0)); }
static void get_now(txMachine *the) { return_number(the, host_now()); }

void add_io_functions(txMachine *the) {
  add_function(the, "read", read_input);
  add_function(the, "write", write_output);
  add_function(the, "print", print);
  add_function(the, "log", log_text);
  add_function(the, "loadFile", load_file);
  add_function(the, "save", save_bytes);
  add_function(the, "keepCauseIn", keep_cause_in);
  add_function(the, "now", get_now);
}
