import { readFileSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { readText, statsOf, systemReason } from "../../files/files.js";
import { userMessage } from "../../user-error.js";
import { visible } from "../../wording.js";
import { entriesLike } from "./game-folder.js";

/** Far more than a cartridge holds, since a library's unused code is left out. */
const MAX_FILE_BYTES = 2 * 1024 * 1024;

const LIBRARIES = "node_modules";

/** The one way in which packing reads. It reaches the game's folder and npm libraries, and nothing else. */
export class GameFiles {
  /** With its links followed. */
  readonly root: string;
  /** The folder of each library that was read, from the root. */
  readonly libraries = new Set<string>();

  constructor(folder: string) {
    this.root = realpathSync(folder);
  }

  /** From the root, with forward slashes on every system. */
  nameOf(path: string): string {
    return relative(this.root, path).replaceAll(sep, "/");
  }

  /** The file that a relative import means, whatever its case, its accents' form or Notepad's `.txt`. */
  find(from: string, specifier: string): string | undefined {
    const steps = specifier.split(/[/\\]/);
    const file = steps.pop() ?? "";
    const step = (folder: string, ...names: string[]) => {
      const entries = entriesLike(folder, names);
      return join(folder, entries.find((entry) => names.includes(entry)) ?? entries[0] ?? names[0]);
    };
    const folder = steps.reduce((above, name) => step(above, name), from);
    const withEndings = [".ts", ".js", ".json"].map((ending) => file + ending);
    const path = step(folder, file.replace(/\.js$/i, ".ts"), file, ...withEndings);
    return statsOf(path)?.isFile() ? realpathSync(path) : undefined;
  }

  /** Like `text`, it throws a `RangeError` whose message follows the file's name. */
  bytes(path: string): Buffer {
    this.#admit(path);
    try {
      return readFileSync(path);
    } catch (error) {
      throw new RangeError(`cannot read it: ${systemReason(error)}`);
    }
  }

  /** The same text whichever system saved it. */
  text(path: string): string {
    this.#admit(path);
    try {
      return readText(path).normalize("NFC").replace(/\r\n?/g, "\n");
    } catch (error) {
      throw new RangeError(userMessage(error).replace(`${visible(path)}: `, ""));
    }
  }

  #admit(path: string): void {
    const stats = statsOf(path);
    if (!stats?.isFile()) throw new RangeError("this is not a file");
    const name = this.nameOf(realpathSync(path));
    const library = libraryOf(name);
    if (library) this.libraries.add(library);
    else if (name.startsWith("../") || isAbsolute(name))
      throw new RangeError(
        "this lies outside the game's folder. Copy it in, or install it as an npm library",
      );
    if (stats.size > MAX_FILE_BYTES)
      throw new RangeError(`a game's file may have ${MAX_FILE_BYTES} bytes, and this has ${stats.size}`);
  }
}

/** For a name from the root: its library, in the game's own node_modules or that of a folder above. */
export function libraryOf(name: string): string | undefined {
  const steps = name.split("/");
  if (steps.find((step) => step !== "..") !== LIBRARIES) return undefined;
  const at = steps.lastIndexOf(LIBRARIES) + 1;
  return steps.slice(0, at + (steps[at]?.startsWith("@") ? 2 : 1)).join("/");
}
