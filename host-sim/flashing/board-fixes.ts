// From what a person sees and hears in `doctor --test`, to the fields of a board file that fix it.

import type { Board, ByButton } from "../../hardware/boards/board.js";
import type { AnyButtonName } from "../../src/console/buttons.js";

export type Seen = "card" | "blank" | "specks" | "sideways";
export type Corner = "top left" | "top right" | "bottom left" | "bottom right";
export type Hue = "red" | "green" | "blue" | "cyan" | "yellow" | "other";
export type Heard = "tones" | "nothing" | "buzz";

export interface Findings {
  readonly picture: Seen;
  /** Where the words TOP LEFT are, and how the bars marked RED and GREEN look. Asked only of a whole card. */
  readonly corner?: Corner;
  readonly red?: Hue;
  readonly green?: Hue;
  /** By the button that the person meant, the one that the firmware heard, if any. */
  readonly buttons: ByButton<AnyButtonName | null>;
  readonly heard?: Heard;
}

export interface Fixes {
  /** For a board file that extends the one tested. */
  readonly fields: { display?: object; buttons?: object; jumpers?: object };
  /** What no field can fix, a sentence each. */
  readonly advice: string[];
}

const SLOW_SPI_HZ = 20_000_000;
const CHANNELS = ["red", "green", "blue"] as const;

export function fixesFor(board: Board, findings: Findings): Fixes {
  const advice: string[] = [];
  const changes = (board.display.kind === "vga" ? fixVga : fixPanel)(board, findings, advice);
  // A display of another kind inherits nothing, and a panel's width is not a file's to give.
  const { width: _, ...whole } = board.display;
  const display = "kind" in changes ? { ...whole, ...changes } : changes;
  const fields = {
    ...(Object.keys(display).length > 0 && { display }),
    ...fixButtons(board, findings, advice),
  };
  if (findings.heard === "nothing") {
    const wiring =
      board.speaker === undefined ? "the speaker" : `a piezo between GPIO ${board.speaker} and ground`;
    advice.push(`No sound: check for ${wiring}.`);
  }
  if (findings.heard === "buzz")
    advice.push("The buzzer is an active one, with its own tone. Use a passive piezo.");
  return { fields, advice };
}

function fixPanel({ display }: Board, { picture, corner, red }: Findings, advice: string[]): object {
  if (display.kind === "vga") return {};
  const own = display.kind === "target" ? undefined : display;
  if (picture === "specks" && own && own.hz > SLOW_SPI_HZ) return { hz: SLOW_SPI_HZ };
  if (picture === "sideways" && own)
    return own.kind === "ili9342" ? { kind: "ili9341", rotation: 90 } : { kind: "ili9342", rotation: 0 };
  if (picture !== "card") {
    const pins = Object.entries(own?.pins ?? {}).map(([name, pin]) => `${name} on GPIO ${pin}`);
    advice.push(
      own
        ? `Check the panel's power and wires: ${pins.join(", ")}.`
        : "Check that the board is the model named.",
    );
    return own?.spi === "direct" ? { spi: "sdk" } : {};
  }

  const fields: Record<string, unknown> = {};
  // The two portrait controllers differ by a mirror, which on a landscape screen swaps top and bottom.
  const mirrored = corner === "top right" || corner === "bottom left";
  if (mirrored && own && own.kind !== "ili9342") fields.kind = own.kind === "st7789" ? "ili9341" : "st7789";
  else if (mirrored)
    advice.push("The picture is mirrored: the panel has another controller than the file says.");
  if (corner === "bottom right" || (corner === "top right" && fields.kind))
    fields.rotation = (display.rotation + 180) % 360;

  if (own && (red === "blue" || red === "yellow"))
    fields.colourOrder = own.colourOrder === "rgb" ? "bgr" : "rgb";
  if (own && (red === "cyan" || red === "yellow")) {
    if (own.invert === "detect")
      advice.push(
        'The panel was taken for the other sort. Set its "invert" to true or, if that is no better, to false.',
      );
    else fields.invert = !own.invert;
  }
  if (red === "green" || red === "other" || (!own && red !== "red"))
    advice.push(
      "The colours are wrong in a way that no setting explains. Shorten the wires, and check the panel's model.",
    );
  return fields;
}

function fixVga({ display }: Board, { picture, red, green }: Findings, advice: string[]): object {
  if (display.kind !== "vga") return {};
  const { pins } = display;
  if (picture !== "card") {
    advice.push(
      `Check ground, HSync on GPIO ${pins.hsync} and VSync on GPIO ${pins.vsync}, then use the monitor's auto-adjust.`,
    );
    return {};
  }
  const blue = CHANNELS.filter((channel) => channel !== red && channel !== green);
  if (blue.length !== 1) {
    advice.push(
      "A colour's wires are loose or joined. Check the resistors to pins 1, 2 and 3 of the socket.",
    );
    return {};
  }
  // The pins that the file calls red drive whichever colour the red bar showed.
  const seen = [red, green, blue[0]];
  const moved = CHANNELS.flatMap((channel, at) => (seen[at] === channel ? [] : [[seen[at], pins[channel]]]));
  return moved.length > 0 ? { pins: Object.fromEntries(moved) } : {};
}

function fixButtons(board: Board, findings: Findings, advice: string[]): Fixes["fields"] {
  const answers = Object.entries(findings.buttons) as [AnyButtonName, AnyButtonName | null][];
  const swapped = answers.filter(
    (answer): answer is [AnyButtonName, AnyButtonName] => !!answer[1] && answer[1] !== answer[0],
  );
  for (const [meant, heard] of answers) {
    const place = board.buttons[meant];
    if (heard === null)
      advice.push(
        `No press of ${meant} came. It should be on GPIO ${typeof place === "object" ? place.pin : place}.`,
      );
  }
  if (swapped.length === 0) return {};
  if (!swapped.every(([meant]) => swapped.filter(([, heard]) => heard === meant).length === 1)) {
    advice.push(
      ...swapped.map(
        ([meant, heard]) => `The press of ${meant} came as ${heard}. Check both buttons' wires.`,
      ),
    );
    return {};
  }
  // A jumper goes with the pin that it is wired to.
  const rename = (places: ByButton<unknown>) =>
    Object.fromEntries(swapped.map(([meant, heard]) => [meant, places[heard] ?? null]));
  return { buttons: rename(board.buttons), ...(board.jumpers && { jumpers: rename(board.jumpers) }) };
}
