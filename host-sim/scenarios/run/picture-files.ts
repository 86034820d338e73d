import { readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { meantName, statsOf, writeOutput } from "../../files/files.js";
import { isPng } from "../../files/png.js";
import { UserError } from "../../user-error.js";

const RESULTS_FOLDER = "test-results";

/** A scenario may be someone else's bug report, so it gets to replace only pictures. */
export function writeScreenshot(path: string, png: Uint8Array): void {
  const old = statsOf(path);
  if (old?.isFile() && old.size > 0 && !path.endsWith(".png") && !isPng(readFileSync(path))) {
    throw new UserError(`${path} exists and is not a PNG, so it was left alone`);
  }
  writeOutput(path, png);
}

/** A stranger's scenario may not choose where it writes: its screenshots go among the run's results. */
export function confinedPath(path: string): string {
  return join(RESULTS_FOLDER, `${parse(path).name}.png`);
}

/** The checksum is in the name, so that targets, and files of one name, never replace each other's pictures. */
export function framePath(scenario: string, line: number, checksum: string): string {
  return join(RESULTS_FOLDER, `${parse(meantName(scenario)).name}-${line}-${checksum}.png`);
}
