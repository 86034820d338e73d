import { isUtf8 } from "node:buffer";
import {
  accessSync,
  constants,
  type Dirent,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";

/** The system's own words for these would puzzle someone who only gave a wrong path. */
const PLAIN_REASONS = new Map([
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "its path leads through a file"],
  ["EEXIST", "its path leads through a file"],
]);

/** Undefined for any path that leads nowhere, such as one through a file or a loop of links. */
export function statsOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

/** A folder's entries by name, without node_modules or hidden ones, such as the `._` twins that macOS leaves. */
export function userEntries(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .sort((one, other) => (one.name < other.name ? -1 : 1));
  } catch (error) {
    throw new UserError(`${visible(folder)}: cannot read it: ${systemReason(error)}`);
  }
}

/** The files among `userEntries`, at any depth. Each path is from `folder`, with `/` between folders. */
export function userFiles(folder: string): string[] {
  return userEntries(folder).flatMap((entry) => {
    const { name } = entry;
    return entry.isDirectory() ? userFiles(join(folder, name)).map((file) => `${name}/${file}`) : name;
  });
}

/** Whether `path`, which need not exist, is in or below `folder` once all links are followed. */
export function liesWithin(folder: string, path: string): boolean {
  let existing = resolve(path);
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  if (!existsSync(existing)) return false;
  const route = relative(realpathSync(folder), realpathSync(existing));
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** A file's name as its author meant it. Notepad adds `.txt` unseen, so `b.scenario.txt` is `b.scenario`. */
export function meantName(name: string): string {
  return name.replace(/(?<=[^./\\]\.\w+)\.txt$/i, "");
}

/** Whether a file is of the kind that `ending`, such as `.json`, marks: in any letter case, and by `meantName`. */
export function hasEnding(name: string, ending: string): boolean {
  return meantName(name).toLowerCase().endsWith(ending);
}

/** The path under which `path` was saved: itself or, if only that exists, with Notepad's `.txt`. */
export function savedPath(path: string): string {
  return !existsSync(path) && existsSync(`${path}.txt`) ? `${path}.txt` : path;
}

/** A user's text file, without its byte-order mark. Any fault is a `UserError` that starts with the path. */
export function readText(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new UserError(`${visible(path)}: cannot read it: ${systemReason(error)}`);
  }
  // UTF-16 without a byte-order mark would pass for UTF-8.
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new UserError(`${visible(path)}: this is not UTF-8 text. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes);
}

/** Writes a file whole or not at all, and makes the folders above it. Any fault is a `UserError`. */
export function writeOutput(path: string, data: Uint8Array | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const old = statsOf(path);
    // A rename would replace a read-only file, and a device or a pipe such as /dev/stdout.
    if (old) accessSync(path, constants.W_OK);
    if (old && !old.isFile()) writeFileSync(path, data);
    // The library's own write takes a short count, as on a full disk, for success.
    else writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, data) });
  } catch (error) {
    throw new UserError(`cannot write ${visible(path)}: ${systemReason(error)}`);
  }
}

/** The folder need not exist yet. */
export function checkDataFolder(folder: string): void {
  if (statsOf(folder)?.isDirectory() === false) {
    throw new UserError(`${folder} is not a folder. --data takes the one to keep saves in.`);
  }
}

/** Why a file operation failed, with no code or system call in it. */
export function systemReason(error: unknown): string {
  const { code = "", errno = 0, message } = error as NodeJS.ErrnoException;
  return PLAIN_REASONS.get(code) ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}
