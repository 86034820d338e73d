// Sends the chain through the ESP32's I2S1 in 8-bit LCD mode. docs/design.md gives the source of each setting.
#include "vga-port.h"

#include "clk_ctrl_os.h"
#include "driver/gpio.h"
#include "esp_attr.h"
#include "esp_cpu.h"
#include "esp_heap_caps.h"
#include "esp_intr_alloc.h"
#include "esp_ipc.h"
#include "esp_private/i2s_platform.h"
#include "esp_rom_gpio.h"
#include "esp_rom_lldesc.h"
#include "esp_rom_sys.h"
#include "soc/gpio_sig_map.h"
#include "soc/i2s_reg.h"
#include "soc/i2s_struct.h"
#include "soc/interrupts.h"

_Static_assert(sizeof(VgaDescriptor) == sizeof(lldesc_t) &&
                   offsetof(VgaDescriptor, bytes) == offsetof(lldesc_t, buf) &&
                   offsetof(VgaDescriptor, next) == offsetof(lldesc_t, qe),
               "a descriptor must be laid out as the chip reads it");

enum {
  I2S_PORT = 1,           // I2S0 cannot pack four samples into a word
  FIFO_PACKED_SINGLE = 1, // every byte of a word is a sample
  FIFO_REFILL_WORDS = 32, // DMA tops up the 64-word FIFO below this
  CHANNEL_MONO = 1,
};

static intr_handle_t interrupt;

void *vgaPortAllocate(size_t bytes, VgaMemory memory) {
  // The heap serves MALLOC_CAP_32BIT from spare instruction RAM first, which nothing else here can use.
  return heap_caps_malloc(bytes, MALLOC_CAP_INTERNAL | (memory == VGA_MEMORY_DMA ? MALLOC_CAP_DMA : MALLOC_CAP_32BIT));
}

static void IRAM_ATTR onHalfRingSent(void *vga) {
  // Cleared first, so that one raised during the refill is not lost.
  I2S1.int_clr.val = I2S_OUT_EOF_INT_CLR;
  vgaRefill(vga, (const VgaDescriptor *)I2S1.out_eof_des_addr);
}

// An interrupt belongs to the core that allocates it. The IRAM flag keeps it on during flash writes.
static void allocateInterruptOnThisCore(void *vga) {
  esp_intr_alloc(ETS_I2S1_INTR_SOURCE, ESP_INTR_FLAG_IRAM | ESP_INTR_FLAG_LEVEL3, onHalfRingSent, vga, &interrupt);
}

// Whole words only: these registers do not take the byte stores that a bit field may compile to.
static void configureI2s(int divider) {
  I2S1.clkm_conf.val = I2S_CLK_EN | I2S_CLKA_ENA | 1 << I2S_CLKM_DIV_A_S | divider << I2S_CLKM_DIV_NUM_S;
  I2S1.sample_rate_conf.val = VGA_BITS << I2S_TX_BITS_MOD_S | 1 << I2S_TX_BCK_DIV_NUM_S;
  I2S1.conf2.val = I2S_LCD_EN | I2S_LCD_TX_WRX2_EN;
  I2S1.conf1.val = I2S_TX_PCM_BYPASS;
  I2S1.conf_chan.val = CHANNEL_MONO << I2S_TX_CHAN_MOD_S;
  I2S1.fifo_conf.val = I2S_DSCR_EN | I2S_TX_FIFO_MOD_FORCE_EN | FIFO_PACKED_SINGLE << I2S_TX_FIFO_MOD_S |
                       FIFO_REFILL_WORDS << I2S_TX_DATA_NUM_S;

  I2S1.conf.val |= I2S_TX_RIGHT_FIRST | I2S_TX_RESET | I2S_TX_FIFO_RESET;
  I2S1.lc_conf.val = I2S_OUT_RST | I2S_AHBM_RST | I2S_AHBM_FIFO_RST;
  esp_rom_delay_us(1); // the resets cross into the slower I2S clock
  I2S1.conf.val &= ~(I2S_TX_RESET | I2S_TX_FIFO_RESET);
  // No owner check and no write-back, so the chain can be followed for ever.
  I2S1.lc_conf.val = I2S_OUT_DATA_BURST_EN | I2S_OUTDSCR_BURST_EN;
}

static void connectPins(const int pins[VGA_BITS]) {
  for (int bit = 0; bit < VGA_BITS; bit++) {
    gpio_config(&(gpio_config_t){.pin_bit_mask = BIT64(pins[bit]), .mode = GPIO_MODE_OUTPUT});
    esp_rom_gpio_connect_out_signal(pins[bit], I2S1O_DATA_OUT0_IDX + bit, false, false);
  }
}

static const char *claimClockAndInterrupt(Vga *vga) {
  uint32_t actualHz;
  if (periph_rtc_apll_freq_set(VGA_SOURCE_HZ, &actualHz) != ESP_OK) return "VGA needs the APLL, which is in use";
  if (vga->doubled) return NULL;

  // That call used the FPU, which pins a task to its core. So the other core is the one that XS will never be on.
  esp_ipc_call_blocking(1 - esp_cpu_get_core_id(), allocateInterruptOnThisCore, vga);
  return interrupt ? NULL : "VGA found no free interrupt";
}

const char *vgaPortStart(Vga *vga, const int pins[VGA_BITS]) {
  if (i2s_platform_acquire_occupation(I2S_CTLR_HP, I2S_PORT, "vga") != ESP_OK) return "VGA needs I2S1, which is in use";
  periph_rtc_apll_acquire();
  const char *fault = claimClockAndInterrupt(vga);
  if (fault) {
    vgaPortStop();
    return fault;
  }

  configureI2s(vgaClockDivider(vga));
  connectPins(pins);
  I2S1.int_ena.val = interrupt ? I2S_OUT_EOF_INT_ENA : 0;
  I2S1.out_link.val = I2S_OUTLINK_START | ((uintptr_t)vga->chain & I2S_OUTLINK_ADDR);
  esp_rom_delay_us(1); // lets DMA put the first words in the FIFO
  I2S1.conf.val |= I2S_TX_START;
  return NULL;
}

void vgaPortStop(void) {
  I2S1.int_ena.val = 0;
  I2S1.conf.val &= ~I2S_TX_START;
  I2S1.out_link.val = I2S_OUTLINK_STOP;
  if (interrupt) esp_intr_free(interrupt);
  interrupt = NULL;
  periph_rtc_apll_release();
  i2s_platform_release_occupation(I2S_CTLR_HP, I2S_PORT);
}
