// A cartridge's code, compiled by XS's own parser into the C heap. docs/design.md gives the reasons.
//
// The cartridge's section holds numbers of two bytes: how many pieces, how many steps, and the piece of each step.
// Then comes each piece's source, ended by a zero. A piece is one function declaration that names no global. Called,
// it returns the function that the piece stands for, whose outer variables loader.c then replaces by name.
#pragma once

#include "xsAll.h"

typedef struct {
  txU1 *code;
  size_t length;
} QcPiece;

typedef struct QcProgram {
  struct QcProgram *next;
  // Set and read by tidy.c.
  int isInUse;
  int pieceCount;
  QcPiece pieces[];
} QcProgram;

// In a board's bytes: the C heap for the parser and all bytecode, and the C stack for the parser.
typedef struct {
  size_t memory, stack;
} QcRoom;

// What the latest compilation took, and which pieces took most.
typedef struct {
  QcRoom room;
  // The parser's share of the memory.
  size_t parserBytes;
  int largestPiece, deepestPiece;
} QcNeeds;

extern QcNeeds qcNeeds;
// Every program that has not been freed.
extern QcProgram *qcPrograms;

// Throws if the section is damaged or does not fit. What it has compiled by then is left for `qcTidy`.
QcProgram *qcCompileProgram(txMachine *the, const txU1 *section, size_t length, QcRoom room);
int qcStepCount(const txU1 *section);
int qcStepAt(const txU1 *section, int step);

int qcProgramHolds(const QcProgram *program, const void *address);
// Takes the address of the pointer to it in `qcPrograms`.
void qcFreeProgram(QcProgram **link);
