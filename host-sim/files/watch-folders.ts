import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const LOOK_EVERY_MS = 200;
/** Enough for src/games/tower-defense/resources/maps, and a bound on a folder that links to itself. */
const DEEPEST = 6;

/**
 * Calls `onChange` with the files that changed, came or went, never twice at once. It compares listings, which
 * works on every file system and however an editor saves. Resolves when the first listing is taken.
 */
export async function watchFolders(
  folders: string[],
  onChange: (paths: string[]) => Promise<void>,
): Promise<void> {
  let known = new Map(await stampsOf(folders, DEEPEST));
  void (async () => {
    for (;;) {
      await sleep(LOOK_EVERY_MS, undefined, { ref: false });
      const found = new Map(await stampsOf(folders, DEEPEST));
      const changed = [...known.keys(), ...found.keys()].filter(
        (path) => known.get(path) !== found.get(path),
      );
      known = found;
      if (changed.length > 0) await onChange(changed);
    }
  })();
}

/** For each file at or under `paths`, a text that differs after any write. */
async function stampsOf(paths: string[], depth: number): Promise<[path: string, stamp: string][]> {
  const within = async (path: string): Promise<[string, string][]> => {
    const stats = await stat(path);
    if (!stats.isDirectory() || depth === 0) return [[path, `${stats.size} ${stats.ctimeMs}`]];
    // Packages are too many to walk. Each package manager ends by writing a hidden file beside them.
    const isPackages = basename(path) === "node_modules";
    const names = (await readdir(path)).filter((name) => name.startsWith(".") === isPackages);
    return stampsOf(
      names.map((name) => join(path, name)),
      isPackages ? 0 : depth - 1,
    );
  };
  // A file may go away in mid-listing, which is a change like any other.
  return (await Promise.all(paths.map((path) => within(path).catch(() => [])))).flat();
}
