// When a number lies halfway between two texts that both stand for it, ECMAScript and the browsers write the one that
// ends in an even digit. XS writes the higher. A `Float32Array` holds many such numbers.
#include "xsAll.h"

#include "doubles.h"

// The chip's build takes a file from its archive only if another names something of it, as math-binding.c does this.
const char qcShortestDigits = 0;

// See engine-options.h. The SDK's simulator is built without that.
#ifdef QUADCADE_OWN_DTOA

enum { SHORTEST_MODE = 0, COUNTED_MODE = 2, FRACTION_BITS = 52, MOST_DIGITS = 17 };

// xsdtoa.c has it, and no header.
char *dtoa_r(double x, int mode, int count, int *point, int *sign, char **end, char *buffer, size_t size, void *state);

// Whether a whole number lies halfway between two doubles: its odd part then has one bit more than they have.
static int isBetweenDoubles(const char *digits, int length, int point) {
  uint64_t odd = 0;
  for (int at = 0; at < length; at++) odd = 10 * odd + digits[at] - '0';
  odd >>= __builtin_ctzll(odd);
  for (int at = length; at < point && odd >> (FRACTION_BITS + 2) == 0; at++) odd *= 5;
  return odd >> (FRACTION_BITS + 1) == 1;
}

#define TEXT_OF(prefix) #prefix
#define SYMBOL(prefix, name) TEXT_OF(prefix) name

// Under its own name this would be weak too.
char *qcDigitsOf(double x, int mode, int count, int *point, int *sign, char **end, void *state)
  __asm__(SYMBOL(__USER_LABEL_PREFIX__, "fx_dtoa"));

char *qcDigitsOf(double x, int mode, int count, int *point, int *sign, char **end, void *state) {
  char *digits = dtoa_r(x, mode, count, point, sign, end, NULL, 0, state);
  int length = *end - digits;
  if (mode != SHORTEST_MODE || !isnormal(x)) return digits;
  if (exponentOf(x) > FRACTION_BITS) {
    // XS lets such a text stand for the double above it, where others read the even one. More digits leave no doubt.
    int isOdd = (Double){x}.bits & 1;
    for (int more = length + 1; isOdd && more <= MOST_DIGITS && isBetweenDoubles(digits, *end - digits, *point); more++)
      dtoa_r(x, COUNTED_MODE, more, point, sign, end, digits, MOST_DIGITS + 2, state);
    return digits;
  }
  // With n bits after the point, a number has exactly n digits there, and the last is a 5.
  int zeros = __builtin_ctzll((Double){x}.bits | 1ull << FRACTION_BITS);
  int places = FRACTION_BITS - zeros - exponentOf(x);
  // The neighbour below a power of 2 is nearer, and the lower text may stand for that.
  int isLowerExact = zeros < FRACTION_BITS || length == MOST_DIGITS;
  if (places > 0 && places == length - *point + 1 && isLowerExact && (*end)[-1] & 1) (*end)[-1]--;
  return digits;
}

#endif
