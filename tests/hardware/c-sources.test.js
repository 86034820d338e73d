import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pixelFormatOf } from "#host-sim/engines/sdk/board-manifest.js";
import { packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "../support/command.js";
import { everyKindOfBoard, linkedFirmware, needSdkMake } from "../support/linked-firmware.js";
import { needInstalled, needProgram } from "../support/prerequisite.js";

const OUR_C = readdirSync(packagePath("hardware"), { recursive: true })
  .filter((path) => path.endsWith(".c"))
  .sort();

/** The files that a chip cannot have. */
const FOREIGN = { esp32: /^drivers\/usb-serial/, esp32s3: /^vga\/|^panel\/panel-spi/ };

/** Where Debian's picolibc for its Xtensa compiler keeps its headers. Espressif's compiler has its own. */
const PICOLIBC = "/usr/lib/xtensa-lx106-elf/include";

/** The options with which the SDK's makefile would compile. */
function optionsOf({ work }) {
  const rule = "options: ; @echo $(C_DEFINES) $(C_INCLUDES) $(C_FLAGS)";
  const args = [`--file=${join(work, "makefile")}`, "IDF_VERSION=none", `--eval=${rule}`, "options"];
  return execFileSync("make", args, { encoding: "utf8", stdio: "pipe" }).trim().split(/\s+/);
}

describe("the firmware's C, compiled for Xtensa against the SDK's and ESP-IDF's headers", () => {
  let compiler;
  /** A file is compiled again only for another chip, another pixel format, or a board's own settings. */
  const done = new Set();

  before(function () {
    needSdkMake(this);
    needInstalled(this, "IDF_PATH");
    compiler = needProgram(this, "xtensa-esp32-elf-gcc", "xtensa-lx106-elf-gcc");
  });

  const filesOf = ({ makefile }) => OUR_C.filter((file) => makefile.includes(`/hardware/${file} $(HEADERS)`));

  for (const board of everyKindOfBoard()) {
    it(`gives no warning for ${board.name}`, async () => {
      const firmware = await linkedFirmware(board);
      const options = [
        `-I${packagePath("tests/hardware/esp-idf")}`,
        // The makers' headers are not ours to mend.
        ...optionsOf(firmware).map((option) => option.replace(/^-I(?!.*\/sources\/hardware)/, "-isystem")),
        ...[`-isystem${PICOLIBC}`, "-Wall", "-Wextra", "-Wimplicit-function-declaration"],
        // XS fixes the parameters of the functions that it calls.
        "-Wno-unused-parameter",
        // Debian's assembler knows only a smaller core.
        ...["-S", "-o", join(scratchFolder(), "file.s")],
      ];
      assert.ok(filesOf(firmware).includes("poco-display.c"));
      for (const file of filesOf(firmware)) {
        const path = join(firmware.output, "sources/hardware", file);
        const own = readFileSync(path, "utf8").includes("mc.defines.h") ? board.name : "";
        const key = [file, board.chip, pixelFormatOf(board), own].join();
        if (done.has(key)) continue;
        done.add(key);
        const { status, stderr } = spawnSync(compiler, [...options, path], { encoding: "utf8" });
        assert.equal(stderr, "", `${file}:\n${stderr}`);
        assert.equal(status, 0);
      }
    });
  }

  for (const [chip, foreign] of Object.entries(FOREIGN)) {
    it(`has left out no file for the ${chip}`, async () => {
      const built = new Set();
      for (const board of everyKindOfBoard().filter((board) => board.chip === chip)) {
        for (const file of filesOf(await linkedFirmware(board))) built.add(file);
      }
      assert.deepEqual(
        [...built].sort(),
        OUR_C.filter((file) => !foreign.test(file)),
      );
    });
  }
});
