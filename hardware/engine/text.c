#include "kernels.h"
#include "scene-calls.h"

enum { END = -1, LONGEST = 0x3fffffff };
// src/graphics/font.ts states the same.
enum { GLYPH_SPACE = 0, GLYPH_QUESTION = 31, ASCII_GLYPHS = 95 };

// Gives a string's UTF-16 units, as script on a desktop sees them.
typedef struct {
  const uint8_t *bytes;
  // The second half of a character that takes two, or 0.
  int32_t owed;
} Units;

static int32_t nextUnit(Units *units) {
  int32_t code = units->owed;
  units->owed = 0;
  if (code) return code;
  if (!*units->bytes) return END;
  code = *units->bytes++;
  if (code < 0xc0) return code;
  int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : 1;
  // It stops at a byte that is no continuation, so a string that is cut short cannot hide its end.
  for (code &= 0x3f >> more; more > 0 && (*units->bytes & 0xc0) == 0x80; more--)
    code = code << 6 | (*units->bytes++ & 0x3f);
  if (code < 0x10000) return code;
  units->owed = 0xdc00 | (code & 0x3ff);
  return 0xd800 | ((code - 0x10000) >> 10 & 0x3ff);
}

int32_t qcLengthOf(const uint8_t *text) {
  int32_t length = 0;
  while (text[length] && text[length] < 0x80) length++;
  for (Units units = {text + length, 0}; nextUnit(&units) != END;) length++;
  return length;
}

void qc_lengthOf(QcCall *call) { qcReturn(call, qcLengthOf(qcString(call))); }

static int glyphOf(int32_t code, QcTableShort *beyondAscii, int32_t count) {
  if (code >= 0x20 && code < 0x7f) return code - 0x20;
  if (code == END || code == 0xa0 || code == 0x202f) return GLYPH_SPACE;
  for (int32_t at = 0; at < count; at++)
    if ((uint16_t)beyondAscii[at] == code) return ASCII_GLYPHS + at;
  return QC_NOBODY;
}

int32_t qcWriteGlyphs(uint8_t *glyphs, int32_t columns, const uint8_t *text, QcTableShort *beyondAscii, int32_t count) {
  int32_t missing = 0, column = 0;
  for (; column < columns && *text >= 0x20 && *text < 0x7f; column++) glyphs[column] = *text++ - 0x20;
  for (Units units = {text, 0}; column < columns; column++) {
    int32_t code = nextUnit(&units), glyph = glyphOf(code, beyondAscii, count);
    if (glyph == QC_NOBODY) missing = code;
    glyphs[column] = glyph == QC_NOBODY ? GLYPH_QUESTION : glyph;
  }
  return missing;
}

void qc_writeGlyphs(QcCall *call) {
  int32_t size, count;
  uint8_t *pool = qcArray(call, QC_BYTES, QC_WRITE, 0, &size);
  int32_t start = qcWhole(call, 0, size), columns = qcWhole(call, 0, size - start);
  const uint8_t *text = qcString(call);
  QcTableShort *beyondAscii = qcArray(call, QC_UINT16S, QC_TABLE, 0, &count);
  qcReturn(call, qcWriteGlyphs(pool + start, columns, text, beyondAscii, count));
}

void qc_writeAscii(QcCall *call) {
  int32_t size, length = 0;
  uint8_t *bytes = qcArray(call, QC_BYTES, QC_WRITE, 0, &size);
  Units units = {qcString(call), 0};
  for (int32_t code; (code = nextUnit(&units)) != END; length++)
    if (length < size) bytes[length] = code;
  qcReturn(call, length);
}

// XS writes U+0000 in two bytes, so that a zero can end the string.
static inline bool takesTwo(uint8_t byte) { return byte == 0 || byte >= 0x80; }

void qc_readAscii(QcCall *call) {
  int32_t length;
  const uint8_t *bytes = qcArray(call, QC_BYTES, QC_READ, 0, &length);
  int32_t size = length;
  for (int32_t at = 0; at < length; at++) size += takesTwo(bytes[at]);
  char *text = qcReturnText(call, size);
  call->next = 0;
  bytes = qcBytes(call, QC_READ, length);
  for (int32_t at = 0; at < length; at++) {
    if (takesTwo(bytes[at])) *text++ = 0xc0 | bytes[at] >> 6;
    *text++ = takesTwo(bytes[at]) ? 0x80 | (bytes[at] & 0x3f) : bytes[at];
  }
}

void qc_findSpecial(QcCall *call) {
  Units units = {qcString(call), 0};
  int32_t least = qcShort(call), other = qcShort(call), at = 0, code;
  while ((code = nextUnit(&units)) != END && code >= least && code <= 0x7e && code != other) at++;
  qcReturn(call, code == END ? QC_NOBODY : at);
}

// By halves of a byte: the table takes 64 bytes of the flash cache, where one for whole bytes would take 1,024.
static inline uint32_t addByte(uint32_t crc, uint8_t byte) {
  static const uint32_t TABLE[16] = {
      0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
      0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c, 0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c,
  };
  crc = TABLE[(crc ^ byte) & 15] ^ crc >> 4;
  return TABLE[(crc ^ byte >> 4) & 15] ^ crc >> 4;
}

void qc_crc32(QcCall *call) {
  QcValue data;
  qcPeek(call, &data);
  Units units = {data.type == QC_STRING ? qcString(call) : qcBytes(call, QC_READ, 0), 0};
  int32_t start = qcWhole(call, 0, LONGEST), end = qcWhole(call, 0, LONGEST);
  uint32_t crc = UINT32_MAX;
  if (data.type == QC_STRING) {
    for (int32_t at = 0, code; at < end && (code = nextUnit(&units)) != END; at++)
      if (at >= start) crc = addByte(crc, code);
  } else {
    for (int32_t at = start; at < end && at < data.number; at++) crc = addByte(crc, units.bytes[at]);
  }
  qcReturn(call, ~crc);
}
