// Preloaded, it makes a pseudo-terminal answer as Linux's cdc-acm does for a CH9102: it has modem lines, and no break.
#define _GNU_SOURCE
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static int lines = TIOCM_DTR | TIOCM_RTS;

static int fail(int reason) {
  errno = reason;
  return -1;
}

int ioctl(int fd, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  int *argument = va_arg(rest, int *);
  va_end(rest);
  switch (request) {
  case TIOCSBRK:
  case TIOCCBRK:
    return fail(EOPNOTSUPP);
  case TIOCMGET:
    *argument = lines;
    return 0;
  case TIOCMSET:
    if (getenv("BROKEN")) return fail(EIO);
    lines = *argument;
    dprintf(STDOUT_FILENO, "DTR %d, RTS %d\n", !!(lines & TIOCM_DTR), !!(lines & TIOCM_RTS));
    return 0;
  default:
    return (int)syscall(SYS_ioctl, fd, request, argument);
  }
}
