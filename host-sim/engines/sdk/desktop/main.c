// Usage: quadcade WIDTH XS_BYTES FIRST_CHUNK_BYTES LOADER_BYTES WATCHDOG_SECONDS
// The link is on descriptors 0 and 1, and the flash on 3.
#include "xsmc.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

#include "board-memory.h"
#include "mc.xs.h"

enum { FLASH_DESCRIPTOR = 3, LARGEST_FLASH_BYTES = 16 << 20 };

extern char *fxAbortString(int status);

void fxAbort(xsMachine *the, int status) {
  fprintf(stderr, "XS stopped, as it would on a board: %s.\n", fxAbortString(status));
  exit(1);
}

// Stands in for a chip's task watchdog. It counts processor time, so a busy machine does not set it off.
static struct itimerval watchdog;

static void onHang(int number) {
  static const char REASON[] = "The program is stuck in an endless loop.\n";
  (void)!write(STDERR_FILENO, REASON, sizeof REASON - 1);
  _exit(1);
}

void quadcade_feed_watchdog(xsMachine *the) { setitimer(ITIMER_PROF, &watchdog, NULL); }

// Outside the XS heap and read-only, as a resource in flash is.
static void readFlash(xsMachine *the, xsSlot *content) {
  uint8_t *bytes = malloc(LARGEST_FLASH_BYTES);
  size_t length = fread(bytes, 1, LARGEST_FLASH_BYTES, fdopen(FLASH_DESCRIPTOR, "rb"));
  *content = xsNewHostObject(NULL);
  xsmcSetHostBuffer(*content, bytes, length);
  xsmcPetrifyHostBuffer(*content);
}

void quadcade_read(xsMachine *the) {
  void *bytes;
  xsUnsignedValue length;
  quadcade_feed_watchdog(the);
  xsmcGetBufferWritable(xsArg(0), &bytes, &length);
  xsmcSetInteger(xsResult, read(STDIN_FILENO, bytes, length));
}

void quadcade_write(xsMachine *the) {
  void *bytes;
  xsUnsignedValue length;
  xsmcGetBufferReadable(xsArg(0), &bytes, &length);
  fwrite(bytes, 1, length, stdout);
  fflush(stdout);
}

int main(int argc, char *argv[]) {
  if (argc != 6) return 2;
  watchdog.it_value.tv_sec = atoi(argv[5]);
  signal(SIGPROF, onHang);
  setBoardMemory(atoi(argv[2]));
  xsCreation *linked;
  void *preparation = xsPreparationAndCreation(&linked);
  xsCreation creation = *linked;
  creation.initialChunkSize = atoi(argv[3]);
  xsMachine *machine = fxPrepareMachine(&creation, preparation, "quadcade", NULL, NULL);
  xsBeginHost(machine);
  xsmcVars(4);
  xsTry {
    xsmcSetInteger(xsVar(0), atoi(argv[1]));
    readFlash(the, &xsVar(1));
    xsmcSetInteger(xsVar(3), atoi(argv[4]));
    xsVar(2) = xsAwaitImport("host-sim/engines/sdk/guest/sdk", XS_IMPORT_DEFAULT);
    xsCallFunction3(xsVar(2), xsGlobal, xsVar(0), xsVar(1), xsVar(3));
  }
  xsCatch {
    xsmcGet(xsVar(0), xsException, xsID_stack);
    fprintf(stderr, "%s\n", xsmcToString(xsVar(0)));
    exit(1);
  }
  xsEndHost(machine);
  return 0;
}
