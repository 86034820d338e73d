import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { Block, MAGIC, MAX_NAME_LENGTH } from "../../../src/cartridge/format.js";
import { hasEnding, meantName, readText, statsOf, userEntries } from "../../files/files.js";

const MAIN_FILES = ["game.ts", "game.js"];

/** A file's name as every system would take it: Windows ignores case, and macOS splits accents off. */
function folded(name: string): string {
  return meantName(name).normalize("NFC").toLowerCase();
}

/** The entries of `folder` that stand for one of `names`, in their order. */
export function entriesLike(folder: string, names: readonly string[]): string[] {
  try {
    const entries = readdirSync(folder);
    return names.flatMap((name) => entries.filter((entry) => folded(entry) === folded(name)));
  } catch {
    // Such as a file, or a folder far above that this user may not list.
    return [];
  }
}

/** One, in a valid folder. */
export function mainFilesOf(folder: string): string[] {
  return entriesLike(folder, MAIN_FILES);
}

/** By its name, so that a damaged one is called so, or else by how it starts. */
export function isCartridgeFile(path: string): boolean {
  const stats = statsOf(path);
  if (hasEnding(path, ".cartridge")) return !stats?.isDirectory();
  if (!stats?.isFile()) return false;
  try {
    const start = Buffer.alloc(Block.Checksum);
    const file = openSync(path, "r");
    readSync(file, start);
    closeSync(file);
    return start.readUInt32LE() === MAGIC;
  } catch {
    // The reader of its own kind says why it cannot be read.
    return false;
  }
}

/** Whether `path` is a game's folder or a cartridge. */
export function isGamePath(path: string): boolean {
  return isCartridgeFile(path) || mainFilesOf(path).length > 0;
}

/** The game that `path` is, or whose main file it is, or else the games up to `depth` folders below it, as a class's are. */
export function gamesAt(path: string, depth = Number.POSITIVE_INFINITY): string[] {
  if (isGamePath(path)) return [path];
  if (statsOf(path)?.isDirectory()) return gamesBelow(path, depth);
  return mainFilesOf(dirname(path)).includes(basename(path)) ? [dirname(path)] : [];
}

function gamesBelow(folder: string, depth: number): string[] {
  return userEntries(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (hasEnding(path, ".cartridge") || mainFilesOf(path).length > 0) return path;
    return entry.isDirectory() && depth > 1 ? gamesBelow(path, depth - 1) : [];
  });
}

/** The nearest game's folder that holds a scenario, at any depth. It is relative if `scenarioFile` is. */
export function gameFolderOf(scenarioFile: string): string | undefined {
  const file = resolve(scenarioFile);
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    if (mainFilesOf(folder).some((main) => mayBeOurs(join(folder, main))))
      return join(scenarioFile, relative(file, folder));
  }
  return undefined;
}

/** A scenario of the built-in games may happen to lie under some other project's game.js. */
function mayBeOurs(mainFile: string): boolean {
  try {
    return /quadcade|defineGame|default\s*[{}]/.test(readText(mainFile));
  } catch {
    // Packing says what is wrong with it.
    return true;
  }
}

/** The name that a folder gives its game: "Poule Ailée" is poule-ailee. Empty if it has no Latin letter or digit. */
export function gameNameFrom(folderName: string): string {
  return folderName
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replaceAll("ß", "ss")
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^-/, "")
    .slice(0, MAX_NAME_LENGTH)
    .replace(/-$/, "");
}
