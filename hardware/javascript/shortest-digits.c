// When a number lies halfway between two texts that both stand for it, ECMAScript and the browsers write the one that
// ends in an even digit. XS writes the higher. A `Float32Array` holds many such numbers.
#include "xsAll.h"

#include "doubles.h"

// See engine-options.h. The SDK's simulator is built without that.
#ifdef QUADCADE_OWN_DTOA

enum { SHORTEST_MODE = 0, FRACTION_BITS = 52, MOST_DIGITS = 17 };

// xsdtoa.c has it, and no header.
char *dtoa_r(double x, int mode, int count, int *point, int *sign, char **end, char *buffer, size_t size, void *state);

#define TEXT_OF(prefix) #prefix
#define SYMBOL(prefix, name) TEXT_OF(prefix) name

// Under its own name this would be weak too.
char *qcDigitsOf(double x, int mode, int count, int *point, int *sign, char **end, void *state)
  __asm__(SYMBOL(__USER_LABEL_PREFIX__, "fx_dtoa"));

char *qcDigitsOf(double x, int mode, int count, int *point, int *sign, char **end, void *state) {
  char *digits = dtoa_r(x, mode, count, point, sign, end, NULL, 0, state);
  int length = *end - digits;
  if (mode != SHORTEST_MODE || !isnormal(x) || !((*end)[-1] & 1)) return digits;
  // With n bits after the point, a number has exactly n digits there, and the last is a 5.
  int zeros = __builtin_ctzll((Double){x}.bits | 1ull << FRACTION_BITS);
  int places = FRACTION_BITS - zeros - exponentOf(x);
  // The neighbour below a power of 2 is nearer, and the lower text may stand for that.
  int isLowerExact = zeros < FRACTION_BITS || length == MOST_DIGITS;
  if (places > 0 && places == length - *point + 1 && isLowerExact) (*end)[-1]--;
  return digits;
}

#endif
