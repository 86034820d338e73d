import { asciiJson } from "../../../../src/bytes/ascii.js";
import { isLanguage, type Language } from "../../../../src/console/language.js";
import { fieldsOf, isWhole, type RecordKind, type Saves } from "../../../../src/console/saves.js";

const USUAL_VOLUME = 60;
/** What a record has room for, beside the other fields. */
const MAX_PORT_LENGTH = 300;

interface Stored {
  /** From 0 to 100. */
  readonly volume?: number;
  readonly language?: Language;
  /** When the language was picked, by the calendar. */
  readonly pickedMs?: number;
  /** The serial port for "Send to board". */
  readonly port?: string;
}

const PAGE_RECORD: RecordKind<Stored> = {
  name: "page",
  version: 1,
  parse(data) {
    const { volume, language, pickedMs, port } = fieldsOf(data);
    return {
      volume: isWhole(volume, 0, 100) ? volume : undefined,
      language: isLanguage(language) ? language : undefined,
      pickedMs: typeof pickedMs === "number" ? pickedMs : undefined,
      port: typeof port === "string" ? port : undefined,
    };
  },
};

/** The page's own settings. They are kept with the saves, so they follow the player to another port. */
export class Preferences {
  #stored: Stored = {};

  constructor(
    private readonly saves: Saves,
    /** A language that the command line gave. It overrules what the player picked before `sinceMs`. */
    private readonly given: { readonly language?: Language; readonly sinceMs: number },
  ) {
    this.reread();
  }

  reread(): void {
    this.#stored = this.saves.read(PAGE_RECORD) ?? {};
  }

  get volume(): number {
    return this.#stored.volume ?? USUAL_VOLUME;
  }

  set volume(volume: number) {
    this.#store({ volume });
  }

  get port(): string {
    return this.#stored.port ?? "";
  }

  set port(port: string) {
    if (port !== this.port && asciiJson(port, true).length <= MAX_PORT_LENGTH) this.#store({ port });
  }

  /** Undefined for a browser in English with no choice made, whose menu then has no Language row. */
  get language(): Language | undefined {
    const { language: picked, pickedMs = 0 } = this.#stored;
    const { language: given, sinceMs } = this.given;
    if (picked && (!given || pickedMs >= sinceMs)) return picked;
    const preferred = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find(isLanguage);
    return given ?? (preferred === "en" ? undefined : preferred);
  }

  set language(language: Language | undefined) {
    // A page on a forwarded port may have a clock that is behind the server's.
    this.#store({ language, pickedMs: Math.max(Date.now(), this.given.sinceMs) });
  }

  #store(change: Stored): void {
    this.reread();
    this.#stored = { ...this.#stored, ...change };
    this.saves.write(PAGE_RECORD, this.#stored);
  }
}
