#include "preload.h"

#include "bytecode.h"
#include "fail.h"
#include "host.h"
#include "walk.h"

#define GUEST_NAME "guest.js"

// A guest is one file, so no import resolves: only the runner's own request, which comes from no module.
txID fxFindModule(txMachine *the, txSlot *realm, txID importer, txSlot *specifier) {
  if (importer != XS_NO_ID) fail("Cannot import \"%s\": a guest is one bundled file.", fxToString(the, specifier));
  return fxNewName(the, specifier);
}

static void fail_to_parse(void *console, txString path, txInteger line, txString format, va_list arguments) {
  char reason[256];
  vsnprintf(reason, sizeof reason, format, arguments);
  fail("%s:%d: SyntaxError: %s", path, line, reason);
}

static int next_byte(void *stream) {
  const uint8_t **next = stream;
  return **next ? *(*next)++ : EOF;
}

txScript *compile_source(txMachine *the, const char *name, const char *source, txUnsigned flags) {
  txParser parser;
  fxInitializeParser(&parser, the, the->parserBufferSize, the->parserTableModulo);
  parser.reportError = fail_to_parse;
  parser.path = fxNewParserSymbol(&parser, (txString)name);
  txString source_map = NULL;
  fxParserTree(&parser, &source, next_byte, mxStrictFlag | flags, &source_map);
  fxParserHoist(&parser);
  fxParserBind(&parser);
  txScript *script = fxParserCode(&parser);
  fxTerminateParser(&parser);
  qcBindBytecode(the, script);
  return script;
}

void fxLoadModule(txMachine *the, txSlot *module, txID id) {
  size_t length;
  char *source = (char *)host_load(GUEST_INPUT, &length);
  txScript *script = compile_source(the, GUEST_NAME, source, 0);
  free(source);
  fxResolveModule(the, module, id, script, NULL, NULL);
}

void preload_guest(txMachine *the) {
  mxPushStringC(GUEST_NAME);
  fxAwaitImport(the, XS_IMPORT_DEFAULT);
}

static void freeze_properties(txSlot *property) {
  for (; property; property = property->next) {
    if (property->kind == XS_PRIVATE_KIND) freeze_properties(property->value.private.first);
    if (property->kind == XS_CLOSURE_KIND) property->value.closure->flag |= XS_DONT_SET_FLAG;
    else if (property->kind != XS_ACCESSOR_KIND) property->flag |= XS_DONT_SET_FLAG;
    property->flag |= XS_DONT_DELETE_FLAG;
  }
}

// The clone's collector leaves the "X" kinds alone.
static void pin_string(txSlot *slot) {
  if (slot->kind == XS_STRING_KIND) slot->kind = XS_STRING_X_KIND;
  if (slot->kind == XS_KEY_KIND) slot->kind = XS_KEY_X_KIND;
}

void preload_seal(txMachine *the) {
  fxShareMachine(the);
  // A board would copy an unfrozen object to RAM at the first write. Here that write throws: the core makes none.
  the->aliasCount = 0;
  FOR_EACH_SLOT(the, slot) {
    pin_string(slot);
    if (slot->kind == XS_CLOSURE_KIND) slot->value.closure->ID = XS_NO_ID;
    if (slot->kind == XS_INSTANCE_KIND) {
      slot->ID = XS_NO_ID;
      slot->flag |= XS_DONT_PATCH_FLAG;
      freeze_properties(slot->next);
    }
    if (slot->kind != XS_ARRAY_KIND) continue;
    for (txIndex index = fxGetIndexSize(the, slot); index-- > 0;) {
      txSlot *item = slot->value.array.address + index;
      item->flag |= XS_DONT_SET_FLAG | XS_DONT_DELETE_FLAG;
      pin_string(item);
    }
  }
  // A collector takes `temporary` for the chunk's new address.
  FOR_EACH_CHUNK(the, chunk) chunk->temporary = NULL;
}
