// All that the runner can do outside its own memory. In WebAssembly these are its imports, from ../wasm-host.ts.
#pragma once

#include "xsAll.h"

#ifdef __wasm__
#define HOST(name) __attribute__((import_module("host"), import_name(#name))) host_##name
#else
#define HOST(name) host_##name
#endif

// The fields are JSON, and become those of the guest's `Runner`.
enum { GUEST_INPUT, FIELDS_INPUT, CARTRIDGES_INPUT, FIRST_FILE_INPUT };

// A copy of the input in the C heap, with a zero after it.
uint8_t *HOST(load)(int input, size_t *length);
// Writes to an input, if it is an open file.
void HOST(save)(int input, size_t offset, const uint8_t *bytes, size_t length);

// Gives the bytes read: 0 after the timeout, and -1 at the end. A negative timeout never ends.
int HOST(read)(uint8_t *into, size_t length, int timeout_ms);
// To STDOUT_FILENO or STDERR_FILENO.
void HOST(write)(int stream, const void *bytes, size_t length);

double HOST(now)(void);
// The function of the runner's that has this name, or NULL.
txCallback HOST(find)(const char *name);
// Says that the runner is not stuck in a loop of C.
void HOST(beat)(void);
void HOST(exit)(int status) __attribute__((noreturn));

// A host calls these three in this order, and the last for as long as it gives true.
void runner_load(void);
void runner_start(int bytes, int stack, int slots, int more_slots, int chunk_bytes, int more_chunk_bytes,
                  int watchdog_computrons);
int runner_turn(void);
