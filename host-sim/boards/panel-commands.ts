import type { PanelDisplay } from "../../hardware/boards/board.js";

/** Commands that all three panel controllers share. */
const enum Command {
  SoftwareReset = 0x01,
  SleepOut = 0x11,
  InversionOff = 0x20,
  InversionOn = 0x21,
  MemoryAccessControl = 0x36,
  PixelFormat = 0x3a,
}

/** The bits of `MemoryAccessControl`. */
const enum Access {
  Bgr = 0x08,
  SwapAxes = 0x20,
  MirrorColumns = 0x40,
  MirrorRows = 0x80,
}

const ROTATIONS = {
  0: 0,
  90: Access.SwapAxes | Access.MirrorColumns,
  180: Access.MirrorColumns | Access.MirrorRows,
  270: Access.SwapAxes | Access.MirrorRows,
};

const SIXTEEN_BIT_PIXELS = 0x55;
/** The longest that these controllers take to settle after a reset, or after waking. */
const SETTLE_MS = 120;

/** Lines of a C array that the SDK's driver plays. It turns the panel on after the first frame. */
export function startUpCommands({ kind, rotation, colourOrder, invert }: PanelDisplay): string[] {
  const command = (code: Command, ...data: number[]) => `${[code, data.length, ...data].join(", ")},`;
  const delay = (ms: number) => `kDelayMS, ${ms},`;
  // An ILI9341 module's glass is wired right to left.
  const upright = kind === "ili9341" ? Access.MirrorColumns : 0;
  const access = (upright ^ ROTATIONS[rotation]) | (colourOrder === "bgr" ? Access.Bgr : 0);
  return [
    delay(SETTLE_MS),
    command(Command.SoftwareReset),
    delay(SETTLE_MS),
    // The driver's own power and gamma settings for Ilitek's controllers. An ST7789's defaults are good.
    ...(kind === "st7789" ? [] : ["kILI9341RegistersModdableZero_Start "]),
    command(Command.PixelFormat, SIXTEEN_BIT_PIXELS),
    command(Command.MemoryAccessControl, access),
    // A panel that is to be detected starts inverted, and hardware/drivers/screen.ts may undo that.
    command(invert === false ? Command.InversionOff : Command.InversionOn),
    command(Command.SleepOut),
    delay(SETTLE_MS),
    // A delay of nothing ends the list.
    delay(0),
  ];
}
