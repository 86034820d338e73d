// A tune's notes: see src/sound/tune-format.ts, the twin of tune.c.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { QC_VOICES = 4, QC_REST = 0 };

typedef enum { QC_SQUARE, QC_PULSE, QC_TRIANGLE, QC_NOISE } QcWave;

typedef struct {
  const char *notes;
  uint32_t count;
} QcVoice;

typedef struct {
  // Those that the tune does not have hold no notes.
  QcVoice voices[QC_VOICES];
  // The first that has a pitched note.
  const QcVoice *lead;
  uint32_t lengthMs;
  char text[];
} QcTune;

// A stretch of time in which a voice does not change.
typedef struct {
  int key, volume;
  QcWave wave;
  uint32_t fromMs, untilMs;
} QcSpan;

// A copy that stays where it is while XS collects, for `free` to end. Any text is safe, since a game can forge one.
// NULL if there is no memory, or if the text is too long, too short, or lasts no time.
QcTune *qcTuneCopy(const char *text);

QcSpan qcSpanAt(const QcVoice *voice, uint32_t ms);

// In sixteenths of a hertz.
uint32_t qcPitchOf(int key);

// What a buzzer plays `ms` after the tune's start, in hertz or 0. `lastsMs` is how long for, or 0 once it has ended.
uint32_t qcLeadHz(const QcTune *tune, bool loops, uint32_t ms, uint32_t *lastsMs);
