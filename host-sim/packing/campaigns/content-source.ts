import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { liesWithin, readText, systemReason } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";
import { type Fault, LimitException, OutsideFolderException, UnreadableFileException } from "./faults.js";

/** Where content files come from. Paths are relative to the content folder. */
export interface Source {
  /** The content folder, as messages show it. */
  readonly root: string;
  /** The names in a folder, of which there are none when it is absent. */
  list(folder: string): string[];
  read(folder: string, file: string): string | Fault;
  readBytes(folder: string, file: string): Buffer | Fault;
}

const MAX_TEXT_KIB = 64;
const MAX_PICTURE_KIB = 1024;
const LINK_OUT = "a link leads out of the content folder; put a copy in its place";

export function folderSource(root: string): Source {
  const within = <Content>(path: string, read: (path: string) => Content | Fault) =>
    existsSync(path) && !liesWithin(root, path) ? new OutsideFolderException({ path }, LINK_OUT) : read(path);
  return {
    root,
    list(folder) {
      try {
        return readdirSync(join(root, folder));
      } catch {
        // It is absent, or a file, or not this user's to list.
        return [];
      }
    },
    read: (folder, file) => within(join(root, folder, file), readContentText),
    readBytes: (folder, file) =>
      within(join(root, folder, file), (path) => readUpTo(MAX_PICTURE_KIB, path, () => readFileSync(path))),
  };
}

/** For a file that lies in no content folder. */
export const NO_FILES: Source = { ...folderSource(""), list: () => [] };

export function readContentText(path: string): string | Fault {
  return readUpTo(MAX_TEXT_KIB, path, () => readText(path));
}

/** Names that differ only in letter case, spacing or how accents are encoded are one name, on every system. */
export function folded(name: string): string {
  return name.toUpperCase().toLowerCase().normalize("NFC").trim().replace(/\s+/g, " ");
}

function readUpTo<Content>(kib: number, path: string, read: () => Content): Content | Fault {
  const unreadable = (message: string) => new UnreadableFileException({ path }, message);
  try {
    const stats = statSync(path);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) return unreadable("this is not an ordinary file; put one in its place");
    if (stats.size <= kib * 1024) return read();
    const message = `${stats.size} bytes, but the most is ${kib} KiB; make the file smaller`;
    return new LimitException({ path }, message);
  } catch (error) {
    return error instanceof UserError
      ? unreadable(error.message.replace(`${visible(path)}: `, ""))
      : unreadable(`cannot read it: ${systemReason(error)}; check its permissions, or where it links to`);
  }
}
