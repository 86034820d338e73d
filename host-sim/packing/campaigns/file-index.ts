import { join } from "node:path";
import { hasEnding, meantName } from "../../files/files.js";
import { likelyMeant, quoted } from "../../wording.js";
import { folded, type Source } from "./content-source.js";
import type { FaultKind } from "./faults.js";
import { AmbiguousNameException, Fault, MissingFileException, OutsideFolderException } from "./faults.js";
import { type Phrase, TextFile } from "./text-file.js";

/** One of the four kinds of content file. */
export interface Format<Value> {
  /** Its folder is this word with an s. */
  readonly noun: string;
  readonly extension: string;
  /** Reports faults to the file, and returns undefined if it or anything that it names has some. */
  parse(file: TextFile, name: string): Value | undefined;
}

export interface Entry {
  readonly folder: string;
  readonly file: string;
  /** The file's name without its extension. */
  readonly name: string;
  /** Notepad has added `.txt`, unseen. Such a file gives way to one without. */
  readonly notepad: boolean;
}

/** Why a name picks no file. */
export interface Refusal {
  readonly Kind: FaultKind;
  readonly message: string;
}

/** A name picks the file that it spells exactly, before one that it only resembles. */
function keysOf(name: string): string[] {
  return [`exact ${name.normalize()}`, `folded ${folded(name)}`];
}

/**
 * The files of one format in a content folder. Each is parsed once, when it is first asked for.
 * A name is only ever looked up in the folder's listing, never made into a path, so it cannot lead outside.
 */
export class FileIndex<Value> {
  readonly entries: readonly Entry[];
  /** The paths of files that differ from another only by `.txt`. */
  readonly ignoredTwins: readonly string[];
  readonly #byKey = new Map<string, Entry[]>();
  readonly #values = new Map<Entry, Value | undefined>();
  readonly #faults = new Map<Entry, readonly Fault[]>();

  constructor(
    private readonly source: Source,
    readonly format: Format<Value>,
  ) {
    const { noun, extension } = format;
    const folders = source.list("").filter((folder) => folded(folder) === `${noun}s`);
    const files = folders.sort().flatMap((folder) =>
      source
        .list(folder)
        // Editors and macOS leave hidden files that end like the real ones.
        .filter((file) => !file.startsWith(".") && hasEnding(file, extension))
        .sort()
        .map((file) => ({
          folder,
          file,
          name: meantName(file).slice(0, -extension.length),
          notepad: !file.toLowerCase().endsWith(extension),
        })),
    );
    const plainNames = new Set(files.flatMap(({ name, notepad }) => (notepad ? [] : folded(name))));
    const isTwin = ({ name, notepad }: Entry) => notepad && plainNames.has(folded(name));
    this.entries = files.filter((entry) => !isTwin(entry));
    this.ignoredTwins = files.filter(isTwin).map((entry) => this.pathOf(entry));
    for (const entry of this.entries) {
      for (const key of new Set([entry.name, entry.file, meantName(entry.file)].flatMap(keysOf))) {
        this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), entry]);
      }
    }
  }

  /** Those of the files parsed so far. */
  get faults(): Fault[] {
    return this.entries.flatMap((entry) => this.#faults.get(entry) ?? []);
  }

  get unopened(): Entry[] {
    return this.entries.filter((entry) => !this.#faults.has(entry));
  }

  /** The valid files among those parsed so far. */
  get opened(): [Entry, Value][] {
    return [...this.#values].filter((pair): pair is [Entry, Value] => pair[1] !== undefined);
  }

  pathOf({ folder, file }: Entry): string {
    return join(this.source.root, folder, file);
  }

  open(entry: Entry): Value | undefined {
    if (!this.#faults.has(entry)) {
      const text = this.source.read(entry.folder, entry.file);
      if (text instanceof Fault) {
        this.#faults.set(entry, [text]);
      } else {
        const file = new TextFile(this.pathOf(entry), text);
        this.#faults.set(entry, file.faults);
        this.#values.set(entry, this.format.parse(file, entry.name));
      }
    }
    return this.#values.get(entry);
  }

  /** Opens the file that a line of another file names. */
  follow(from: TextFile, name: Phrase): Value | undefined {
    const found = this.find(name.text);
    return "Kind" in found ? from.report(found.Kind, found.message, name) : this.open(found);
  }

  find(typed: string): Entry | Refusal {
    const { noun, extension } = this.format;
    for (const key of keysOf(typed)) {
      const matches = this.#byKey.get(key) ?? [];
      if (matches.length === 1) return matches[0];
      if (matches.length > 1) {
        const files = matches.map(({ folder, file }) => `${folder}/${file}`).join(" or ");
        return { Kind: AmbiguousNameException, message: `${quoted(typed)} could be ${files}; rename one` };
      }
    }
    if (/[/\\]/.test(typed)) {
      const message = `${quoted(typed)} is a path; put the file in ${noun}s/ and give its name alone`;
      return { Kind: OutsideFolderException, message };
    }
    const names = this.entries.map(({ name }) => name);
    const meant = likelyMeant(typed, names);
    const advice = meant ? `, or did you mean ${quoted(meant)}?` : "";
    const message = `there is no ${noun} ${quoted(typed)}; add its ${extension} file to ${noun}s/${advice}`;
    return { Kind: MissingFileException, message };
  }
}
