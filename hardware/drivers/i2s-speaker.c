// The native half of speaker.ts, for the I2S amplifier of an SDK target, whose manifest gives the pins.
//
// The SDK's audio classes queue a quarter of a second of samples from script. Here each DMA buffer is mixed again in
// the interrupt that says it was sent, so a note starts within three short buffers, and no script runs.
#include <stdlib.h>

#include "xsmc.h"

#include "driver/i2s_std.h"
#include "freertos/FreeRTOS.h"
#include "mc.defines.h"
#include "mixer.h"

enum { BUFFERS = 3, BUFFER_MS = 5 };

static QcMixer mixer;
// The interrupt may run on the other core.
static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;

// The Core2's amplifier takes the right channel, and the CoreS3's the left.
static bool refill(i2s_chan_handle_t channel, i2s_event_data_t *sent, void *context) {
  int16_t *stereo = sent->dma_buf, mono[QC_SAMPLES_PER_MS];
  for (size_t ms = 0; ms < sent->size / (2 * sizeof mono); ms++) {
    portENTER_CRITICAL_ISR(&lock);
    qcMixMs(&mixer, mono);
    portEXIT_CRITICAL_ISR(&lock);
    for (int at = 0; at < QC_SAMPLES_PER_MS; at++, stereo += 2) stereo[0] = stereo[1] = mono[at];
  }
  return false;
}

void quadcade_speaker_open(xsMachine *the) {
  i2s_chan_config_t buffers = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_AUTO, I2S_ROLE_MASTER);
  buffers.dma_desc_num = BUFFERS;
  buffers.dma_frame_num = QC_SAMPLES_PER_MS * BUFFER_MS;
  const i2s_std_config_t format = {
      .clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(QC_SAMPLE_HZ),
      .slot_cfg = I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
      .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                   .bclk = MODDEF_AUDIOOUT_I2S_BCK_PIN,
                   .ws = MODDEF_AUDIOOUT_I2S_LR_PIN,
                   .dout = MODDEF_AUDIOOUT_I2S_DATAOUT_PIN,
                   .din = I2S_GPIO_UNUSED}};
  const i2s_event_callbacks_t callbacks = {.on_sent = refill};
  i2s_chan_handle_t channel;
  if (i2s_new_channel(&buffers, &channel, NULL) != ESP_OK || i2s_channel_init_std_mode(channel, &format) != ESP_OK ||
      i2s_channel_register_event_callback(channel, &callbacks, NULL) != ESP_OK || i2s_channel_enable(channel) != ESP_OK)
    xsUnknownError("the amplifier's I2S port did not open");
}

void quadcade_speaker_tone(xsMachine *the) {
  const uint32_t hz = (uint32_t)xsmcToInteger(xsArg(0));
  portENTER_CRITICAL(&lock);
  mixer.toneHz = hz;
  portEXIT_CRITICAL(&lock);
}

void quadcade_speaker_tune(xsMachine *the) {
  static QcTune *playing;
  const uint32_t fromMs = (uint32_t)xsmcToInteger(xsArg(1));
  const bool loops = xsmcTest(xsArg(2));
  QcTune *tune = qcTuneCopy(xsmcToString(xsArg(0)));
  portENTER_CRITICAL(&lock);
  qcMixerPlay(&mixer, tune, fromMs, loops);
  portEXIT_CRITICAL(&lock);
  free(playing);
  playing = tune;
}
