#include "tune.h"

#include <stdlib.h>
#include <string.h>

enum { ZERO = '0', DIGIT_BITS = 6, NUMBER_DIGITS = 3, NOTE_DIGITS = 2 * NUMBER_DIGITS };
enum { HIGHEST_KEY = 9 * 12, VOLUME_SHIFT = 7, WAVE_SHIFT = 11, GATE_SHIFT = 13 };
// Each voice also has a last rest, and a space.
enum { MOST_NOTES = 2000, LONGEST_TEXT = MOST_NOTES * NOTE_DIGITS + QC_VOICES * (NOTE_DIGITS + 1) };

static const uint32_t TOP_OCTAVE[12] = {66976, 70959,  75178,  79649,  84385,  89402,
                                        94719, 100351, 106318, 112640, 119338, 126434};

static uint32_t numberAt(const char *digits) {
  uint32_t number = 0;
  for (int at = 0; at < NUMBER_DIGITS; at++) number = number << DIGIT_BITS | ((digits[at] - ZERO) & 63);
  return number;
}

static uint32_t endOf(const QcVoice *voice, uint32_t note) { return numberAt(voice->notes + note * NOTE_DIGITS); }

static uint32_t soundOf(const QcVoice *voice, uint32_t note) {
  return numberAt(voice->notes + note * NOTE_DIGITS + NUMBER_DIGITS);
}

static bool hasPitchedNote(const QcVoice *voice) {
  for (uint32_t note = 0; note < voice->count; note++) {
    const uint32_t sound = soundOf(voice, note);
    if ((sound & 0x7f) != QC_REST && (sound >> WAVE_SHIFT & 3) != QC_NOISE) return true;
  }
  return false;
}

QcTune *qcTuneCopy(const char *text) {
  const size_t length = strlen(text);
  if (length < NOTE_DIGITS || length > LONGEST_TEXT) return NULL;
  const uint32_t lengthMs = numberAt(text + length - NOTE_DIGITS);
  QcTune *tune = lengthMs ? calloc(1, sizeof *tune + length + 1) : NULL;
  if (!tune) return NULL;
  tune->lengthMs = lengthMs;
  const char *notes = memcpy(tune->text, text, length);
  for (QcVoice *voice = tune->voices; voice < tune->voices + QC_VOICES; voice++) {
    const size_t digits = strcspn(notes, " ");
    *voice = (QcVoice){notes, (uint32_t)(digits / NOTE_DIGITS)};
    notes += digits + (notes[digits] == ' ');
    if (!tune->lead && hasPitchedNote(voice)) tune->lead = voice;
  }
  if (!tune->lead) tune->lead = tune->voices;
  return tune;
}

static QcSpan silence(uint32_t fromMs, uint32_t untilMs) { return (QcSpan){.fromMs = fromMs, .untilMs = untilMs}; }

QcSpan qcSpanAt(const QcVoice *voice, uint32_t ms) {
  uint32_t low = 0;
  for (uint32_t high = voice->count; low < high;) {
    const uint32_t middle = (low + high) / 2;
    if (endOf(voice, middle) > ms) high = middle;
    else low = middle + 1;
  }
  const uint32_t fromMs = low ? endOf(voice, low - 1) : 0;
  if (low == voice->count) return silence(fromMs, ms + 1);
  const uint32_t endMs = endOf(voice, low), sound = soundOf(voice, low);
  const int key = sound & 0x7f, volume = sound >> VOLUME_SHIFT & 0xf;
  const uint32_t untilMs = fromMs + (endMs - fromMs) * ((sound >> GATE_SHIFT & 7) + 1) / 8;
  if (key == QC_REST || key > HIGHEST_KEY || !volume) return silence(fromMs, endMs);
  if (ms >= untilMs) return silence(untilMs, endMs);
  return (QcSpan){key, volume, sound >> WAVE_SHIFT & 3, fromMs, untilMs};
}

uint32_t qcPitchOf(int key) { return TOP_OCTAVE[(key - 1) % 12] >> (8 - (key - 1) / 12); }

uint32_t qcLeadHz(const QcTune *tune, bool loops, uint32_t ms, uint32_t *lastsMs) {
  if (loops) ms %= tune->lengthMs;
  *lastsMs = 0;
  if (ms >= tune->lengthMs) return 0;
  const QcSpan span = qcSpanAt(tune->lead, ms);
  *lastsMs = span.untilMs - ms;
  return span.key == QC_REST || span.wave == QC_NOISE ? 0 : (qcPitchOf(span.key) + 8) / 16;
}
