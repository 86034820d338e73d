// The runner as a program of this computer's, for a sanitizer or a profiler. ../native-guest.ts starts it.
#include "host.h"

#include <dlfcn.h>
#include <poll.h>

// Input n comes through this descriptor plus n.
enum { FIRST_DESCRIPTOR = 3, SETTINGS = 7 };

static pid_t parent;

uint8_t *host_load(int input, size_t *length) {
  uint8_t *bytes = NULL;
  *length = 0;
  for (ssize_t count = 1; count > 0; *length += count) {
    bytes = realloc(bytes, *length + BUFSIZ);
    count = read(FIRST_DESCRIPTOR + input, bytes + *length, BUFSIZ);
    if (count < 0) abort();
  }
  bytes[*length] = 0;
  return bytes;
}

void host_save(int input, size_t offset, const uint8_t *bytes, size_t length) {}

int host_read(uint8_t *into, size_t length, int timeout_ms) {
  if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, timeout_ms) <= 0) return 0;
  ssize_t count = read(STDIN_FILENO, into, length);
  return count > 0 ? count : -1;
}

void host_write(int stream, const void *bytes, size_t length) {
  FILE *file = stream == STDOUT_FILENO ? stdout : stderr;
  fwrite(bytes, 1, length, file);
  fflush(file);
}

double host_now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

txCallback host_find(const char *name) { return dlsym(dlopen(NULL, RTLD_NOW), name); }

void host_beat(void) {
  if (getppid() != parent) _exit(1);
}

// Not `exit`: a sanitizer would report all that the machines hold as leaked.
void host_exit(int status) { _exit(status); }

int main(int argc, char **argv) {
  if (argc != 1 + SETTINGS) return 2;
  int settings[SETTINGS];
  for (int index = 0; index < SETTINGS; index++) settings[index] = atoi(argv[1 + index]);
  parent = getppid();
  runner_load();
  runner_start(settings[0], settings[1], settings[2], settings[3], settings[4], settings[5], settings[6]);
  while (runner_turn()) continue;
  host_exit(0);
}
