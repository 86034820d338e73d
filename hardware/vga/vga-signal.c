#include "vga-signal.h"

#include <stdlib.h>
#include <string.h>

#ifdef ESP_PLATFORM
#include "esp_attr.h"
#else
#define IRAM_ATTR
#endif

// In pixels at 25.175 MHz. A line is stored in this order, with its picture last.
enum { H_FRONT = 16, H_SYNC = 96, H_BACK = 48, H_BLANK = H_FRONT + H_SYNC + H_BACK, H_TOTAL = H_BLANK + VGA_WIDTH };

// In lines.
enum { V_FRONT = 10, V_SYNC = 2, V_BACK = 33, V_BLANK = V_FRONT + V_SYNC + V_BACK };

// Both syncs are negative, so black with neither pulse has both bits set.
enum { HSYNC_IDLE = 1 << VGA_HSYNC_BIT, VSYNC_IDLE = 1 << VGA_VSYNC_BIT, BLACK = HSYNC_IDLE | VSYNC_IDLE };

// I2S sends the upper half of each word first, so the byte sent n-th is stored at n ^ 2.
enum { HALF_WORD_SWAP = 2 };

// 320 pixels of 8 bits, or 640 of 4.
enum { ROW_WORDS = 80 };

// The interrupt refills one half of the ring while DMA sends the other.
enum { HALF_RING_LINES = 4, RING_LINES = 2 * HALF_RING_LINES };
_Static_assert(VGA_HEIGHT % RING_LINES == 0, "each frame must start at the ring's first line");

#define DESCRIPTOR_LENGTH_SHIFT 12
#define DESCRIPTOR_END_OF_FRAME (UINT32_C(1) << 30) // raises the interrupt
#define DESCRIPTOR_OWNED_BY_DMA (UINT32_C(1) << 31)

// A doubled picture runs at half the clock, so one byte lasts two pixels.
static int bytesFor(const Vga *vga, int pixels) { return vga->doubled ? pixels / 2 : pixels; }

int vgaClockDivider(const Vga *vga) { return vga->doubled ? 4 : 2; }

// ---- Colours

static uint8_t wireByte(int red, int green, int blue) {
  return (uint8_t)(BLACK | red << VGA_RED_BIT | green << VGA_GREEN_BIT | blue << VGA_BLUE_BIT);
}

static int distance(uint8_t a, uint8_t b) {
  int sum = 0;
  for (int bit = VGA_RED_BIT; bit <= VGA_BLUE_BIT; bit += 2) {
    int difference = (a >> bit & 3) - (b >> bit & 3);
    sum += difference * difference;
  }
  return sum;
}

static uint8_t nearestIndex(const uint8_t palette[VGA_COLOURS], uint8_t wire) {
  uint8_t nearest = 0;
  for (uint8_t index = 1; index < VGA_COLOURS; index++) {
    if (distance(palette[index], wire) < distance(palette[nearest], wire)) nearest = index;
  }
  return nearest;
}

static void buildColourTables(Vga *vga, const uint32_t rgb[VGA_COLOURS]) {
  uint8_t palette[VGA_COLOURS];
  for (int index = 0; index < VGA_COLOURS; index++) {
    palette[index] = wireByte(rgb[index] >> 22 & 3, rgb[index] >> 14 & 3, rgb[index] >> 6 & 3);
  }
  for (int byte = 0; byte < 256; byte++) {
    uint8_t wire = wireByte(byte >> 6, byte >> 3 & 3, byte & 3);
    vga->codeOfRgb332[byte] = vga->doubled ? wire : nearestIndex(palette, wire);
    vga->wireOfPair[byte] = (uint16_t)(palette[byte & 15] | palette[byte >> 4] << 8);
  }
}

// ---- Timing

