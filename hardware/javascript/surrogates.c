// XS counts a string's code points, where ECMAScript counts units of UTF-16. The two agree so long as a character
// beyond U+FFFF is held as two surrogates. Packing writes literals so, and these are other ways to make one.
#include "xsAll.h"

enum { FIRST_PAIRED = 0x10000, LEAD = 0xD800, TRAIL = 0xDC00 };

// In UTF-8 such a character takes four bytes, of which the first is 0xF0 or more. Two surrogates take six.
static void splitCharacters(txMachine *the) {
  txSize size = 1, added = 0;
  for (const char *at = mxResult->value.string; c_read8(at); at++, size++) added += c_read8(at) >= 0xF0 ? 2 : 0;
  if (added == 0) return;
  txString text = fxNewChunk(the, size + added), to = text;
  for (txString from = mxResult->value.string; c_read8(from);) {
    txInteger character;
    from = fxUTF8Decode(from, &character);
    if (character >= FIRST_PAIRED) to = fxUTF8Encode(to, LEAD + ((character - FIRST_PAIRED) >> 10));
    to = fxUTF8Encode(to, character >= FIRST_PAIRED ? TRAIL + (character & 0x3FF) : character);
  }
  *to = 0;
  mxResult->kind = XS_STRING_KIND;
  mxResult->value.string = text;
}

void quadcade_fromCharCode(txMachine *the) {
  fx_String_fromCharCode(the);
  splitCharacters(the);
}

void quadcade_fromCodePoint(txMachine *the) {
  fx_String_fromCodePoint(the);
  splitCharacters(the);
}
