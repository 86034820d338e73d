import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const LOOK_EVERY_MS = 300;
/** Enough for src/games/tower-defense/resources/maps, and a bound on a folder that links to itself. */
const DEEPEST = 6;

/**
 * Calls `onChange` after files change, never twice at once. It compares listings, since on Linux a recursive
 * `fs.watch` loses a file that an editor saves by renaming. Resolves when the first listing is taken.
 */
export async function watchFolders(folders: string[], onChange: () => Promise<void>): Promise<void> {
  const listAll = async () => (await Promise.all(folders.map((folder) => listing(folder, DEEPEST)))).join();
  let known = await listAll();
  void (async () => {
    for (;;) {
      await sleep(LOOK_EVERY_MS, undefined, { ref: false });
      const found = await listAll();
      if (found !== known) await onChange();
      known = found;
    }
  })();
}

async function listing(path: string, depth: number): Promise<string> {
  try {
    const stats = await stat(path);
    if (!stats.isDirectory() || depth === 0) return `${path} ${stats.size} ${stats.ctimeMs}`;
    const names = (await readdir(path)).filter((name) => !name.startsWith(".") && name !== "node_modules");
    return (await Promise.all(names.map((name) => listing(join(path, name), depth - 1)))).join();
  } catch {
    // It went away in mid-listing, which is a change like any other.
    return "";
  }
}