// Black lines that start `lead` pixels before their horizontal pulse.
static uint8_t *newLines(const Vga *vga, VgaAllocate *allocate, int count, int lead, uint8_t vsync) {
  int length = bytesFor(vga, H_TOTAL), pulse = bytesFor(vga, lead), pulseEnd = bytesFor(vga, lead + H_SYNC);
  uint8_t *lines = allocate((size_t)(count * length), VGA_MEMORY_DMA);
  for (int n = 0; lines && n < count * length; n++) {
    bool inPulse = n % length >= pulse && n % length < pulseEnd;
    lines[n ^ HALF_WORD_SWAP] = inPulse ? vsync : vsync | HSYNC_IDLE;
  }
  return lines;
}

static VgaDescriptor *append(VgaDescriptor *link, const uint8_t *bytes, int length) {
  link->flags = DESCRIPTOR_OWNED_BY_DMA | (uint32_t)length << DESCRIPTOR_LENGTH_SHIFT | (uint32_t)length;
  link->bytes = bytes;
  link->next = link + 1;
  return link + 1;
}

static VgaDescriptor *appendPicture(const Vga *vga, VgaDescriptor *link) {
  for (int line = 0; line < VGA_HEIGHT; line++) {
    if (vga->doubled) {
      link = append(link, vga->blankLine, bytesFor(vga, H_BLANK));
      link = append(link, (const uint8_t *)vga->rows[line / 2], vga->width);
    } else {
      link = append(link, vga->ring + line % RING_LINES * H_TOTAL, H_TOTAL);
      if ((line + 1) % HALF_RING_LINES == 0) link[-1].flags |= DESCRIPTOR_END_OF_FRAME;
    }
  }
  return link;
}

// The vertical pulse starts and ends with a horizontal one, so it splits a blank line after its front porch.
static VgaDescriptor *appendVerticalBlank(const Vga *vga, VgaDescriptor *link) {
  int length = bytesFor(vga, H_TOTAL), front = bytesFor(vga, H_FRONT);
  for (int line = 0; line < V_FRONT; line++) link = append(link, vga->blankLine, length);
  link = append(link, vga->blankLine, front);
  for (int line = 0; line < V_SYNC; line++) link = append(link, vga->vsyncLine, length);
  link = append(link, vga->blankLine + front, length - front);
  for (int line = 1; line < V_BACK; line++) link = append(link, vga->blankLine, length);
  return link;
}

// ---- Memory

// What needs one large block comes first. Rows are small, so they fill whatever gaps are left.
static bool allocateBuffers(Vga *vga, VgaAllocate *allocate) {
  size_t links = (vga->doubled ? 2 : 1) * VGA_HEIGHT + V_BLANK + 1;
  vga->chain = allocate(links * sizeof(VgaDescriptor), VGA_MEMORY_DMA);
  vga->ring = vga->doubled ? NULL : newLines(vga, allocate, RING_LINES, H_FRONT, VSYNC_IDLE);
  vga->blankLine = newLines(vga, allocate, 1, H_FRONT, VSYNC_IDLE);
  vga->vsyncLine = newLines(vga, allocate, 1, 0, 0);
  if (!vga->chain || !(vga->ring || vga->doubled) || !vga->blankLine || !vga->vsyncLine) return false;

  uint32_t black = vga->codeOfRgb332[0] * (vga->doubled ? UINT32_C(0x01010101) : UINT32_C(0x11111111));
  for (int y = 0; y < vga->height; y++) {
    vga->rows[y] = allocate(ROW_WORDS * sizeof(uint32_t), vga->doubled ? VGA_MEMORY_DMA : VGA_MEMORY_WORDS);
    if (!vga->rows[y]) return false;
    for (int word = 0; word < ROW_WORDS; word++) vga->rows[y][word] = black;
  }
  return true;
}

