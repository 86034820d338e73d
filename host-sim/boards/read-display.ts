import type { Board, Chip, PanelDisplay, TargetDisplay, VgaDisplay } from "../../hardware/boards/board.js";
import { type Fields, isPinList, oneOf, PIN, type Rule, rule, wholeNumber } from "./fields.js";
import type { SdkTarget } from "./sdk-targets.js";

const CHANNEL = rule<[number, number]>(
  "two GPIO numbers, the low bit first, such as [21, 22]",
  (value) => isPinList(value) && value.length === 2,
);

/** How the usual module of each controller is set up. The ILI9342's memory is landscape, the others' portrait. */
const PANELS = {
  ili9341: { rotations: [90, 270], colourOrder: "bgr", invert: false },
  ili9342: { rotations: [0, 180], colourOrder: "bgr", invert: false },
  st7789: { rotations: [90, 270], colourOrder: "rgb", invert: true },
} as const;

export const TOO_SMALL =
  "Screens under 320×240 are not supported: the games' text and art are drawn at that size, and cannot shrink.";

/** Common controllers that cannot hold 320×240. */
const SMALL_CONTROLLERS = /^(ssd13|sh110|st773|st756|gc9|ili916|ili922|pcd8544)/i;

const KIND: Rule<PanelDisplay["kind"] | "vga"> = {
  ...oneOf("ili9341", "ili9342", "st7789", "vga"),
  objection: (kind) => (typeof kind === "string" && SMALL_CONTROLLERS.test(kind) ? TOO_SMALL : undefined),
};

export function readDisplay(fields: Fields, chip: Chip): Board["display"] {
  const kind = fields.required("kind", KIND);
  if (kind === undefined) {
    fields.skipRest();
    return kind;
  }
  return kind === "vga" ? readVga(fields) : readPanel(fields, kind, chip);
}

/** The target's manifest has all the rest. */
export function readTargetDisplay(fields: Fields, { rotations, hz }: SdkTarget): TargetDisplay {
  const rotation = fields.optional("rotation", oneOf(...rotations)) ?? rotations[0];
  return { kind: "target", width: 320, hz, rotation };
}

function readWidth<const Width extends number>(fields: Fields, ...widths: Width[]): Width {
  const side = <Side extends number>(sides: Side[], hint = ""): Rule<Side> => ({
    ...oneOf(...sides),
    objection: (value) => (typeof value === "number" && value < sides[0] ? TOO_SMALL + hint : undefined),
  });
  const width = fields.optional("width", side(widths, " A 240×320 panel lies on its side, and is 320 wide."));
  fields.optional("height", side([((width ?? widths[0]) * 3) / 4]));
  return width ?? widths[0];
}

function readVga(fields: Fields): VgaDisplay {
  return {
    kind: "vga",
    width: readWidth(fields, 320, 640),
    pins: fields.group("pins", (pins) => ({
      ...pins.allOf(["red", "green", "blue"], CHANNEL),
      ...pins.allOf(["hsync", "vsync"], PIN),
    })),
  };
}

function readPanel(fields: Fields, kind: PanelDisplay["kind"], chip: Chip): PanelDisplay {
  const { rotations, colourOrder, invert } = PANELS[kind];
  const landscape = oneOf<PanelDisplay["rotation"]>(...rotations);
  return {
    kind,
    width: readWidth(fields, 320),
    hz: fields.optional("hz", wholeNumber(1_000_000, 80_000_000)) ?? 40_000_000,
    spi: fields.optional("spi", oneOf("direct", "sdk")) ?? (chip === "esp32" ? "direct" : "sdk"),
    rotation:
      fields.optional("rotation", {
        ...landscape,
        wants: `${landscape.wants}, which are landscape on an ${kind}`,
      }) ?? rotations[0],
    colourOrder: fields.optional("colourOrder", oneOf("rgb", "bgr")) ?? colourOrder,
    invert: fields.optional("invert", oneOf<PanelDisplay["invert"]>(true, false, "detect")) ?? invert,
    pins: fields.group("pins", (pins) => ({
      ...pins.allOf(["sck", "mosi", "cs", "dc"], PIN),
      reset: pins.optional("reset", PIN),
      backlight: pins.optional("backlight", PIN),
    })),
  };
}
