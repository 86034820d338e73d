// The native half of speaker.ts, for a pin. The LEDC peripheral makes the wave, and a timer's task changes a tune's
// notes, so no script runs for them. The tune is read by the clock: it keeps its place while an effect covers it.
//
// On the classic chip, ESP-IDF spins until the last change of duty has taken effect, for up to a whole wave. So the
// duty is set once, and a rest takes the pin away from the peripheral.
#include <stdlib.h>

#include "xsmc.h"

#include "driver/gpio.h"
#include "driver/ledc.h"
#include "esp_rom_gpio.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"
#include "soc/gpio_sig_map.h"
#include "tune.h"

#define MODE LEDC_LOW_SPEED_MODE
#define TIMER LEDC_TIMER_0
#define CHANNEL LEDC_CHANNEL_0

// At 11 bits, the timer divides its 80 MHz down to between 39 and 39,062 Hz.
enum { DUTY_BITS = LEDC_TIMER_11_BIT, HALF_DUTY = 1 << (DUTY_BITS - 1), LOWEST_HZ = 40, FIRST_HZ = 1000 };

// The script's task and the timer's share all of these.
static SemaphoreHandle_t lock;
static esp_timer_handle_t nextNote;
static int pin;
static uint32_t toneHz, soundingHz;
static QcTune *tune;
static bool loops;
static int64_t tuneStartUs;

// At rest the pin is low, so that no current flows through a speaker.
static void sound(uint32_t hz) {
  soundingHz = hz;
  while (hz && hz < LOWEST_HZ) hz *= 2;
  if (hz) ledc_set_freq(MODE, TIMER, hz);
  esp_rom_gpio_connect_out_signal(pin, hz ? LEDC_LS_SIG_OUT0_IDX + CHANNEL : SIG_GPIO_OUT_IDX, false, false);
}

// Call it with the lock held.
static void update(void) {
  uint32_t hz = toneHz, lastsMs = 0;
  if (!hz && tune) hz = qcLeadHz(tune, loops, (uint32_t)((esp_timer_get_time() - tuneStartUs) / 1000), &lastsMs);
  if (hz != soundingHz) sound(hz);
  esp_timer_stop(nextNote);
  if (lastsMs) esp_timer_start_once(nextNote, lastsMs * 1000);
}

static void onNextNote(void *context) {
  xSemaphoreTake(lock, portMAX_DELAY);
  update();
  xSemaphoreGive(lock);
}

void quadcade_speaker_open(xsMachine *the) {
  pin = xsmcToInteger(xsArg(0));
  const ledc_timer_config_t timer = {.speed_mode = MODE,
                                     .timer_num = TIMER,
                                     .duty_resolution = (ledc_timer_bit_t)DUTY_BITS,
                                     .freq_hz = FIRST_HZ,
                                     .clk_cfg = LEDC_USE_APB_CLK};
  const ledc_channel_config_t channel = {
      .speed_mode = MODE, .channel = CHANNEL, .timer_sel = TIMER, .gpio_num = pin, .duty = HALF_DUTY};
  const esp_timer_create_args_t notes = {.callback = onNextNote, .name = "tune"};
  lock = xSemaphoreCreateMutex();
  if (!lock || esp_timer_create(&notes, &nextNote) != ESP_OK || gpio_set_level(pin, 0) != ESP_OK ||
      ledc_timer_config(&timer) != ESP_OK || ledc_channel_config(&channel) != ESP_OK)
    xsUnknownError("the speaker's pin cannot do PWM");
  sound(0);
}

void quadcade_speaker_tone(xsMachine *the) {
  const uint32_t hz = (uint32_t)xsmcToInteger(xsArg(0));
  xSemaphoreTake(lock, portMAX_DELAY);
  toneHz = hz;
  update();
  xSemaphoreGive(lock);
}

void quadcade_speaker_tune(xsMachine *the) {
  const int64_t fromUs = (int64_t)xsmcToInteger(xsArg(1)) * 1000;
  const bool looping = xsmcTest(xsArg(2));
  QcTune *next = qcTuneCopy(xsmcToString(xsArg(0)));
  xSemaphoreTake(lock, portMAX_DELAY);
  free(tune);
  tune = next;
  loops = looping;
  tuneStartUs = esp_timer_get_time() - fromUs;
  update();
  xSemaphoreGive(lock);
}
