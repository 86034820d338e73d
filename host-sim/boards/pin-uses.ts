import type { AnalogueButton, Board } from "../../hardware/boards/board.js";

export interface PinUse {
  /** The field of the board file that names the pin. */
  readonly field: string;
  readonly pin: number;
  readonly role: "button" | "analogue button" | "jumper" | "output" | "input";
  readonly range?: AnalogueButton;
}

/** Every pin that a board file names. */
export function pinUses(board: Board): PinUse[] {
  const { display, touch, buttons, menuButton, speaker, heldHigh, jumpers } = board;
  const { miso, ...touchOutputs } = touch?.kind === "xpt2046" ? touch.pins : { miso: undefined };
  return [
    ...named("display.pins.", display.kind === "target" ? {} : display.pins, "output"),
    ...named("touch.pins.", touchOutputs, "output"),
    ...named("touch.pins.", { miso }, "input"),
    ...named("buttons.", buttons, "button"),
    ...named("", { menuButton }, "button"),
    ...named("", { speaker, heldHigh }, "output"),
    ...named("jumpers.", jumpers ?? {}, "jumper"),
  ];
}

function named(prefix: string, pins: object, role: PinUse["role"]): PinUse[] {
  type Value = number | number[] | AnalogueButton | undefined;
  return Object.entries(pins).flatMap(([name, value]: [string, Value]): PinUse[] => {
    const field = prefix + name;
    if (Array.isArray(value)) return value.map((pin, index) => ({ field: `${field}[${index}]`, pin, role }));
    if (typeof value === "object") return [{ field, pin: value.pin, role: "analogue button", range: value }];
    return value === undefined ? [] : [{ field, pin: value, role }];
  });
}
