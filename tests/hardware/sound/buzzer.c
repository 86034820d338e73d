// Runs pwm-speaker.c on stand-ins for XS and ESP-IDF. It reads lines of "tone HZ", "tune FROM_MS LOOPS NOTES" and
// "wait MS", and prints the time and the pin's frequency at each change.
#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  int numbers[3];
  const char *text;
} xsMachine;
#define xsArg(index) index
#define xsmcToInteger(index) the->numbers[index]
#define xsmcTest(index) the->numbers[index]
#define xsmcToString(index) the->text
#define xsUnknownError(message) assert(!message)

enum { ESP_OK, LEDC_LOW_SPEED_MODE, LEDC_TIMER_0, LEDC_USE_APB_CLK, portMAX_DELAY };
enum { LEDC_CHANNEL_0, LEDC_TIMER_11_BIT = 11, LEDC_LS_SIG_OUT0_IDX = 79, SIG_GPIO_OUT_IDX = 256 };
typedef int ledc_timer_bit_t, esp_timer_handle_t, *SemaphoreHandle_t;
typedef struct {
  int speed_mode, timer_num, duty_resolution, freq_hz, clk_cfg;
} ledc_timer_config_t;
typedef struct {
  int speed_mode, channel, timer_sel, gpio_num, duty;
} ledc_channel_config_t;
typedef struct {
  void (*callback)(void *);
  const char *name;
} esp_timer_create_args_t;

static int64_t nowUs, dueUs = -1;
static void (*onDue)(void *);
static int taken, bits;
static uint32_t timerHz;

#define xSemaphoreCreateMutex() &taken
#define xSemaphoreTake(mutex, wait) assert(!(*mutex)++)
#define xSemaphoreGive(mutex) assert((*mutex)--)
#define gpio_set_level(pin, level) level
#define ledc_timer_config(config) (bits = (config)->duty_resolution, ESP_OK)
#define ledc_channel_config(config) ((config)->duty != 1 << (bits - 1))
#define esp_timer_create(arguments, timer) (onDue = (arguments)->callback, *(timer) = ESP_OK)
#define esp_timer_get_time() nowUs
#define esp_timer_stop(timer) dueUs = -1
#define esp_timer_start_once(timer, us) dueUs = nowUs + us

static void ledc_set_freq(int mode, int timer, uint32_t hz) {
  const double divider = 80e6 / hz / (1 << bits);
  assert(divider >= 1 && divider < 1024);
  timerHz = hz;
}

static void esp_rom_gpio_connect_out_signal(int pin, int signal, bool inverted, bool enableInverted) {
  printf("%d:%u\n", (int)(nowUs / 1000), signal == LEDC_LS_SIG_OUT0_IDX ? timerHz : 0);
}

#include "../../../hardware/drivers/pwm-speaker.c"

int main(void) {
  xsMachine the = {0};
  quadcade_speaker_open(&the);
  static char line[4096];
  for (int at, ms; fgets(line, sizeof line, stdin);) {
    line[strlen(line) - 1] = 0;
    if (sscanf(line, "tone %d", the.numbers) == 1) quadcade_speaker_tone(&the);
    if (sscanf(line, "tune %d %d %n", the.numbers + 1, the.numbers + 2, &at) == 2) {
      the.text = line + at;
      quadcade_speaker_tune(&the);
    }
    if (sscanf(line, "wait %d", &ms) != 1) continue;
    const int64_t endUs = nowUs + ms * 1000;
    while (dueUs >= 0 && dueUs <= endUs) {
      nowUs = dueUs;
      onDue(NULL);
    }
    nowUs = endUs;
  }
}
