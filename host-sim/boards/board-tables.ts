import type { Board } from "../../hardware/boards/board.js";
import { CHIPS } from "./chips.js";
import { GROUND, POWER, wiringOf } from "./wiring.js";

const SDK_TARGET = "the Moddable SDK's target";
const SPI_PINS = "Our own choice, against ESP-IDF's pin tables and Arduino's default SPI pins";
const CYD_SOURCES = "The ESP32-Cheap-Yellow-Display project's pin list, and platformio-espressif32-sunton";
const VGA_SOURCES = "Olimex's netlist, and FabGL's default pins. Not the TTGO's schematic";

/** What the pins of each built-in board were read against. */
const PIN_SOURCES: Readonly<Record<string, string>> = {
  cyd: CYD_SOURCES,
  "cyd-st7789": CYD_SOURCES,
  "devkit-ili9341": SPI_PINS,
  "devkit-s3-ili9341": SPI_PINS,
  "devkit-st7789": SPI_PINS,
  m5stack: `M5Stack's Arduino library, M5GFX and ${SDK_TARGET}`,
  "m5stack-core2": `M5GFX, M5Unified and ${SDK_TARGET}`,
  "m5stack-cores3": `M5GFX, M5Unified and ${SDK_TARGET}`,
  "odroid-go": "Hardkernel's Arduino library, Retro-Go and CircuitPython",
  vga32: VGA_SOURCES,
  "vga32-640": VGA_SOURCES,
};

export function boardsTable(boards: readonly Board[]): string {
  return table(
    ["Name", "Chip", "Display", "Hardware"],
    boards.map((board) => [board.name, CHIPS[board.chip].title, displaySummary(board), board.description]),
  );
}

/** For built-in boards. `npm run test:sdk` repeats the three checks. */
export function checksTable(boards: readonly Board[]): string {
  return table(
    ["Name", "Bytecode", "Entry point", "C", "Powered on", "Pins read against"],
    boards.map(({ name }) => [name, "links", "runs on fakes", "compiles", "no", PIN_SOURCES[name]]),
  );
}

export function displaySummary({ display: { kind, width }, touch }: Board): string {
  return `${kind === "target" ? "Panel" : kind.toUpperCase()} ${width}×${(width * 3) / 4}${touch ? ", touch" : ""}`;
}

export function wiringTable(board: Board): string {
  const { chip, parts, buttons, speaker } = wiringOf(board);
  return table(
    [chip, "Through", "To"],
    [
      ...parts.flatMap(({ name, wires }) =>
        wires.map(({ from, resistor = "", to }) => [from, resistor, `${name}: ${to}`]),
      ),
      ...buttons.map(({ from, name }) => [from, `${name} button`, GROUND]),
      ...buttons.flatMap(({ from, pullUp }) => (pullUp ? [[from, pullUp, POWER]] : [])),
      ...(speaker ? [[speaker.from, `${speaker.resistor}, then a piezo`, GROUND]] : []),
      ...buttons.flatMap(({ from, jumperFrom }) =>
        jumperFrom ? [[jumperFrom, "jumper, for --wired only", from]] : [],
      ),
    ],
  );
}

/** Markdown, aligned so that it also reads well in a terminal. */
function table(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column].length)),
  );
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [headings, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}
