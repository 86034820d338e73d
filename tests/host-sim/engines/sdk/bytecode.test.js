import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { targetOf } from "#host-sim/boards/sdk-targets.js";
import { SDK_HOST } from "#host-sim/engines/sdk/installation.js";
import { packageSources, writeSources } from "#host-sim/engines/sdk/project-files.js";
import { scratchFolder } from "../../../support/command.js";
import { everyKindOfBoard, link, linkedFirmware, needSdkMake } from "../../../support/linked-firmware.js";

const builtInsOf = (bytecode) => new Set(bytecode.match(/\bfx_\w+/g));

/** Some of the SDK's C files only include another platform's. */
function withIncludedC(path) {
  return readFileSync(path, "utf8").replace(/#include "(.+\.c)"/g, (_, other) =>
    withIncludedC(join(path, "..", other)),
  );
}

/** The options of ESP-IDF that a board's build turns on. */
async function optionsOf(board) {
  const { idfProject } = await linkedFirmware(board);
  const text = readFileSync(join(idfProject, "sdkconfig.mc"), "utf8");
  const values = Object.fromEntries(
    Array.from(text.matchAll(/^CONFIG_(\w+)=(.*)$/gm), (match) => match.slice(1)),
  );
  return (pattern) => Object.keys(values).filter((name) => pattern.test(name) && values[name] === "y");
}

async function definesOf(board) {
  return readFileSync(join((await linkedFirmware(board)).work, "mc.defines.h"), "utf8");
}

