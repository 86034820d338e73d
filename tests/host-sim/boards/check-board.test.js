import assert from "node:assert/strict";
import { assertFaults, assertLines, faultsOf, SMALLEST, vga, warningsOf } from "../../support/board-files.js";

describe("the pin checks", () => {
  const everyPin = Array.from({ length: 52 }, (_, index) => index - 1);
  const allowed = (place) => everyPin.filter((pin) => faultsOf({ ...SMALLEST, ...place(pin) }).length === 0);
  const button = (up) => ({ buttons: { ...SMALLEST.buttons, up } });

  it("allow a button BOOT, and the free pins that have a pull-up and do not strap", () => {
    assert.deepEqual(allowed(button), [0, 4, 13, 14, 16, 17, 19, 22, 25, 27, 32]);
  });

  it("allow a button on 34 to 39 too, with a pull-up declared", () => {
    const pins = allowed((pin) => ({ ...button(pin), externalPullUps: [pin] }));
    assert.deepEqual(pins, [...allowed(button), 34, 35, 36, 37, 38, 39]);
  });

  it("allow an output on strapping pins too, but not a jumper", () => {
    assert.deepEqual(
      allowed((speaker) => ({ speaker })),
      [0, 2, 4, 12, 13, 14, 15, 16, 17, 19, 22, 25, 27],
    );
    assert.deepEqual(
      allowed((up) => ({ jumpers: { up, down: 13, restart: 14 } })),
      [4, 16, 17, 19, 22, 25, 27],
    );
  });

  it("name the field and say why, for every fault at once", () => {
    assertFaults(
      vga({
        display: { pins: { green: [21, 6], hsync: 35, vsync: 1 } },
        buttons: { up: 12, down: 34, restart: 24, reset: null },
        jumpers: { up: 13, down: 14, restart: 16, reset: 17 },
        externalPullUps: [99],
      }),
      /^display.pins.green\[0\] is GPIO 21, which display.pins.red\[0\] uses too/,
      /^display.pins.green\[1\] is GPIO 6, a flash pin/,
      /^display.pins.hsync is GPIO 35, which cannot be an output/,
      /^display.pins.vsync is GPIO 1, a pin of the USB serial port/,
      /^buttons.up is GPIO 12, a strapping pin.*voltage of its flash/,
      /^buttons.down is GPIO 34, which has no pull-up inside.*list 34 in externalPullUps/,
      /^buttons.restart is GPIO 24, which the ESP32 does not have/,
      /^externalPullUps lists GPIO 99/,
      /^jumpers.reset has no button/,
    );
  });

  it("know the S3's pins, and which of them its link takes", () => {
    const s3 = (changes) => ({ extends: "devkit-s3-ili9341", jumpers: null, ...changes });
    const free = (link) =>
      everyPin.filter((reset) => faultsOf(s3({ link, buttons: { reset } })).length === 0);
    const both = [0, 1, 2, 7, 8, 13, 15, 16, 17, 18, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 47, 48];
    const sorted = (...more) => [...both, ...more].sort((a, b) => a - b);
    assert.deepEqual(free("usb"), sorted(43, 44));
    assert.deepEqual(free("uart"), sorted(19, 20));
    assertFaults(s3({ speaker: 25 }), /the ESP32-S3 does not have. It has 0 to 21 and 26 to 48/);
  });

  const odroid = (changes) => ({ extends: "odroid-go", ...changes });
  for (const [what, contents, ...patterns] of [
    ["VGA on an S3", vga({ chip: "esp32s3" }), /needs the classic "esp32"/],
    [
      "our SPI layer on an S3",
      { extends: "devkit-s3-ili9341", display: { spi: "direct" } },
      /it must be "sdk"/,
    ],
    ["USB on the classic chip", vga({ link: "usb" }), /only an "esp32s3" has/],
    ["another chip than the target's", { sdkTarget: "m5stack_cores3", chip: "esp32" }, /has an "esp32s3"/],
    [
      "a pin of the target's",
      { extends: "m5stack-core2", buttons: { up: 21 } },
      /uses for its touch and power/,
    ],
    ["a pin of the module's", odroid({ speaker: 16 }), /PSRAM of a WROVER/],
    [
      "touch on the panel's pins",
      { extends: "cyd", touch: { pins: { sck: 14 } } },
      /display.pins.sck uses too/,
    ],
    ["ranges that overlap", odroid({ buttons: { down: { to: 3100 } } }), /buttons.up uses too. Their ranges/],
    ["a range upside down", odroid({ buttons: { down: { from: 3000, to: 9 } } }), /Swap the two/],
    ["an analogue button off the converter", odroid({ buttons: { down: { pin: 4 } } }), /one of 32 to 39/],
    [
      "a plain button on an analogue pin",
      odroid({ buttons: { reset: 35 }, externalPullUps: [35] }),
      /only one job/,
    ],
    ["a pad that cannot open the menu", odroid({ menuButton: null }), /Set menuButton/],
    [
      "a jumper to an analogue button",
      { extends: "cyd", buttons: { up: { pin: 35, from: 0, to: 9 } }, jumpers: { up: 22 } },
      /cannot press an analogue/,
    ],
  ]) {
    it(`refuse ${what}`, () => assertFaults(contents, ...patterns));
  }
});

