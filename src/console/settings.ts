import { isLanguage, type Language, type Phrase, phrase } from "./language.js";
import { fieldsOf, type RecordKind, type Saves } from "./saves.js";
import { CONSOLE_WORDS } from "./words.js";

/** The console's switch, and each `GameOption` under its `setting`. */
export interface Settings {
  sound: boolean;
  [setting: string]: boolean;
}

interface Switch {
  /** The menu row's name in the state. */
  readonly name: string;
  /** Its field in `Services.settings` and in the stored record. */
  readonly setting: string;
  readonly label: Phrase;
  readonly initial: boolean;
}

/** A switch of a game's, in the menu. One of `name` and `setting` will do for both. */
export type GameOption = Omit<Switch, "name" | "setting"> &
  (
    | { readonly name: string; readonly setting?: string }
    | { readonly name?: string; readonly setting: string }
  );

const SOUND_OPTION: GameOption = Object.freeze({
  name: "sound",
  label: phrase(CONSOLE_WORDS, (words) => words.sound),
  initial: true,
});

/** Switches, and `language` once the player has picked one. */
type StoredSettings = Readonly<Record<string, boolean | string>>;

export const SETTINGS_RECORD: RecordKind<StoredSettings> = Object.freeze({
  name: "settings",
  version: 1,
  parse(data: unknown) {
    const fields = Object.entries(fieldsOf(data));
    const valid = fields.every(
      ([name, value]) => typeof value === (name === "language" ? "string" : "boolean"),
    );
    return valid && fields.length > 0 ? (data as StoredSettings) : undefined;
  },
});

/** The switches of one record. A game's lie in the record of its own saves. */
export class StoredSwitches {
  readonly values: Settings;
  /** The stored one, as it was at the start. */
  readonly language: Language | undefined;
  readonly #saves: Saves;
  readonly options: readonly GameOption[];

  /** `values` also shows the fields of `inherited`. */
  constructor(saves: Saves, options: readonly GameOption[], inherited: Settings | null = null) {
    this.#saves = saves;
    this.options = options;
    this.values = Object.create(inherited);
    const { language } = this.read();
    this.language = isLanguage(language) ? language : undefined;
  }

  /** Brings `values` up to date with the store. */
  read(): StoredSettings {
    const stored = this.#saves.read(SETTINGS_RECORD) ?? {};
    for (const { name, setting = name as string, initial } of this.options)
      this.values[setting] = Object.hasOwn(stored, setting) ? stored[setting] === true : initial;
    return stored;
  }

  toggle(setting: string): void {
    this.values[setting] = !this.values[setting];
    this.write({ [setting]: this.values[setting] });
  }

  storeLanguage(language: Language): void {
    this.write({ language });
  }

  private write(change: StoredSettings): void {
    // A second simulator may have stored another switch since the start.
    this.#saves.write(SETTINGS_RECORD, { ...this.values, ...this.#saves.read(SETTINGS_RECORD), ...change });
  }
}

export function consoleSwitches(saves: Saves): StoredSwitches {
  return new StoredSwitches(saves, [SOUND_OPTION]);
}