Vga *vgaCreate(int width, const uint32_t palette[VGA_COLOURS], VgaAllocate *allocate) {
  Vga *vga = allocate(sizeof(Vga), VGA_MEMORY_DMA);
  if (!vga) return NULL;
  memset(vga, 0, sizeof(Vga));
  vga->doubled = width < VGA_WIDTH;
  vga->width = vga->doubled ? VGA_WIDTH / 2 : VGA_WIDTH;
  vga->height = vga->doubled ? VGA_HEIGHT / 2 : VGA_HEIGHT;
  buildColourTables(vga, palette);
  if (!allocateBuffers(vga, allocate)) {
    vgaDestroy(vga);
    return NULL;
  }
  VgaDescriptor *end = appendVerticalBlank(vga, appendPicture(vga, vga->chain));
  end[-1].next = vga->chain;
  return vga;
}

void vgaDestroy(Vga *vga) {
  for (int y = 0; y < vga->height; y++) free((void *)vga->rows[y]);
  free(vga->vsyncLine);
  free(vga->blankLine);
  free(vga->ring);
  free(vga->chain);
  free(vga);
}

// ---- Pixels

static void storeBytes(const Vga *vga, const uint8_t *rgb332, int count) {
  const uint8_t *codes = vga->codeOfRgb332;
  uint8_t *row = (uint8_t *)vga->rows[vga->y];
  for (int x = vga->x, end = x + count; x < end; x++) row[x ^ HALF_WORD_SWAP] = codes[*rgb332++];
}

// Reads and writes whole words only: a byte access to instruction RAM is an exception.
static void storeNibbles(const Vga *vga, const uint8_t *rgb332, int count) {
  const uint8_t *codes = vga->codeOfRgb332;
  volatile uint32_t *word = vga->rows[vga->y] + vga->x / 8;
  for (int skipped = vga->x % 8; count > 0; skipped = 0, word++) {
    int taken = count < 8 - skipped ? count : 8 - skipped;
    uint32_t bits = 0;
    for (const uint8_t *pixel = rgb332 + taken; pixel != rgb332;) bits = bits << 4 | codes[*--pixel];
    if (taken < 8) {
      uint32_t mask = (UINT32_C(1) << 4 * taken) - 1;
      bits = bits << 4 * skipped | (*word & ~(mask << 4 * skipped));
    }
    *word = bits;
    rgb332 += taken;
    count -= taken;
  }
}

void vgaBegin(Vga *vga, int x, int y, int width) {
  vga->left = vga->x = x;
  vga->right = x + width;
  vga->y = y;
}

void vgaWrite(Vga *vga, const uint8_t *rgb332, int count) {
  while (count > 0) {
    int run = count < vga->right - vga->x ? count : vga->right - vga->x;
    (vga->doubled ? storeBytes : storeNibbles)(vga, rgb332, run);
    rgb332 += run;
    count -= run;
    vga->x += run;
    if (vga->x == vga->right) {
      vga->x = vga->left;
      vga->y++;
    }
  }
}

// This runs while flash is being written, so it must call nothing and read no constant table.
// It keeps no state: the descriptor says where the beam is, so a late interrupt spoils one frame at most.
void IRAM_ATTR vgaRefill(const Vga *vga, const VgaDescriptor *finished) {
  const uint16_t *wire = vga->wireOfPair;
  unsigned first = (unsigned)(finished - vga->chain) + 1 + HALF_RING_LINES;
  if (first >= VGA_HEIGHT) first -= VGA_HEIGHT;

  for (unsigned y = first; y < first + HALF_RING_LINES; y++) {
    const volatile uint32_t *from = vga->rows[y];
    uint32_t *to = (uint32_t *)(vga->ring + y % RING_LINES * H_TOTAL + H_BLANK);
    for (const uint32_t *end = to + 2 * ROW_WORDS; to != end; to += 2) {
      uint32_t pixels = *from++;
      to[0] = (uint32_t)wire[pixels & 0xff] << 16 | wire[pixels >> 8 & 0xff];
      to[1] = (uint32_t)wire[pixels >> 16 & 0xff] << 16 | wire[pixels >> 24];
    }
  }
}
