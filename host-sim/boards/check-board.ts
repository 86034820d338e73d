import type { Board } from "../../hardware/boards/board.js";
import { ALL_BUTTON_NAMES } from "../../src/console/buttons.js";
import { listed } from "../wording.js";
import { BOOT_PIN, CHIPS, type ChipPins, type Span, within } from "./chips.js";
import { type PinUse, pinUses } from "./pin-uses.js";
import { targetOf } from "./sdk-targets.js";

/** Every reason why the board would not work. What only may not work is in board-risks.ts. */
export function checkBoard(board: Board): string[] {
  const faults = chipFaults(board);
  // The pins of the wrong chip would bury the cause.
  return faults.length > 0 ? faults : [...pinFaults(board), ...buttonFaults(board)];
}

function chipFaults(board: Board): string[] {
  const { chip, display, sdkTarget } = board;
  const targetChip = targetOf(board)?.chip ?? chip;
  const classic = chip === "esp32";
  return [
    targetChip !== chip && `chip is "${chip}", and the SDK's ${sdkTarget} has an "${targetChip}".`,
    classic && board.link === "usb" && 'link is "usb", which only an "esp32s3" has. Leave it out.',
    !classic &&
      display.kind === "vga" &&
      'display.kind is "vga", which needs the classic "esp32": the S3 has no APLL for the pixel clock.',
    !classic &&
      "spi" in display &&
      display.spi === "direct" &&
      'display.spi is "direct", which writes the classic chip\'s registers. On an S3, it must be "sdk".',
    !classic && board.crystalMHz !== 40 && "crystalMHz must be 40 on an S3.",
    !classic && board.module !== undefined && "module is for the classic chip only. Leave it out.",
  ].filter((fault) => fault !== false);
}

function pinFaults(board: Board): string[] {
  const chip = CHIPS[board.chip];
  const uses = pinUses(board);
  const faults = uses.flatMap((use) => {
    const reason = objection(use, board) ?? clash(use, uses, board);
    return reason ? [`${use.field} is GPIO ${use.pin}, ${reason}`] : [];
  });
  for (const pin of board.externalPullUps.filter((pin) => !has(chip, pin))) {
    faults.push(`externalPullUps lists GPIO ${pin}, which the ${chip.title} does not have.`);
  }
  return faults;
}

function buttonFaults({ buttons, jumpers, menuButton, touch }: Board): string[] {
  const faults = ALL_BUTTON_NAMES.filter((name) => jumpers?.[name] !== undefined).flatMap((name) => {
    const button = buttons[name];
    if (button === undefined) return `jumpers.${name} has no button to press: buttons.${name} is not set.`;
    return typeof button === "object" ? `jumpers.${name} cannot press an analogue button.` : [];
  });
  const { up, down } = buttons;
  const exclusive = typeof up === "object" && typeof down === "object" && up.pin === down.pin;
  if (exclusive && menuButton === undefined && !touch) {
    faults.push("Up and Down share a pin, so they cannot be held together to open the menu. Set menuButton.");
  }
  return faults;
}

const spanned = ([first, last]: Span) => `${first} to ${last}`;
const has = (chip: ChipPins, pin: number) => chip.present.some((span) => within(pin, span));

function objection({ pin, role, range }: PinUse, board: Board): string | undefined {
  const chip = CHIPS[board.chip];
  if (!has(chip, pin))
    return `which the ${chip.title} does not have. It has ${listed(chip.present.map(spanned))}.`;
  if (within(pin, chip.flash))
    return `a flash pin. The chip reads its program through ${spanned(chip.flash)}, and would crash.`;
  const port = chip.ports[board.link];
  if (port?.includes(pin))
    return `a pin of the USB serial port. Flashing and tests need ${port.join(" and ")}.`;
  const taken = chip.byModule.find(({ pins }) => within(pin, pins));
  if (taken && board.module && !taken.freeOn.includes(board.module)) return `which ${taken.why}.`;

  if (range && !within(pin, chip.analogue))
    return `which cannot read an analogue button. Take one of ${spanned(chip.analogue)}.`;
  if (range && range.from > range.to)
    return `with a range from ${range.from} down to ${range.to}. Swap the two.`;
  // A jumper ties its pin to a button, and to any pull-up that the button has. BOOT is a button already.
  const strapping = chip.strapping.get(pin);
  if (strapping && (role === "jumper" || (role === "button" && pin !== BOOT_PIN))) {
    return `a strapping pin. Its level at power-on tells the chip ${strapping.decides}, and a ${role} can change it.`;
  }

  if (!chip.inputOnly || !within(pin, chip.inputOnly)) return undefined;
  if (role === "output" || role === "jumper")
    return `which cannot be an output. ${spanned(chip.inputOnly)} are inputs only.`;
  if (role !== "button" || board.externalPullUps.includes(pin)) return undefined;
  return `which has no pull-up inside, so the button would press itself. Fit 10 kΩ from the pin to 3.3 V, and list ${pin} in externalPullUps.`;
}

function clash(use: PinUse, uses: readonly PinUse[], board: Board): string | undefined {
  const parts = Object.entries(targetOf(board)?.parts ?? {});
  const [part] = parts.find(([, pins]) => Object.values(pins).includes(use.pin)) ?? [];
  if (part) return `which ${board.sdkTarget} uses for its ${part.toLowerCase()}. A pin can do only one job.`;
  const { range } = use;
  const apart = ({ range: other }: PinUse) =>
    range && other && (other.to < range.from || other.from > range.to);
  const first = uses.find((other) => other.pin === use.pin && !apart(other));
  if (!first || first === use) return undefined;
  const why = range && first.range ? "Their ranges must not overlap." : "A pin can do only one job.";
  return `which ${first.field} uses too. ${why}`;
}
