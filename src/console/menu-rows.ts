import { PLAIN_BUTTONS } from "./buttons.js";
import { distinctName, distinctTitle } from "./game-name.js";
import { LANGUAGES, type Language, say, translate } from "./language.js";
import type { Launcher } from "./launcher.js";
import type { GameOption, StoredSwitches } from "./settings.js";
import { CONSOLE_WORDS } from "./words.js";

export interface MenuRow {
  /** In the state, for scenarios. */
  readonly name: string;
  label(language: Language): string;
  /** A best result or a setting's value. */
  detail?(language: Language): string;
  choose(): void;
}

/** Where the menu can lead. */
export interface MenuExits {
  resume(): void;
  start(name: string): void;
  test(): void;
  /** Whether the host lacks any of these bits of `BUTTONS`. */
  lacks(buttons: number): boolean;
  /** Absent until a language has been chosen, and the row with it. */
  readonly switchLanguage?: (language: Language) => void;
}

const TITLE_COLUMNS = 24;

const words = (language: Language) => translate(CONSOLE_WORDS, language);

export function menuRows(launcher: Launcher, exits: MenuExits): MenuRow[] {
  const switchRow = (
    { name, setting = name as string, label }: GameOption,
    switches: StoredSwitches,
  ): MenuRow => ({
    name: name ?? setting,
    label: (language) => say(label, language),
    detail: (language) => words(language)[switches.values[setting] ? "on" : "off"],
    choose() {
      switches.toggle(setting);
      launcher.sound.stopEffect();
    },
  });
  const { games } = launcher;
  const { switchLanguage } = exits;
  const languageRow: MenuRow = {
    name: "language",
    label: (language) => words(language).language,
    detail: (language) => words(language).languageName,
    choose: () => switchLanguage?.(LANGUAGES[(LANGUAGES.indexOf(launcher.language) + 1) % LANGUAGES.length]),
  };
  return [
    { name: "resume", label: (language) => words(language).resume, choose: exits.resume },
    ...games.map((game): MenuRow => {
      const describe = (language: Language) =>
        exits.lacks(game.buttons & ~PLAIN_BUTTONS)
          ? words(language).lacksButtons
          : launcher.describeBest(game, language);
      // Read once: a row is drawn at each move of the cursor.
      const detail: { [Each in Language]?: string } = { [launcher.language]: describe(launcher.language) };
      return {
        name: distinctName(game.name, games),
        label: (language) => distinctTitle(game, games, language, TITLE_COLUMNS),
        detail: (language) => (detail[language] ??= describe(language)),
        choose: () => exits.start(game.name),
      };
    }),
    ...[launcher.switches, ...launcher.gameSwitches()].flatMap((switches) =>
      switches.options.map((option) => switchRow(option, switches)),
    ),
    ...(switchLanguage ? [languageRow] : []),
    { name: "test", label: (language) => words(language).testScreen, choose: exits.test },
  ];
}
