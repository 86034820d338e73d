import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "../../paths.js";

export const DESKTOP_FOLDER = "host-sim/engines/sdk/desktop";
const GUEST_FOLDERS = ["dist/host-sim/engines/sdk/guest", "dist/host-sim/bench"];

/** Files by their paths from the package's root, with `/` between folders. */
export type Sources = Map<string, Uint8Array | string>;

/** Adds a folder's files, and those of the folders below it, whose names match. */
function addFolder(sources: Sources, folder: string, names: RegExp): void {
  for (const entry of readdirSync(packagePath(folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) addFolder(sources, path, names);
    else if (names.test(entry.name)) sources.set(path, readFileSync(packagePath(path)));
  }
}

/** All that the package's manifests can name: themselves, the C, the compiled modules and the cartridges. */
export function packageSources(): Sources {
  const sources: Sources = new Map();
  for (const file of ["manifest.json", "dist/cartridges.bin"])
    sources.set(file, readFileSync(packagePath(file)));
  for (const folder of ["hardware", "dist/c", DESKTOP_FOLDER]) {
    addFolder(sources, folder, /^manifest\.json$|\.(c|h|csv|mk|defaults)$/);
  }
  for (const folder of ["dist/src", "dist/hardware", ...GUEST_FOLDERS]) addFolder(sources, folder, /\.js$/);
  addFolder(sources, "dist/manifests", /\.json$/);
  return sources;
}

/**
 * Lays the sources out in a folder. The SDK builds from such a copy, since the package may be read-only or have a
 * space in its path. A file that is the same is left alone, so that make sees no change.
 */
export function writeSources(sources: Sources, folder: string): void {
  for (const [name, content] of sources) {
    if (isWritten(sources, folder, name)) continue;
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** Whether the folder already has this one of the sources, byte for byte. */
export function isWritten(sources: Sources, folder: string, name: string): boolean {
  const path = join(folder, name);
  return existsSync(path) && readFileSync(path).equals(Buffer.from(sources.get(name) ?? ""));
}
