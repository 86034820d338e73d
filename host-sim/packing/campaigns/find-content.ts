import { join } from "node:path";
import { userEntries } from "../../files/files.js";
import { ContentFolder } from "./content-folder.js";
import { folderSource } from "./content-source.js";

/** A Java project keeps its content at src/main/resources, and may itself lie a folder or two down. */
const MAX_DEPTH = 6;
/** So that a search from a home folder still ends at once. */
const MAX_FOLDERS = 2000;

export function isContentFolder(path: string): boolean {
  return new ContentFolder(folderSource(path)).games.entries.length > 0;
}

/** The content folders under `root`, the nearest first. It follows no link, and skips hidden folders and packages. */
export function contentFoldersBelow(root: string): string[] {
  const found: string[] = [];
  const queue = [{ folder: root, depth: 0 }];
  for (let at = 0; at < Math.min(queue.length, MAX_FOLDERS); at++) {
    const { folder, depth } = queue[at];
    const inner = foldersIn(folder);
    if (depth > 0 && inner.some((name) => /games/i.test(name)) && isContentFolder(folder)) found.push(folder);
    else if (depth < MAX_DEPTH)
      for (const name of inner) queue.push({ folder: join(folder, name), depth: depth + 1 });
  }
  return found;
}

function foldersIn(folder: string): string[] {
  try {
    return userEntries(folder).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
  } catch {
    // This user may not list it.
    return [];
  }
}
