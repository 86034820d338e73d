// Turns a tune and an effect into samples: see src/sound/mixer.ts, the twin of mixer.c. An interrupt may call it.
#pragma once

#include "tune.h"

enum { QC_SAMPLE_HZ = 24000, QC_SAMPLES_PER_MS = QC_SAMPLE_HZ / 1000 };

typedef struct {
  uint32_t phase, noise;
} QcOscillator;

// All zeros is silence.
typedef struct {
  uint32_t toneHz;
  QcOscillator tone;
  const QcTune *tune;
  uint32_t ms;
  bool loops;
  QcOscillator voices[QC_VOICES];
} QcMixer;

// `tune` may be NULL. It must last until the next call.
void qcMixerPlay(QcMixer *mixer, const QcTune *tune, uint32_t fromMs, bool loops);

void qcMixMs(QcMixer *mixer, int16_t samples[QC_SAMPLES_PER_MS]);
