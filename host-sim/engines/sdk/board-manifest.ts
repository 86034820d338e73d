import { readFileSync } from "node:fs";
import type { Board, PanelDisplay } from "../../../hardware/boards/board.js";
import type { Language } from "../../../src/console/language.js";
import { buildStamp } from "../../boards/build-stamp.js";
import { startUpCommands } from "../../boards/panel-commands.js";
import { targetOf } from "../../boards/sdk-targets.js";
import { packagePath } from "../../paths.js";
import { boardCreation } from "../xs/board-memory.js";

/** Where manifest.json looks for the board. The build puts the default one there. */
export const BOARD_MANIFEST = "dist/manifests/board.json";
const BOARD_SDKCONFIG = "dist/manifests/sdkconfig.defaults";

/** From `BOARD_MANIFEST`: the compiled drivers, and the sources. */
const COMPILED = "../hardware/drivers";
const HARDWARE = "../../hardware";

/** The clock pin that SPI2 reaches directly. SPI3 can be routed to any. */
const SPI2_CLOCK_PIN = { esp32: 14, esp32s3: 12 };

/** What one device of a board adds to the manifest. */
interface Part {
  readonly include?: readonly string[];
  /** Compiled modules, by the names that they are imported under. */
  readonly scripts?: Readonly<Record<string, string>>;
  readonly c?: readonly string[];
  /** The ESP-IDF components that its C calls. */
  readonly components?: readonly string[];
  readonly config?: object;
  readonly defines?: object;
}

/** The files of the ESP32 application that depend on the board, by their paths from the package's root. */
export function boardSources(board: Board, language?: Language): Map<string, string> {
  return new Map([
    [BOARD_MANIFEST, boardManifest(board, language)],
    [BOARD_SDKCONFIG, boardSdkconfig(board)],
  ]);
}

/** mcconfig's `-p`. */
export function platformOf({ sdkTarget }: Board): string {
  return sdkTarget === undefined ? "esp32" : `esp32/${sdkTarget}`;
}

/** The pixels that Poco makes for a board's display, by the SDK's name for them. */
export function pixelFormatOf(board: Board): "RGB332" | "RGB565LE" {
  return board.display.kind === "vga" ? "RGB332" : "RGB565LE";
}

/** manifest.json includes it last, so that it overrules an SDK target's memory and settings. */
export function boardManifest(board: Board, language?: Language): string {
  const parts = [displayPart(board), touchPart(board), speakerPart(board), linkPart(board)];
  const listed = (field: "include" | "c" | "components") => parts.flatMap((part) => part[field] ?? []);
  const merged = (field: "scripts" | "config" | "defines") =>
    Object.assign({}, ...parts.map((part) => part[field]));
  const manifest = {
    build: { ESP32_SUBCLASS: board.chip, SDKCONFIGPATH: "./" },
    include: listed("include"),
    modules: { ...merged("scripts"), "*": listed("c") },
    preload: Object.keys(merged("scripts")),
    platforms: { esp32: { dependency: listed("components").map((idf) => ({ idf })) } },
    defines: merged("defines"),
    config: { board, build: buildStamp(), language, format: pixelFormatOf(board), ...merged("config") },
    creation: boardCreation(board.xsMemoryKiB),
  };
  return JSON.stringify(manifest, null, 2);
}

function displayPart(board: Board): Part {
  const { display } = board;
  if (display.kind === "target") return targetPart(board);
  if (display.kind === "vga") {
    return {
      include: ["./vga.json", `${HARDWARE}/vga/manifest.json`],
      config: { screen: "hardware/vga/vga" },
    };
  }
  return panelPart(display, panelPort(board));
}

function targetPart(board: Board): Part {
  const panel = targetOf(board)?.panel;
  return {
    include: [`${HARDWARE}/sdk-target/manifest.json`],
    // mcconfig lays this over the target's list, line by line. What is left of that comes after our list's end.
    defines: panel && { ili9341: { registers: startUpCommands(panel) } },
  };
}