describe("the ESP32's bytecode, with the installed Moddable SDK", () => {
  before(function () {
    needSdkMake(this);
  });

  for (const board of everyKindOfBoard()) {
    it(`links for ${board.name}, with its display's driver and no networking`, async () => {
      const { bytecode } = await linkedFirmware(board);
      const driver = board.display.kind === "vga" ? "quadcade_vga_start" : "xs_ILI9341_get_c_dispatch";
      assert.ok(bytecode.includes(driver));
      assert.equal(bytecode.match(/xs_(wifi|socket|tcp|udp|net)\w*/i)?.[0], undefined);
    });

    // Of two C files with one name, the SDK silently compiles only one.
    it(`compiles every C function that the SDK's modules call on ${board.name}`, async () => {
      const { bytecode, makefile } = await linkedFirmware(board);
      const files = makefile.match(/(?<=\.c\.o: )\S+\.c(?= \$\(HEADERS\))/g);
      const c = files.map(withIncludedC).join();
      const called = new Set(bytecode.match(/(?<=^\t\{ )xs_\w+/gm));
      assert.ok(called.has("xs_timer_repeat"));
      assert.deepEqual(
        [...called].filter((name) => !c.includes(name)),
        [],
      );
    });

    it(`gives ${board.name} its own chip, flash mode and memory, the watchdog and our partitions`, async () => {
      const { makefile, idfProject } = await linkedFirmware(board);
      const on = await optionsOf(board);
      assert.deepEqual(on(/FLASHMODE/), [`ESPTOOLPY_FLASHMODE_${board.flashMode.toUpperCase()}`]);
      assert.deepEqual(on(/^XTAL_FREQ/), board.chip === "esp32" ? ["XTAL_FREQ_40"] : []);
      assert.deepEqual(on(/WDT_PANIC|BASIC_ROM_CONSOLE|^SPIRAM$/), ["ESP_TASK_WDT_PANIC"]);
      assert.equal(makefile.match(/^ESP32_SUBCLASS = (.*)$/m)[1], board.chip);
      assert.ok(makefile.match(/^CREATION = .*/m)[0].includes(`,${board.xsMemoryKiB * 1024},hardware/main`));
      assert.match(readFileSync(join(idfProject, "partitions.csv"), "utf8"), /^saves,/m);
    });

    it(`makes ${board.name} report a panic on the link's port, and restart`, async () => {
      const on = await optionsOf(board);
      const port = board.link === "uart" ? "UART_DEFAULT" : "USB_SERIAL_JTAG";
      assert.deepEqual(on(/^ESP_CONSOLE_/), [`ESP_CONSOLE_${port}`]);
      assert.deepEqual(on(/^ESP_SYSTEM_PANIC_|GDBSTUB/), ["ESP_SYSTEM_PANIC_PRINT_REBOOT"]);
      assert.deepEqual(on(/COREDUMP|LOG_(DEFAULT_)?LEVEL/).sort(), [
        "BOOTLOADER_LOG_LEVEL_NONE",
        "ESP_COREDUMP_ENABLE_TO_NONE",
        "LOG_DEFAULT_LEVEL_NONE",
      ]);
    });

    it(`gives ${board.name} a message queue that its buttons cannot fill`, async () => {
      assert.match(await definesOf(board), /MODDEF_TASK_QUEUELENGTH \(?32/);
    });

    const target = targetOf(board);
    if (!target) continue;
    it(`knows the pins, clock and way up of ${board.sdkTarget} as the SDK does`, async () => {
      const defines = await definesOf(board);
      const value = (name) => Number(defines.match(`MODDEF_${name} \\(?(\\d+)`)?.[1]);
      const { Panel, Amplifier } = target.parts;
      const names = ["SPI_SCK_PIN", "SPI_MOSI_PIN", "ILI9341_CS_PIN", "ILI9341_DC_PIN", "ILI9341_HZ"];
      assert.deepEqual(names.map(value), [Panel.SCK, Panel.MOSI, Panel.CS, Panel.DC, target.hz]);
      assert.equal(value("ILI9341_WIDTH"), target.rotations[0] === 0 ? 320 : 240);
      assert.deepEqual(
        ["BCK", "LR", "DATAOUT"].map((pin) => value(`AUDIOOUT_I2S_${pin}_PIN`)).filter(Number.isInteger),
        Object.values(Amplifier ?? {}),
      );
    });
  }

  for (const name of ["m5stack", "m5stack-core2", "m5stack-cores3"]) {
    it(`starts the panel of ${name} as an ILI9342E, and never sends the ILI9342C's key`, async () => {
      const [list] = (await definesOf(loadBoard(name))).match(/MODDEF_ILI9341_REGISTERS.*?kDelayMS, 0,/s);
      assert.match(list, /221, 1, 1,.*200, 1, 56,/s);
      assert.doesNotMatch(list, /0xC8|Moddable/);
    });
  }

  it("leaves out the Core2's set-up, which would run before anything can report its failure", async () => {
    assert.doesNotMatch((await linkedFirmware(loadBoard("m5stack-core2"))).makefile, /setup-target/);
  });

  it("lets the compiler find the header that moves the interpreter to RAM, and knows the interpreter by that name", async () => {
    const { makefile } = await linkedFirmware(loadBoard());
    assert.match(makefile, /^C_FLAGS_SUBPLATFORM = --include=interpreter-in-ram\.h$/m);
    assert.match(makefile, /-I\S+\/hardware\/drivers\\?$/m);
    const declarations = readFileSync(join(process.env.MODDABLE, "xs/sources/xsAll.h"), "utf8");
    assert.match(declarations, /void fxRunID\(txMachine\* \w+, txSlot\* \w+, txInteger \w+\)/);
  });

  it("keeps every built-in that the sdk target keeps, so that what runs there is not stripped from a board", async () => {
    const output = scratchFolder();
    writeSources(packageSources(), output);
    const folder = join(output, "host-sim/engines/sdk/desktop");
    const work = join(output, "tmp", SDK_HOST, "release", "quadcade");
    const project = { manifest: join(folder, "manifest.json"), output, work };
    const onDesktop = builtInsOf(
      await link(project, `x-cli-${SDK_HOST}`, `--file=${join(folder, "desktop.mk")}`),
    );
    const onBoard = builtInsOf((await linkedFirmware(loadBoard())).bytecode);
    assert.ok(onDesktop.has("fx_JSON_parse") && !onDesktop.has("fx_Date"));
    assert.deepEqual(
      [...onDesktop].filter((name) => !onBoard.has(name)),
      [],
    );
  });
});
