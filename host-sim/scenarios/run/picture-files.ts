import { readFileSync } from "node:fs";
import { join, normalize, parse } from "node:path";
import { liesWithin, meantName, statsOf, writeOutput } from "../../files/files.js";
import { isPng } from "../../files/png.js";
import { gameFolderOf } from "../../packing/folder/game-folder.js";
import { UserError } from "../../user-error.js";

const RESULTS_FOLDER = "test-results";

/**
 * A scenario may be someone else's, so it gets to replace only pictures. One in a game's folder writes within the
 * working folder alone. With `xsOnly`, it does not choose the place at all.
 */
export function writeScreenshot(file: string, png: Uint8Array, scenario?: string, xsOnly = false): void {
  // Normalized, or a `..` after a link would lead elsewhere than was checked.
  const path = xsOnly ? join(RESULTS_FOLDER, `${parse(file).name}.png`) : normalize(file);
  const isConfined = xsOnly || (scenario !== undefined && gameFolderOf(scenario) !== undefined);
  if (isConfined && !liesWithin(".", path))
    throw new UserError(`${path} leads out of the working folder, where a game's scenario may not write`);
  const old = statsOf(path);
  if (old?.isFile() && old.size > 0 && !path.endsWith(".png") && !isPng(readFileSync(path))) {
    throw new UserError(`${path} exists and is not a PNG, so it was left alone`);
  }
  writeOutput(path, png);
}

/** The checksum is in the name, so that targets, and files of one name, never replace each other's pictures. */
export function framePath(scenario: string, line: number, checksum: string): string {
  return join(RESULTS_FOLDER, `${parse(meantName(scenario)).name}-${line}-${checksum}.png`);
}
