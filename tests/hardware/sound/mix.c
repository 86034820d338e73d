// Reads lines of "FROM_MS LOOPS TONE_HZ MS NOTES", and writes the samples of each.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mixer.h"

int main(void) {
  static char line[16384];
  while (fgets(line, sizeof line, stdin)) {
    QcMixer mixer = {0};
    unsigned fromMs, loops, toneHz, ms;
    if (sscanf(line, "%u %u %u %u", &fromMs, &loops, &toneHz, &ms) != 4) return 1;
    line[strlen(line) - 1] = 0;
    QcTune *tune = qcTuneCopy(strchr(line, '\t') + 1);
    mixer.toneHz = toneHz;
    qcMixerPlay(&mixer, tune, fromMs, loops);
    for (int16_t samples[QC_SAMPLES_PER_MS]; ms > 0; ms--) {
      qcMixMs(&mixer, samples);
      fwrite(samples, sizeof samples, 1, stdout);
    }
    free(tune);
  }
}
