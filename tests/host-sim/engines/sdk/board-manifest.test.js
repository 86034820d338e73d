import assert from "node:assert/strict";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { boardManifest, boardSources } from "#host-sim/engines/sdk/board-manifest.js";

function manifestOf(name, displayChanges = {}) {
  const board = loadBoard(name);
  return JSON.parse(boardManifest({ ...board, display: { ...board.display, ...displayChanges } }));
}

/** The start-up commands that we write, as a map from each to its data. */
function commandsOf(...args) {
  const lines = manifestOf(...args).defines.ili9341.registers.filter((line) => /^\d/.test(line));
  return new Map(
    lines.map((line) => line.match(/\d+/g).map(Number)).map(([code, , ...data]) => [code, data]),
  );
}

describe("a board's manifest", () => {
  // The values of MADCTL that give an upright landscape picture on the common modules.
  for (const [name, changes, access] of [
    ["devkit-ili9341", {}, 0x28],
    ["devkit-ili9341", { rotation: 270 }, 0xe8],
    ["devkit-ili9341", { colourOrder: "rgb" }, 0x20],
    ["devkit-st7789", {}, 0x60],
    ["devkit-st7789", { rotation: 270, colourOrder: "bgr" }, 0xa8],
    ["cyd", {}, 0x28],
    ["odroid-go", {}, 0xe8],
    ["m5stack", {}, 0x08],
    ["m5stack", { rotation: 180 }, 0xc8],
  ]) {
    it(`turns ${name} with ${JSON.stringify(changes)} the right way`, () => {
      assert.deepEqual(commandsOf(name, changes).get(0x36), [access]);
    });
  }

  it("inverts a panel or not, after resetting it and before waking it", () => {
    assert.deepEqual(
      [...commandsOf("devkit-st7789", { invert: true }).keys()],
      [0x01, 0x3a, 0x36, 0x21, 0x11],
    );
    assert.deepEqual(
      [...commandsOf("devkit-st7789", { invert: false }).keys()],
      [0x01, 0x3a, 0x36, 0x20, 0x11],
    );
  });

  it("gives the driver a panel's pins, and none that the board does not have", () => {
    const { spi, ili9341 } = manifestOf("m5stack").defines;
    assert.deepEqual(spi, { sck_pin: 18, mosi_pin: 23 });
    assert.deepEqual(
      [ili9341.cs_pin, ili9341.dc_pin, ili9341.rst_pin, ili9341.backlight_pin],
      [14, 27, 33, 32],
    );
    assert.equal("backlight_pin" in manifestOf("devkit-ili9341").defines.ili9341, false);
  });

  it("links the SDK's SPI layer or ours, as the board says", () => {
    const layerOf = (spi) => manifestOf("m5stack", { spi }).modules["*"].filter((path) => /spi/i.test(path));
    assert.deepEqual(layerOf("sdk"), ["$(MODULES)/pins/spi/esp32/modSPI.c"]);
    assert.deepEqual(layerOf("direct"), ["../../hardware/panel/panel-spi.c"]);
  });

  it("gives a panel the controller that its clock pin reaches directly, and touch the other", () => {
    const { ili9341, touch } = manifestOf("cyd").defines;
    assert.deepEqual([ili9341.spi_port, touch.spi_port], ["SPI2_HOST", "SPI3_HOST"]);
    assert.equal(manifestOf("devkit-s3-ili9341").defines.ili9341.spi_port, "SPI2_HOST");
    assert.equal(manifestOf("odroid-go").defines.ili9341.spi_port, "SPI3_HOST");
  });

  it("fixes the crystal, and slows the flash with DIO", () => {
    const chosen = (changes) =>
      [...boardSources({ ...loadBoard(), ...changes }).values()][1]
        .match(/(?<=^CONFIG_)(XTAL|ESPTOOLPY).*(?==y$)/gm)
        .sort();
    assert.deepEqual(chosen({}), ["ESPTOOLPY_FLASHFREQ_80M", "ESPTOOLPY_FLASHMODE_QIO", "XTAL_FREQ_40"]);
    assert.deepEqual(chosen({ flashMode: "dio", crystalMHz: 26 }), [
      "ESPTOOLPY_FLASHFREQ_40M",
      "ESPTOOLPY_FLASHMODE_DIO",
      "XTAL_FREQ_26",
    ]);
  });

  it("gives XS the board's memory, and Poco the display's pixel format", () => {
    const { creation, config } = manifestOf("vga32");
    assert.equal(creation.static, loadBoard("vga32").xsMemoryKiB * 1024);
    assert.deepEqual([config.format, manifestOf("m5stack").config.format], ["RGB332", "RGB565LE"]);
  });
});
