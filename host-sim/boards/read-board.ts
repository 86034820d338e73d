import type { AnalogueButton, Board, ByButton, ResistiveTouch } from "../../hardware/boards/board.js";
import { ALL_BUTTON_NAMES, BUTTONS, PLAIN_BUTTONS } from "../../src/console/buttons.js";
import { Fields, isPinList, type JsonObject, oneOf, PIN, type Rule, rule, wholeNumber } from "./fields.js";
import { readDisplay, readTargetDisplay, TOO_SMALL } from "./read-display.js";
import { SDK_TARGETS, targetOf } from "./sdk-targets.js";

export const BOARD_FORMAT_VERSION = 1;

/** The size that the games and the limits on cartridges are tested at. */
export const TESTED_XS_KIB = 96;

const PINS = rule<number[]>("a list of GPIO numbers, such as [34, 35]", isPinList);
const READING = wholeNumber(0, 4095);
// A board's name becomes the name of its build folder.
const NAME = rule<string>(
  'up to 40 small letters, digits and hyphens, such as "my-console"',
  (value) => typeof value === "string" && /^[a-z0-9][a-z0-9-]{0,39}$/.test(value),
);
const LINE = rule<string>(
  "one line of text, of up to 200 characters",
  (value) => typeof value === "string" && /^\P{Cc}{0,200}$/u.test(value),
);

/** The SDK's targets whose screens are under 320×240. */
const SMALL_TARGETS = /^(m5stick|m5atom|m5dial|m5core_ink|lilygo|feather_s3_tft|heltec|wemos|ws_esp32s3)/i;
const TARGET: Rule<string> = {
  ...oneOf(...Object.keys(SDK_TARGETS)),
  objection: (name) => (typeof name === "string" && SMALL_TARGETS.test(name) ? TOO_SMALL : undefined),
};

/** Fills in the defaults of a board file, and adds to `faults` whatever is missing, unknown or ill-typed. */
export function readBoard(file: JsonObject, defaultName: string, faults: string[]): Board {
  return Fields.read(file, faults, (fields) => {
    fields.optional("version", oneOf(BOARD_FORMAT_VERSION));
    const name = fields.optional("name", NAME) ?? defaultName;
    const description = fields.optional("description", LINE) ?? "";
    const pinSources = fields.optional("pinSources", LINE);
    // load-board.ts has followed it.
    fields.optional("extends", { wants: "", read: String });
    const sdkTarget = fields.optional("sdkTarget", TARGET);
    if (sdkTarget === undefined && (file.sdkTarget ?? undefined) !== undefined) {
      fields.skipRest();
      return { name } as Board;
    }
    return { name, description, pinSources, sdkTarget, ...readHardware(fields, sdkTarget) };
  });
}

function readHardware(fields: Fields, sdkTarget: string | undefined): Omit<Board, "name" | "description"> {
  const target = targetOf({ sdkTarget });
  const chip = fields.optional("chip", oneOf("esp32", "esp32s3")) ?? target?.chip ?? "esp32";
  const display = target
    ? fields.groupOrDefaults("display", (group) => readTargetDisplay(group, target))
    : fields.group("display", (group) => readDisplay(group, chip));
  const touch = target?.touch
    ? { kind: "target" as const, aligned: display.kind === "target" && display.rotation === 0 }
    : fields.optionalGroup("touch", readTouch);
  const buttons = touch
    ? fields.groupOrDefaults("buttons", (group) => readButtons(group, readContact, false))
    : fields.group("buttons", (group) => readButtons(group, readContact, true));
  const speaker = fields.optional("speaker", PIN);
  return {
    assembled: fields.optional("assembled", oneOf(true, false)) ?? false,
    chip,
    module: fields.optional("module", oneOf("wroom", "wrover", "pico", "bare")),
    crystalMHz: fields.optional("crystalMHz", oneOf(40, 26)) ?? 40,
    flashMode: fields.optional("flashMode", oneOf("qio", "dio")) ?? "qio",
    link: fields.optional("link", oneOf("uart", "usb")) ?? (chip === "esp32" ? "uart" : "usb"),
    display,
    touch,
    buttons,
    menuButton: readContact(fields, "menuButton", false),
    externalPullUps: fields.optional("externalPullUps", PINS) ?? [],
    speaker,
    amplifier: speaker === undefined && target?.amplifier === true,
    heldHigh: fields.optional("heldHigh", PINS) ?? [],
    jumpers: fields.optionalGroup("jumpers", (group) => readButtons(group, readPin, !touch)),
    // XS takes one block, and the largest that an ESP32 has left by then is about 160 KiB.
    xsMemoryKiB: fields.optional("xsMemoryKiB", wholeNumber(64, 144)) ?? TESTED_XS_KIB,
  };
}

type Reader<Value> = (fields: Fields, name: string, needed: boolean) => Value | undefined;

function readButtons<Value>(fields: Fields, read: Reader<Value>, needed: boolean): ByButton<Value> {
  return Object.fromEntries(
    ALL_BUTTON_NAMES.map((name) => [
      name,
      read(fields, name, needed && (BUTTONS[name] & PLAIN_BUTTONS) !== 0),
    ]),
  );
}

function readPin(fields: Fields, name: string, needed: boolean): number | undefined {
  return needed ? fields.required(name, PIN) : fields.optional(name, PIN);
}

function readContact(fields: Fields, name: string, needed: boolean): number | AnalogueButton | undefined {
  if (!fields.holdsGroup(name)) return readPin(fields, name, needed);
  return fields.group(name, (button) => ({
    pin: button.required("pin", PIN),
    ...button.allOf(["from", "to"], READING),
  }));
}

function readTouch(fields: Fields): ResistiveTouch {
  return {
    kind: fields.required("kind", oneOf("xpt2046")),
    pins: fields.group("pins", (pins) => pins.allOf(["sck", "mosi", "miso", "cs"], PIN)),
  };
}
