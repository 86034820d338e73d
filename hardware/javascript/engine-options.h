// Every build of XS reads this before its own sources: the chip's, the desktop's and the `sdk` target's.
#pragma once

// Without this, XS gives 0 where ECMAScript has -0, as for `0 * -1`, and `Math.atan2` then turns the other way.
#define mxMinusZero 1

// shortest-digits.c takes the place of this one function.
#define QUADCADE_OWN_DTOA 1
struct ThInfo;
__attribute__((weak)) char *fx_dtoa(double, int, int, int *, int *, char **, struct ThInfo *);
