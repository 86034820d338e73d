import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { writeImageFolder } from "#host-sim/flashing/image-folder.js";
import { writeImage } from "#host-sim/flashing/write-image.js";
import { fixFor } from "#host-sim/flashing/writing-fixes.js";
import { UserError } from "#host-sim/user-error.js";
import { scratchFolder } from "../../support/command.js";
import { firmwareImage, flashBeforeAndAfter } from "../../support/firmware-image.js";
import { needProgram, skip } from "../../support/prerequisite.js";
import { RomLoader } from "../../support/rom-loader.js";
import { plugIn } from "../../support/terminal.js";

const run = promisify(execFile);

const MEM_DATA = 0x07;
const FLASH_DEFL_DATA = 0x11;
const OPTION1 = 0x6000812c;
const WATCHDOG_CONFIG = 0x60008098;
const WATCHDOG_PROTECT = 0x600080b0;
const S3_USB = { path: "/dev/ttyACM0", vendorId: 0x303a, productId: 0x1001 };
const CH9102_ON_MACOS = { path: "/dev/tty.usbmodem5A4B", vendorId: 0x1a86, productId: 0x55d4 };

/** A `Port` to a board that runs its firmware, with the usual circuit: RTS alone pulls EN, and DTR alone GPIO 0. */
class WiredBoard {
  path = "the-port";
  state = "firmware";
  /** An S3's own USB port has no such circuit: it notes a DTR alone, and the next RTS alone obeys it. */
  nativeUsb = false;
  /** At power-on. Only a reset of the whole chip reads that pin again, which an S3's own USB cannot bring about. */
  bootWasHeld = false;
  watchdogResets = 0;
  #downloadNoted = false;
  #baud = 115200;
  #onData = () => {};

