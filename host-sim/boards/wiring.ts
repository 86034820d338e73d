import type { Board, PanelDisplay, VgaDisplay } from "../../hardware/boards/board.js";
import { ALL_BUTTON_NAMES } from "../../src/console/buttons.js";
import { CHIPS } from "./chips.js";
import { buttonLabel } from "./missing-buttons.js";
import { targetOf } from "./sdk-targets.js";

/** A wire from the ESP32 to a terminal of some part, with at most one resistor in it. */
export interface Wire {
  readonly from: string;
  readonly resistor?: string;
  readonly to: string;
}

export interface Button {
  readonly name: string;
  readonly from: string;
  /** From 3.3 V to the button's pin. */
  readonly pullUp?: string;
  readonly jumperFrom?: string;
}

export interface Part {
  readonly name: string;
  readonly wires: readonly Wire[];
}

/** Everything that a board file says is connected. The table and the diagram are both made from it. */
export interface Wiring {
  readonly chip: string;
  /** The display first. */
  readonly parts: readonly Part[];
  /** Those that join a pin to ground. */
  readonly buttons: readonly Button[];
  readonly speaker?: Wire;
}

export const POWER = "3.3 V";
export const GROUND = "GND";

/** A colour's low bit, then its high bit. With a pin's own 30 Ω or so, they put 0.7 V across a monitor's 75 Ω. */
export const VGA_OHMS = [820, 390] as const;

const gpio = (pin: number) => `GPIO ${pin}`;

export function wiringOf(board: Board): Wiring {
  const { speaker, assembled } = board;
  const part = (name: string, wires: Wire[]) => (wires.length > 0 ? [{ name, wires }] : []);
  const toSpeaker = speaker === undefined ? [] : [gpio(speaker)];
  return {
    chip: CHIPS[board.chip].title,
    parts: [
      ...displayParts(board),
      ...part("XPT2046 touch", touchWires(board)),
      ...part("Analogue pad", padWires(board)),
      ...part("Amplifier", assembled ? toSpeaker.map((from) => ({ from, to: "input" })) : []),
      ...part(
        "Held high",
        board.heldHigh.map((pin, at) => ({ from: gpio(pin), to: `output ${at + 1}` })),
      ),
    ],
    buttons: buttonsOf(board),
    speaker: assembled ? undefined : toSpeaker.map((from) => ({ from, resistor: "220 Ω", to: "Piezo" }))[0],
  };
}

function displayParts(board: Board): Part[] {
  const { display } = board;
  if (display.kind === "vga") return [{ name: "VGA socket", wires: vgaWires(display) }];
  if (display.kind === "target") {
    return Object.entries(targetOf(board)?.parts ?? {}).map(([name, pins]) => ({
      name,
      wires: wiresTo(pins),
    }));
  }
  const wires = panelWires(display).filter(
    ({ from }) => !board.assembled || (from !== POWER && from !== GROUND),
  );
  return [{ name: `${display.kind.toUpperCase()} panel`, wires }];
}

function vgaWires({ pins }: VgaDisplay): Wire[] {
  const colour = (bits: readonly number[], to: string) =>
    bits.map((pin, bit) => ({ from: gpio(pin), resistor: `${VGA_OHMS[bit]} Ω`, to }));
  return [
    ...colour(pins.red, "1 (red)"),
    ...colour(pins.green, "2 (green)"),
    ...colour(pins.blue, "3 (blue)"),
    { from: gpio(pins.hsync), to: "13 (HSync)" },
    { from: gpio(pins.vsync), to: "14 (VSync)" },
    { from: GROUND, to: "5, 6, 7, 8 and 10" },
  ];
}

function panelWires({ pins: { cs, reset, dc, mosi, sck, backlight } }: PanelDisplay): Wire[] {
  const signals = { "RESET (RES)": reset, "DC (RS)": dc, "MOSI (SDI, SDA)": mosi, "SCK (SCL)": sck };
  const wires = wiresTo({ CS: cs, ...signals, "LED (BL)": backlight });
  return [{ from: POWER, to: "VCC" }, { from: GROUND, to: "GND" }, ...wires];
}

/** From pins by their terminals. A terminal with no pin is tied high. */
function wiresTo(pins: Readonly<Record<string, number | undefined>>): Wire[] {
  return Object.entries(pins).map(([to, pin]) => ({ from: pin === undefined ? POWER : gpio(pin), to }));
}

function touchWires({ touch }: Board): Wire[] {
  if (touch?.kind !== "xpt2046") return [];
  const { sck, cs, mosi, miso } = touch.pins;
  return wiresTo({ T_CLK: sck, T_CS: cs, T_DIN: mosi, T_DO: miso });
}

function contactsOf({ buttons, jumpers, menuButton }: Board) {
  return [
    ...ALL_BUTTON_NAMES.map((key) => ({
      name: buttonLabel(key),
      contact: buttons[key],
      jumper: jumpers?.[key],
    })),
    { name: "Menu", contact: menuButton, jumper: undefined },
  ];
}

function padWires(board: Board): Wire[] {
  return contactsOf(board).flatMap(({ name, contact }) =>
    typeof contact === "object"
      ? { from: gpio(contact.pin), to: `${name}, ${contact.from}–${contact.to}` }
      : [],
  );
}

function buttonsOf(board: Board): Button[] {
  return contactsOf(board).flatMap(({ name, contact, jumper }) => {
    if (typeof contact !== "number") return [];
    return {
      name,
      from: gpio(contact),
      pullUp: board.externalPullUps.includes(contact) ? "10 kΩ" : undefined,
      jumperFrom: jumper === undefined ? undefined : gpio(jumper),
    };
  });
}
