import type { Board } from "../../hardware/boards/board.js";
import { ALL_BUTTON_NAMES } from "../../src/console/buttons.js";
import { BOOT_PIN, CHIPS, within } from "./chips.js";
import { type PinUse, pinUses } from "./pin-uses.js";
import { TESTED_XS_KIB } from "./read-board.js";

/** The fastest that the pin matrix, and most panels, carry SPI. */
const SAFE_HZ = 40_000_000;

/** What a valid board file asks for that fails on some hardware, or in some game. */
export function boardRisks(board: Board): string[] {
  const { display, xsMemoryKiB, buttons, jumpers } = board;
  const { strapping } = CHIPS[board.chip];
  return [
    ...pinUses(board).map((use) => {
      const risk = pinRisk(use, board);
      return risk && `${use.field} is GPIO ${use.pin}, ${risk}`;
    }),
    ...board.externalPullUps.map((pin) => {
      const { risk, decides } = strapping.get(pin) ?? {};
      const harmful = risk !== undefined && pin !== BOOT_PIN;
      return (
        harmful && `externalPullUps lists GPIO ${pin}, a strapping pin. A pull-up there changes ${decides}.`
      );
    }),
    ...ALL_BUTTON_NAMES.map(
      (name) =>
        buttons[name] === BOOT_PIN &&
        jumpers?.[name] !== undefined &&
        `jumpers.${name} is joined to BOOT. If its pin starts low, the chip waits in the boot loader.`,
    ),
    display.kind !== "vga" &&
      display.hz > SAFE_HZ &&
      `display.hz is ${display.hz}. Above ${SAFE_HZ}, many panels and most wiring spoil the picture.`,
    xsMemoryKiB < TESTED_XS_KIB &&
      `xsMemoryKiB is ${xsMemoryKiB}, and the games are tested at ${TESTED_XS_KIB}. With less, Tower Defense or a cartridge may stop with a full heap.`,
    xsMemoryKiB > TESTED_XS_KIB &&
      display.kind === "vga" &&
      `xsMemoryKiB is ${xsMemoryKiB}. Above ${TESTED_XS_KIB}, VGA's picture leaves less memory to load a cartridge in.`,
  ].filter((risk) => typeof risk === "string");
}

function pinRisk({ pin, role }: PinUse, board: Board): string | undefined {
  const { strapping, byModule, ports } = CHIPS[board.chip];
  const { risk, decides } = strapping.get(pin) ?? {};
  if (risk && role !== "button")
    return `a strapping pin. Its level at power-on tells the chip ${decides}. ${risk}`;

  const taken = byModule.find(({ pins }) => within(pin, pins));
  if (taken && board.module === undefined) {
    const free = taken.freeOn.map((name) => `"${name}"`).join(" or ");
    return `which ${taken.why}.${free && ` If yours leaves it free, set module to ${free}.`}`;
  }
  if (Object.values(ports).flat().includes(pin))
    return "which goes to the other USB socket on a board that has two. Leave that one unplugged.";
  return undefined;
}