describe("the warnings", () => {
  const devkit = (changes) => ({ extends: "devkit-ili9341", ...changes });
  const s3 = (changes) => ({ extends: "devkit-s3-ili9341", ...changes });
  const panelReset = (reset) => ({ display: { pins: { reset } } });

  for (const [what, contents, ...patterns] of [
    ["a panel's reset on 12", devkit(panelReset(12)), /^display.pins.reset is GPIO 12.*does not boot/],
    ["an output on 0", devkit({ speaker: 0 }), /never starts/],
    ["an output on 2", devkit({ heldHigh: [2] }), /^heldHigh\[0\] is GPIO 2.*flashing fails/],
    ["touch that reads on 12", { extends: "cyd", touch: { pins: { miso: 12 } } }, /does not boot/],
    ["a pull-up on 12", devkit({ externalPullUps: [12] }), /voltage of its flash/],
    [
      "16 and 17",
      vga({ jumpers: { up: 13, down: 14, restart: 16, reset: 17 } }),
      /16.*TTGO VGA32.*"wroom"/,
      /17/,
    ],
    [
      "37, which a module lacks",
      devkit({ buttons: { up: 37 }, externalPullUps: [37] }),
      /does not bring out/,
    ],
    ["a jumper to BOOT", devkit({ buttons: { restart: 0 } }), /^jumpers.restart is joined to BOOT/],
    ["the S3's strapping pins", s3({ ...panelReset(45), speaker: 46 }), /does not boot/, /flashing fails/],
    ["the S3's octal PSRAM", s3({ speaker: 35 }), /R8/],
    ["the S3's other socket", s3({ speaker: 43 }), /other USB socket/],
    ["a fast clock", devkit({ display: { hz: 80e6 } }), /^display.hz/],
    ["too little memory", devkit({ xsMemoryKiB: 72 }), /^xsMemoryKiB is 72.*Tower Defense/],
    ["memory that VGA needs", vga({ xsMemoryKiB: 144 }), /^xsMemoryKiB is 144.*cartridge/],
    ["nothing for 16 on a WROOM", vga({ module: "wroom", speaker: 16 })],
    ["nothing for the harmless strapping pins", devkit(panelReset(15))],
    ["nothing for BOOT as a button", devkit({ buttons: { reset: 0 }, jumpers: null })],
    ["nothing for the pins of the built-in board that is extended", { extends: "m5stack" }],
  ]) {
    it(`name ${what}`, () => assertLines(warningsOf(contents), ...patterns));
  }
});
