// What needs no QEMU. tests/image has the rest.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { driversOf } from "#host-sim/flashing/build-image.js";
import { writeImageFolder } from "#host-sim/flashing/image-folder.js";
import { findQemu } from "#host-sim/flashing/qemu-installation.js";
import { readBootableImage } from "#host-sim/targets/qemu/bootable-image.js";
import { Emulator } from "#host-sim/targets/qemu/emulator.js";
import { writeFlashFile } from "#host-sim/targets/qemu/flash-file.js";
import { scratchFolder } from "../../../support/command.js";
import { firmwareImage } from "../../../support/firmware-image.js";
import { skipOnWindows } from "../../../support/prerequisite.js";

function folderFor(board) {
  const folder = join(scratchFolder(), "image");
  writeImageFolder(folder, firmwareImage({ board: board.name, chip: board.chip, drivers: driversOf(board) }));
  return folder;
}

describe("An image for QEMU", () => {
  const qemu = loadBoard("qemu");

  it("is taken from the qemu board", () => {
    assert.equal(readBootableImage(folderFor(qemu)).board, "qemu");
  });

  for (const [board, reason] of [
    [loadBoard("devkit-s3-ili9341"), /classic ESP32/],
    [loadBoard("vga32"), /VGA needs/],
    [loadBoard("m5stack-core2"), /SDK's SPI layer/],
    [{ ...qemu, name: "qio", flashMode: "qio" }, /QIO/],
    [{ ...qemu, name: "touch", touch: loadBoard("cyd").touch }, /no touch panel/],
  ]) {
    it(`is refused from ${board.name}, with the reason and the command`, () => {
      const read = () => readBootableImage(folderFor(board));
      assert.throws(read, reason);
      assert.throws(read, /quadcade flash --board qemu --build-only/);
    });
  }

  it("is refused from a release that recorded no drivers, and when none is named", () => {
    const folder = scratchFolder();
    writeImageFolder(folder, firmwareImage());
    assert.throws(() => readBootableImage(folder), /an earlier Quadcade built it/);
    assert.throws(() => readBootableImage(undefined), /Give --image the folder/);
  });

  it("goes into a flash file, and leaves the rest of it as it was", () => {
    const path = join(scratchFolder(), "flash.bin");
    const image = firmwareImage();
    const expected = Buffer.alloc(4 * 1024 * 1024, 0x5a);
    writeFileSync(path, expected);
    for (const { offset, bytes } of image.parts) bytes.copy(expected, offset);
    writeFlashFile(path, image);
    assert.ok(readFileSync(path).equals(expected));
  });
});

describe("Starting QEMU", () => {
  const { PATH } = process.env;
  beforeEach(function () {
    skipOnWindows(this, "the stand-in for QEMU is a shell script");
  });
  afterEach(() => {
    process.env.PATH = PATH;
  });

  /** A folder with a stand-in that lists this machine, and otherwise runs `script`. */
  function installed(machine, script = "") {
    const folder = scratchFolder();
    const text = `#!/bin/sh\n[ "$2" = help ] && echo "${machine}  A machine" && exit\n${script}\n`;
    writeFileSync(join(folder, "qemu-system-xtensa"), text, { mode: 0o755 });
    return folder;
  }

  it("says where it comes from, and passes over a system's own", () => {
    process.env.PATH = scratchFolder();
    assert.throws(findQemu, /is not on PATH.*idf_tools.py" install qemu-xtensa/s);
    process.env.PATH = installed("sim");
    assert.throws(findQemu, /has no ESP32.*install qemu-xtensa/s);
    const espressifs = installed("esp32");
    process.env.PATH += delimiter + espressifs;
    assert.equal(findQemu(), join(espressifs, "qemu-system-xtensa"));
  });

  it("gives it no network and only loopback addresses, and quotes it if it ends at once", async () => {
    process.env.PATH = installed("esp32", 'echo "$@" >&2; exit 1');
    await assert.rejects(
      Emulator.start({ image: folderFor(loadBoard("qemu")) }),
      /QEMU stopped \(status 1\): .*-nic none .*-serial tcp:127\.0\.0\.1:\d+,nodelay=on -qmp tcp:127\.0\.0\.1:\d+,nodelay=on$/,
    );
  });
});
