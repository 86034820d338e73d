import type { Board } from "../boards/board.js";

// What a board has for loading a cartridge. These are planned, not measured on one: see docs/design.md.

/** Of `creation.nativeStack` in hardware/manifest.json. The rest is for the calls that lead to the parser. */
export const PARSER_STACK_BYTES = 10 * 1024;

export const NO_LOADER_LIMIT = 2 ** 30;

/** What ESP-IDF's heap has for XS's block and the loader together, once the display has its share. */
const enum SharedKiB {
  Panel = 244,
  Vga = 168,
  FullVga = 142,
}

/** The C heap that the parser and a game's bytecode may take. */
export function loaderBytes({ display, xsMemoryKiB }: Board): number {
  const vgaKiB = display.width === 320 ? SharedKiB.Vga : SharedKiB.FullVga;
  return Math.max(0, (display.kind === "vga" ? vgaKiB : SharedKiB.Panel) - xsMemoryKiB) * 1024;
}