function panelPort({ chip, display }: Board): string {
  return "spi" in display && display.pins.sck === SPI2_CLOCK_PIN[chip] ? "SPI2_HOST" : "SPI3_HOST";
}

function panelPart(panel: PanelDisplay, port: string): Part {
  const { pins } = panel;
  return {
    include: [`${HARDWARE}/panel/manifest.json`],
    c: [panel.spi === "sdk" ? "$(MODULES)/pins/spi/esp32/modSPI.c" : `${HARDWARE}/panel/panel-spi.c`],
    config: { screen: "ili9341" },
    defines: {
      spi: { sck_pin: pins.sck, mosi_pin: pins.mosi },
      ili9341: {
        // The panel rotates, so the driver and Poco see a plain landscape screen.
        width: 320,
        height: 240,
        hz: panel.hz,
        spi_port: port,
        cs_pin: pins.cs,
        dc_pin: pins.dc,
        rst_pin: pins.reset,
        backlight_pin: pins.backlight,
        backlight_on: 1,
        registers: startUpCommands(panel),
      },
    },
  };
}

function touchPart(board: Board): Part {
  if (board.touch?.kind !== "xpt2046") return {};
  const touch = "hardware/drivers/xpt2046";
  return {
    scripts: { [touch]: `${COMPILED}/xpt2046` },
    c: [`${HARDWARE}/drivers/xpt2046.c`],
    components: ["esp_driver_spi"],
    config: { touch },
    defines: {
      touch: { ...board.touch.pins, spi_port: panelPort(board) === "SPI2_HOST" ? "SPI3_HOST" : "SPI2_HOST" },
    },
  };
}

function speakerPart({ amplifier }: Board): Part {
  return amplifier
    ? { c: [`${HARDWARE}/drivers/i2s-speaker.c`], components: ["esp_driver_i2s"] }
    : { c: [`${HARDWARE}/drivers/pwm-speaker.c`], components: ["esp_driver_ledc"] };
}

function linkPart({ link }: Board): Part {
  return link === "uart"
    ? { c: [`${HARDWARE}/drivers/uart.c`] }
    : { c: [`${HARDWARE}/drivers/usb-serial.c`], components: ["esp_driver_usb_serial_jtag"] };
}

/** The SDK reads one file of settings over its own, so this takes the place of an SDK target's. */
function boardSdkconfig({ chip, crystalMHz, flashMode, link }: Board): string {
  // The SDK's pick of each choice must be turned off by name.
  const choose = (prefix: string, sdks: string, ours: string) => ({
    [prefix + sdks]: "n",
    [prefix + ours]: "y",
  });
  const classic = {
    // The SDK's would burn an eFuse at the first start, which cannot be undone.
    ESP32_DISABLE_BASIC_ROM_CONSOLE: "n",
    // A guess can go wrong in the warm, and takes the link's speed and VGA's timing with it.
    ...choose("XTAL_FREQ_", "AUTO", `${crystalMHz}`),
    ...choose("ESPTOOLPY_FLASHFREQ_", "80M", flashMode === "qio" ? "80M" : "40M"),
  };
  const settings = {
    ...choose("ESPTOOLPY_FLASHMODE_", "QIO", flashMode.toUpperCase()),
    // A panic's report goes where the link does. Nothing else is printed: the SDK turns ESP-IDF's log off.
    ...choose("ESP_CONSOLE_", "NONE", link === "uart" ? "UART_DEFAULT" : "USB_SERIAL_JTAG"),
    ...(chip === "esp32" ? classic : {}),
  };
  const lines = Object.entries(settings).map(([name, value]) => `CONFIG_${name}=${value}\n`);
  return `${readFileSync(packagePath("hardware/sdkconfig.defaults"), "utf8")}\n${lines.join("")}`;
}
