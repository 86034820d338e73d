#include "program.h"

#include "bytecode.h"
#include "renderer.h"

enum { PIECE_COUNT_AT = 0, STEP_COUNT_AT = 2, STEPS_AT = 4, MAX_PIECES = 1024 };
enum { SYMBOL_TABLE_SIZE = 61, MIN_TOKEN_BYTES = 256, REASON_BYTES = 80 };
// What ESP-IDF's heap keeps beside each block, at most.
enum { BLOCK_OVERHEAD = 12 };

// XS 17's parser takes memory in blocks.
enum { PARSER_BLOCK_BYTES = 4096 };
// What a pair of brackets takes of a chip's C stack. Other compilers make other frames, so there the stack is counted
// in pairs of brackets.
enum { CHIP_STACK_A_BRACKET = 850 };

#if ESP32
#define IS_CHIP 1
#define feedWatchdog() modWatchDogReset()
#else
#define IS_CHIP 0
#define feedWatchdog()
#endif

QcProgram *qcPrograms;
QcNeeds qcNeeds;

typedef struct {
  txParser parser;
  txParserJump jump;
  const txU1 *next;
  uintptr_t stackTop;
  size_t bytecodeBytes, linkBytes;
  const txParserChunk *counted;
  QcRoom room;
  int piece;
  char reason[REASON_BYTES];
} Compilation;

static Compilation *compilation;
// The parser's stack for a pair of brackets, as this C compiler has built it. 0 until it is measured.
static size_t stackABracket;

static int numberAt(const txU1 *bytes) { return bytes[0] | bytes[1] << 8; }
int qcStepCount(const txU1 *section) { return numberAt(section + STEP_COUNT_AT); }
int qcStepAt(const txU1 *section, int step) { return numberAt(section + STEPS_AT + 2 * step); }

static size_t bytecodeBytes(void) {
  size_t bytes = 0;
  for (const QcProgram *program = qcPrograms; program; program = program->next) {
    for (int index = 0; index < program->pieceCount; index++) {
      const QcPiece *piece = &program->pieces[index];
      bytes += 8 + (piece->code ? piece->length + BLOCK_OVERHEAD : 0);
    }
  }
  return bytes;
}

static int isOverRoom(void) {
  return qcNeeds.room.memory > compilation->room.memory || qcNeeds.room.stack > compilation->room.stack;
}

// As on a chip. The records are mostly pointers, which are wider in the native builds.
static size_t parserBytes(void) {
  size_t bytes = compilation->parser.total;
#if XS_MAJOR_VERSION < 17
  // This parser has a link before each record, where a chip's has one before each block.
  for (txParserChunk *record = compilation->parser.first; record != compilation->counted; record = record->next)
    compilation->linkBytes += sizeof *record;
  compilation->counted = compilation->parser.first;
  bytes -= compilation->linkBytes;
  // A chip's then takes 3 to 5 in 100 more: see tests/image/boundaries.image.js.
  bytes += bytes / 16;
#endif
  bytes /= sizeof(void *) / sizeof(uint32_t);
  return (bytes + PARSER_BLOCK_BYTES - 1) / PARSER_BLOCK_BYTES * PARSER_BLOCK_BYTES;
}

static void noteStack(size_t bytes) {
  if (bytes <= qcNeeds.room.stack) return;
  qcNeeds.room.stack = bytes;
  qcNeeds.deepestPiece = compilation->piece;
}

static void measure(size_t scriptBytes) {
  char here;
  size_t memory = sizeof *compilation + parserBytes();
  // Where this is inlined into `parse`, either may lie above the other.
  size_t stack = compilation->stackTop > (uintptr_t)&here ? compilation->stackTop - (uintptr_t)&here : 0;
  if (stackABracket) stack = stack * CHIP_STACK_A_BRACKET / stackABracket;
  memory += scriptBytes;
  if (memory + compilation->bytecodeBytes > qcNeeds.room.memory) {
    qcNeeds.room.memory = memory + compilation->bytecodeBytes;
    qcNeeds.parserBytes = memory;
    qcNeeds.largestPiece = compilation->piece;
  }
  noteStack(stack);
}

// The parser asks for each byte from the depth of its recursion, so this is the place to stop it in good time.
static int nextByte(void *stream) {
  measure(0);
  if (isOverRoom()) c_longjmp(compilation->jump.jmp_buf, 1);
  return *compilation->next ? *compilation->next++ : C_EOF;
}

static void ignoreReport(void *console, txString path, txInteger line, txString format, c_va_list arguments) {}

