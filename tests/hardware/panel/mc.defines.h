// What the SDK writes from a board's manifest.
#define MODDEF_SPI_SCK_PIN 18
#define MODDEF_SPI_MOSI_PIN 23
#define MODDEF_ILI9341_SPI_PORT SPI3_HOST
