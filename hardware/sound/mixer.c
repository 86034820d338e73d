#include "mixer.h"

#include <stdlib.h>
#include <string.h>

enum { EFFECT_AMPLITUDE = 2048, VOLUME_STEP = 100, PHASE_STEP = 11185, TURN = 0x10000, NOISE_RATE_BITS = 4 };

static int32_t highUpTo(int32_t phase, int32_t width) {
  return phase / TURN * width + (phase % TURN < width ? phase % TURN : width);
}

static int32_t pulseLevel(int32_t from, int32_t step, int32_t width) {
  return (highUpTo(from + step, width) - highUpTo(from, width)) * 256 / step - width / 256;
}

static int32_t nextLevel(QcOscillator *oscillator, QcWave wave, uint32_t step) {
  const uint32_t from = oscillator->phase, noise = oscillator->noise;
  oscillator->phase += step;
  if (wave == QC_TRIANGLE) return 256 - abs((int32_t)(from >> 16) - TURN / 2) / 64;
  if (wave != QC_NOISE) return pulseLevel((int32_t)(from >> 16), (int32_t)(step >> 16) + 1, TURN >> (wave + 1));
  if ((from ^ oscillator->phase) >> (32 - NOISE_RATE_BITS))
    oscillator->noise = noise >> 1 | ((noise ^ noise >> 1) & 1) << 14;
  return oscillator->noise & 1 ? 128 : -128;
}

static void addWave(QcOscillator *oscillator, int16_t *samples, QcWave wave, uint32_t pitch, int32_t amplitude) {
  for (int at = 0; at < QC_SAMPLES_PER_MS; at++)
    samples[at] = (int16_t)(samples[at] + (nextLevel(oscillator, wave, pitch * PHASE_STEP) * amplitude >> 7));
}

static int32_t amplitudeOf(const QcSpan *span, uint32_t ms) {
  const uint32_t full = (uint32_t)span->volume * VOLUME_STEP;
  return (int32_t)(span->wave == QC_NOISE ? full * (span->untilMs - ms) / (span->untilMs - span->fromMs) : full);
}

void qcMixerPlay(QcMixer *mixer, const QcTune *tune, uint32_t fromMs, bool loops) {
  mixer->tune = tune;
  mixer->ms = fromMs;
  mixer->loops = loops;
  for (int voice = 0; voice < QC_VOICES; voice++) mixer->voices[voice] = (QcOscillator){.noise = 1};
}

void qcMixMs(QcMixer *mixer, int16_t samples[QC_SAMPLES_PER_MS]) {
  memset(samples, 0, QC_SAMPLES_PER_MS * sizeof *samples);
  if (mixer->toneHz > 0 && mixer->toneHz < QC_SAMPLE_HZ / 2)
    addWave(&mixer->tone, samples, QC_SQUARE, mixer->toneHz * 16, EFFECT_AMPLITUDE);
  const QcTune *tune = mixer->tune;
  if (!tune) return;
  if (mixer->loops && mixer->ms >= tune->lengthMs) mixer->ms = 0;
  if (mixer->ms >= tune->lengthMs) return;
  const uint32_t ms = mixer->ms++;
  for (int voice = 0; voice < QC_VOICES; voice++) {
    const QcSpan span = qcSpanAt(&tune->voices[voice], ms);
    if (span.key != QC_REST)
      addWave(&mixer->voices[voice], samples, span.wave, qcPitchOf(span.key), amplitudeOf(&span, ms));
  }
}