static txScript *parse(txMachine *the, const txU1 *source) {
  char top;
  txParser *parser = &compilation->parser;
  txScript *volatile script = NULL;
  compilation->next = source;
  compilation->counted = NULL;
  compilation->linkBytes = 0;
  compilation->stackTop = (uintptr_t)&top;
  compilation->bytecodeBytes = bytecodeBytes();
  // No token is longer than its piece.
  fxInitializeParser(parser, the, MIN_TOKEN_BYTES + c_strlen((const char *)source), SYMBOL_TABLE_SIZE);
  parser->firstJump = &compilation->jump;
  parser->reportError = parser->reportWarning = ignoreReport;
  // The later passes read no bytes, but they check this.
  size_t brackets = compilation->room.stack / CHIP_STACK_A_BRACKET + 1;
  if (stackABracket) parser->stackLimit = (char *)(compilation->stackTop - brackets * stackABracket);
  if (c_setjmp(compilation->jump.jmp_buf) == 0) {
    fxParserTree(parser, NULL, nextByte, mxProgramFlag | mxStrictFlag, NULL);
    fxParserHoist(parser);
    fxParserBind(parser);
    if (!parser->errorCount) script = fxParserCode(parser);
    if (script) measure(script->codeSize + script->symbolsSize);
  }
  if (parser->errorMessage) c_strncat(compilation->reason, parser->errorMessage, REASON_BYTES - 1);
  if (!c_strcmp(compilation->reason, "stack overflow")) noteStack(compilation->room.stack + 1);
  fxTerminateParser(parser);
  return script;
}

static size_t stackFor(txMachine *the, const char *source) {
  qcNeeds.room.stack = 0;
  fxDeleteScript(parse(the, (const txU1 *)source));
  return qcNeeds.room.stack;
}

static void measureBrackets(txMachine *the) {
  compilation->room = (QcRoom){SIZE_MAX, SIZE_MAX};
  size_t outer = stackFor(the, "(0)");
  stackABracket = (stackFor(the, "(((((0)))))") - outer) / 4;
}

// Gives what is wrong with the piece, or NULL.
static const char *compilePiece(txMachine *the, const txU1 *source, QcPiece *piece) {
  txScript *script = parse(the, source);
  if (!script) return compilation->reason;
  qcBindBytecode(the, script);
  const txU1 *body = qcFirstFunction(script, &piece->length);
  int isValid = body && !qcReachesOut(body, piece->length);
  // A copy, made now, fills the holes that the parser has left.
  if (isValid && (piece->code = c_malloc(piece->length))) c_memcpy(piece->code, body, piece->length);
  fxDeleteScript(script);
  if (isValid && !piece->code) fxAbort(the, XS_NOT_ENOUGH_MEMORY_EXIT);
  return isValid ? NULL : "it is no function, or it reaches outside the game";
}

// The first piece's source, or NULL unless every count, step and source lies within the section.
static const txU1 *checkedSources(const txU1 *section, size_t length) {
  if (length < STEPS_AT) return NULL;
  int pieceCount = numberAt(section + PIECE_COUNT_AT), stepCount = qcStepCount(section), ends = 0;
  size_t start = STEPS_AT + 2 * stepCount;
  if (pieceCount > MAX_PIECES || start > length) return NULL;
  for (int step = 0; step < stepCount; step++)
    if (qcStepAt(section, step) >= pieceCount) return NULL;
  for (size_t at = start; at < length; at++) ends += section[at] == 0;
  return ends >= pieceCount ? section + start : NULL;
}

QcProgram *qcCompileProgram(txMachine *the, const txU1 *section, size_t length, QcRoom room) {
  const txU1 *source = checkedSources(section, length);
  if (!source) mxSyntaxError("the cartridge's code is damaged");
  qcReleasePicture();
  int pieceCount = numberAt(section + PIECE_COUNT_AT);
  QcProgram *program = c_calloc(1, sizeof *program + pieceCount * sizeof(QcPiece));
  compilation = c_calloc(1, sizeof *compilation);
  if (!program || !compilation) fxAbort(the, XS_NOT_ENOUGH_MEMORY_EXIT);
  *program = (QcProgram){.next = qcPrograms, .pieceCount = pieceCount};
  qcPrograms = program;
  if (!IS_CHIP && !stackABracket) measureBrackets(the);
  qcNeeds = (QcNeeds){0};
  compilation->room = room;

  const char *fault = NULL;
  for (int index = 0; index < pieceCount && !fault && !isOverRoom(); index++) {
    feedWatchdog();
    compilation->piece = index;
    fault = compilePiece(the, source, &program->pieces[index]);
    source += c_strlen((const char *)source) + 1;
  }
  char reason[REASON_BYTES] = "";
  if (fault) c_strncat(reason, fault, sizeof reason - 1);
  c_free(compilation);
  compilation = NULL;
  if (qcNeeds.room.memory > room.memory) mxRangeError("the game's code is too large for this board's memory");
  if (qcNeeds.room.stack > room.stack) mxRangeError("the game's code nests too deep for a board to load");
  if (fault) mxSyntaxError("the cartridge's code does not compile: %s", reason);
  return program;
}

int qcProgramHolds(const QcProgram *program, const void *address) {
  for (int index = 0; index < program->pieceCount; index++) {
    const QcPiece *piece = &program->pieces[index];
    if (piece->code && (uintptr_t)address - (uintptr_t)piece->code < piece->length) return 1;
  }
  return 0;
}

void qcFreeProgram(QcProgram **link) {
  QcProgram *program = *link;
  *link = program->next;
  for (int index = 0; index < program->pieceCount; index++) c_free(program->pieces[index].code);
  c_free(program);
}
