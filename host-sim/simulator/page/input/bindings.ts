import {
  ALL_BUTTON_NAMES,
  type AnyButtonName,
  BUTTON_NAMES,
  BUTTONS,
  PLAIN_BUTTONS,
} from "../../../../src/console/buttons.js";
import { fieldsOf, type RecordKind, type Saves } from "../../../../src/console/saves.js";
import { namesOf, type OwnButtonName } from "./button-names.js";
import type { Signal } from "./gamepad.js";

type Keys = Readonly<Record<AnyButtonName, readonly string[]>>;
/** Only the buttons that were remapped. They hold for both players' gamepads. */
type Signals = Readonly<Partial<Record<OwnButtonName, string>>>;

/** Z and Q lie on a French keyboard where W and A do on an English one. */
const USUAL_KEYS: Keys = {
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  restart: ["Space", "Enter"],
  b: ["X", "Backspace"],
  reset: ["R"],
  up2: ["W", "Z"],
  down2: ["S"],
  left2: ["A", "Q"],
  right2: ["D"],
  restart2: ["F"],
  b2: ["G"],
};

/** The console's four are always there. Any other is, once it has been remapped. */
const KEYS_RECORD: RecordKind<Partial<Keys>> = {
  name: "keys",
  version: 1,
  parse(data) {
    const fields = fieldsOf(data);
    const areKeys = (keys: unknown) => Array.isArray(keys) && keys.every((key) => typeof key === "string");
    const valid = Object.values(fields).every(areKeys) && BUTTON_NAMES.every((button) => button in fields);
    return valid ? fields : undefined;
  },
};

const PAD_RECORD: RecordKind<Signals> = {
  name: "pad",
  version: 1,
  parse: (data) =>
    Object.values(fieldsOf(data)).every((name) => typeof name === "string") ? fieldsOf(data) : undefined,
};

/** Which keys and gamepad signals press which button. They are kept with the saves. */
export class Bindings {
  /** As they are stored. `keysOf` has every button's. */
  keys: Partial<Keys> = {};
  signals: Signals = {};
  /** Grows with each change. */
  revision = 0;
  #all = USUAL_KEYS;

  constructor(private readonly saves: Saves) {
    this.reread();
  }

  reread(): void {
    this.keys = this.saves.read(KEYS_RECORD) ?? {};
    this.signals = this.saves.read(PAD_RECORD) ?? {};
    this.#all = USUAL_KEYS;
    for (const button of ALL_BUTTON_NAMES) this.#all = withKeys(this.#all, button, this.keys[button]);
    this.revision++;
  }

  keysOf(button: AnyButtonName): readonly string[] {
    return this.#all[button];
  }

  /** Among the `Button` bits of `buttons`. The key of any other stays a shortcut. */
  buttonOf(key: string, buttons: number): AnyButtonName | undefined {
    return namesOf(buttons).find((button) => this.#all[button].includes(key));
  }

  /** A remapped button answers to its own signal alone, which has no other meaning. Without B, all four face buttons are Restart. */
  meaningOf({ name, usual }: Signal, buttons = PLAIN_BUTTONS): Signal["usual"] {
    const bound = Object.entries(this.signals).find(
      ([button, signal]) => signal === name && namesOf(buttons).includes(button as OwnButtonName),
    );
    if (bound) return bound[0] as OwnButtonName;
    const meaning = usual === "b" && !(buttons & BUTTONS.b) ? "restart" : usual;
    return meaning && meaning in this.signals ? undefined : meaning;
  }

  /** Makes `key` the button's only one. */
  bindKey(button: AnyButtonName, key: string): void {
    this.reread();
    const all = withKeys(this.#all, button, [key]);
    const stored = ALL_BUTTON_NAMES.filter(
      (name) => BUTTON_NAMES.some((each) => each === name) || all[name].join() !== USUAL_KEYS[name].join(),
    );
    this.saves.write(KEYS_RECORD, Object.fromEntries(stored.map((name) => [name, all[name]])));
    this.reread();
  }

  bindSignal(button: OwnButtonName, name: string): void {
    this.reread();
    const others = Object.entries(this.signals).filter(([, bound]) => bound !== name);
    this.saves.write(PAD_RECORD, { ...Object.fromEntries(others), [button]: name });
    this.reread();
  }

  restore(): void {
    this.saves.remove(KEYS_RECORD);
    this.saves.remove(PAD_RECORD);
    this.reread();
  }
}

/** A button that this leaves with no key gets the keys set free. */
function withKeys(all: Keys, button: AnyButtonName, keys: readonly string[] | undefined): Keys {
  if (!keys) return all;
  const left = (name: AnyButtonName) => all[name].filter((key) => !keys.includes(key));
  const others = ALL_BUTTON_NAMES.map((name) => [name, left(left(name).length > 0 ? name : button)]);
  return { ...Object.fromEntries(others), [button]: keys };
}
