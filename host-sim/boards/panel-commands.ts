import type { PanelDisplay } from "../../hardware/boards/board.js";

export type PanelSettings = Pick<PanelDisplay, "kind" | "rotation" | "colourOrder" | "invert">;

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

/**
 * M5Stack's power and gamma settings for the ILI9342E, each a command and its data. The first unlocks the rest. An
 * ILI9342C has another key, and without it ignores them all. That key must not be sent: it is the E's VCOM setting.
 */
const ILI9342E_SETTINGS = [
  [0xdd, 0x01],
  [0xd5, 0x00],
  [0xb1, 0x22],
  [0xc8, 0x38],
  [0xcb, 0x1c],
  [0xc9, 0x1a],
  [0xca, 0x1a],
  [0xb7, 0x5a, 0x41, 0x11, 0x19],
  [0xe4, 0x04, 0x08, 0x11, 0x06, 0x12, 0x07, 0x3a, 0x76, 0x47, 0x07, 0x0f, 0x0a, 0x11, 0x19, 0x05],
  [0xe5, 0x02, 0x03, 0x07, 0x06, 0x12, 0x07, 0x36, 0x5f, 0x48, 0x06, 0x10, 0x0c, 0x16, 0x14, 0x09],
];

const SIXTEEN_BIT_PIXELS = 0x55;
/** The longest that these controllers take to settle after a reset, or after waking. */
const SETTLE_MS = 120;

/** Lines of a C array that the SDK's driver plays. It turns the panel on after the first frame. */
export function startUpCommands({ kind, rotation, colourOrder, invert }: PanelSettings): string[] {
  const command = (code: number, ...data: number[]) => `${[code, data.length, ...data].join(", ")},`;
  const powerAndGamma = {
    // The SDK driver's own.
    ili9341: ["kILI9341RegistersModdableZero_Start "],
    ili9342: ILI9342E_SETTINGS.map(([code, ...data]) => command(code, ...data)),
    st7789: [],
  };
  const delay = (ms: number) => `kDelayMS, ${ms},`;
  // An ILI9341 module's glass is wired right to left.
  const upright = kind === "ili9341" ? Access.MirrorColumns : 0;
  const access = (upright ^ ROTATIONS[rotation]) | (colourOrder === "bgr" ? Access.Bgr : 0);
  return [
    delay(SETTLE_MS),
    command(Command.SoftwareReset),
    delay(SETTLE_MS),
    ...powerAndGamma[kind],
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