  constructor(chip, flash) {
    this.rom = new RomLoader(chip, (bytes) => this.#onData(bytes), flash);
  }

  onData(listener) {
    this.#onData = listener;
  }

  onLost(listener) {
    this.unplug = () => {
      this.state = "off";
      listener("was unplugged");
    };
  }

  write(bytes) {
    if (this.state === "loader" && this.#baud === this.rom.baud) this.rom.receive(bytes);
    const { registers } = this.rom;
    if (registers[WATCHDOG_PROTECT] !== 0x50d83aa1 || registers[WATCHDOG_CONFIG] >>> 28 !== 0xd) return;
    registers[WATCHDOG_CONFIG] = 0;
    this.watchdogResets++;
    this.state = "firmware";
  }

  async setSignals({ dtr, rts }) {
    if (dtr && !rts && this.state !== "reset") this.#downloadNoted = true;
    if (rts && !dtr) this.state = "reset";
    else if (this.state === "reset") {
      const forced = this.rom.registers[OPTION1] & 1;
      const strapped = this.nativeUsb ? this.#downloadNoted || this.bootWasHeld : dtr;
      this.state = forced || strapped ? "loader" : "firmware";
      this.#downloadNoted = false;
      if (this.state === "loader") this.rom.restart();
    }
  }

  async setBaudRate(baud) {
    this.#baud = baud;
  }

  suspicion() {}
}

describe("Writing an image", () => {
  for (const [chip, usb] of [["esp32"], ["esp32s3"], ["esp32s3", S3_USB]]) {
    it(`changes only its own sectors of an ${chip}${usb ? " on its own USB" : ""}, and starts it`, async () => {
      const image = firmwareImage({ chip });
      const { before, after } = flashBeforeAndAfter(image);
      const board = Object.assign(new WiredBoard(chip, before), { nativeUsb: usb !== undefined });
      const shares = [];
      await writeImage(board, image, { usb, onProgress: (share) => shares.push(share) });
      assert.ok(before.equals(after));
      assert.deepEqual([board.state, board.rom.baud, board.watchdogResets], ["firmware", 460800, 0]);
      assert.deepEqual(shares, shares.toSorted());
      assert.deepEqual([shares[0], shares.at(-1)], [0, 1]);
    });
  }

  for (const [what, chip, megabytes, built, message] of [
    [
      "the other chip",
      "esp32s3",
      4,
      {},
      /is an ESP32-S3, and the firmware for mine needs an ESP32\. `quadcade boards`/,
    ],
    ["a chip that Quadcade lacks", "esp32c3", 4, {}, /is an ESP32-C3.*ESP32 and the ESP32-S3 only/],
    ["a flash that ends before the saves", "esp32", 2, { flashMB: 2 }, /has 2MB of flash.*needs 4MB/],
    ["less flash than was built for", "esp32", 4, { flashMB: 16 }, /has 4MB of flash.*needs 16MB/],
  ]) {
    it(`refuses ${what}, and leaves the board running`, async () => {
      const image = firmwareImage(built);
      const board = new WiredBoard(chip, flashBeforeAndAfter(image, megabytes).before);
      const whole = new RegExp(`${message.source}.*\nNothing was written`);
      await assert.rejects(writeImage(board, image, { baud: 115200 }), whole);
      assert.ok(board.rom.flash.equals(flashBeforeAndAfter(image, megabytes).before));
      assert.equal(board.state, "firmware");
    });
  }

  it("starts an S3 that was put in its boot loader by hand", async () => {
    const board = Object.assign(new WiredBoard("esp32s3"), { nativeUsb: true, bootWasHeld: true });
    await writeImage(board, firmwareImage({ chip: "esp32s3" }), { usb: S3_USB });
    assert.deepEqual([board.state, board.watchdogResets], ["firmware", 1]);
  });

  it("starts an S3 whose last firmware had asked for the boot loader", async () => {
    const board = new WiredBoard("esp32s3");
    board.rom.registers[OPTION1] = 1;
    await writeImage(board, firmwareImage({ chip: "esp32s3" }));
    assert.equal(board.state, "firmware");
  });

  it("says so when the port will not reset the board, before the writing or after it", async () => {
    const refuse = () => Promise.reject(new UserError("It refused."));
    const before = Object.assign(new WiredBoard("esp32"), { setSignals: refuse });
    await assert.rejects(writeImage(before, firmwareImage()), {
      message: "It refused.\nNothing was written.",
    });
    const after = new WiredBoard("esp32");
    const onProgress = () => Object.assign(after, { setSignals: refuse });
    await assert.rejects(
      writeImage(after, firmwareImage(), { onProgress }),
      /It refused.\nThe firmware is written/,
    );
  });

  it("notices a byte that did not take", async () => {
    const board = new WiredBoard("esp32");
    board.rom.wornCell = 0x10000 + 17_000;
    await assert.rejects(writeImage(board, firmwareImage()), /read back differs.*flash again/s);
  });

  it("says so when the cable is pulled", async () => {
    const board = new WiredBoard("esp32");
    board.rom.onCommand = (code) => code === FLASH_DEFL_DATA && board.unplug();
    await assert.rejects(
      writeImage(board, firmwareImage()),
      /the-port was unplugged.\nThe firmware is not whole/,
    );
  });

  it("blames the driver, not the cable, when a CH9102 on macOS fails to write to RAM", async () => {
    const board = new WiredBoard("esp32");
    board.rom.onCommand = (code) => code === MEM_DATA && 0x07;
    const writing = writeImage(board, firmwareImage(), { usb: CH9102_ON_MACOS });
    await assert.rejects(writing, /write to target RAM.*CH9102.*ch34xser_macos/s);
    assert.match(fixFor("Failed to write to target RAM", undefined, "darwin"), /CH9102/);
    assert.match(fixFor("Failed to write to target RAM", undefined, "linux"), /short cable/);
    assert.match(fixFor("Failed to connect with the device"), /holding its BOOT/);
  });
});

describe("The ROM loader's stand-in", () => {
  for (const chip of ["esp32", "esp32s3"]) {
    it(`passes for an ${chip} with Espressif's esptool, which writes the folder by its flash_args`, async function () {
      const esptool = needProgram(this, "esptool");
      if (/ v[1-4]\./.test((await run(esptool, ["version"])).stdout)) skip(this, "it needs esptool 5");
      const image = firmwareImage({ chip });
      const { before, after } = flashBeforeAndAfter(image);
      const cwd = scratchFolder();
      writeImageFolder(cwd, image);
      const port = await plugIn(needProgram(this, "socat"), (send) => {
        const rom = new RomLoader(chip, send, before);
        return (bytes) => rom.receive(bytes);
      });
      // A pseudo-terminal has no lines to reset with.
      const args = [
        `--port=${port.path}`,
        "--before=no-reset",
        "--after=no-reset-stub",
        "write-flash",
        "@flash_args",
      ];
      const { stdout } = await run(esptool, args, { cwd }).finally(port.unplug);
      assert.match(stdout, chip === "esp32" ? /Connected to ESP32 on/ : /Connected to ESP32-S3 on/);
      assert.equal(stdout.match(/Hash of data verified/g).length, 3);
      assert.ok(before.equals(after));
    });
  }
});
