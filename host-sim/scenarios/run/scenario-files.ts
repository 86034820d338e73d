import { createReadStream, existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { hasEnding, liesWithin, savedPath, statsOf, systemReason, userFiles } from "../../files/files.js";
import { gameFolderOf } from "../../packing/folder/game-folder.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";
import { parseScenario } from "../format/parse.js";
import { MAX_SCENARIO_BYTES, type Step } from "../format/steps.js";
import { placeIn } from "./result.js";

const SCENARIO_SUFFIX = ".scenario";

export interface ScenarioFile {
  readonly path: string;
  readonly steps: readonly Step[];
  /** Each starts with `FILE:LINE:`. A file that has any must not be run. */
  readonly faults: readonly string[];
}

/** The paths, with each folder replaced by the scenarios in and below it. */
export function scenarioPaths(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!statsOf(path)?.isDirectory()) return savedPath(path);
    const found = scenariosIn(path);
    if (found.length === 0)
      throw new UserError(`${visible(path)}: this folder holds no ${SCENARIO_SUFFIX} file`);
    return found;
  });
}

export function scenariosIn(folder: string): string[] {
  return userFiles(folder)
    .map((file) => join(folder, file))
    .filter(hasScenarioSuffix)
    .sort();
}

export function hasScenarioSuffix(path: string): boolean {
  return hasEnding(path, SCENARIO_SUFFIX);
}

/** `names` and `own` are as in `GameChoice`. */
export async function readScenario(
  path: string,
  names?: readonly string[],
  own?: string,
): Promise<ScenarioFile> {
  const refused = (why: string) => ({ path, steps: [], faults: [`${placeIn(path, 1)}: ${why}`] });
  if (linksOutOfGame(path))
    return refused("this is a link to a file outside the game's folder. Copy the file in");
  let bytes: Buffer;
  try {
    // One byte past the limit is enough to refuse a file, and a pipe has no size to ask for.
    bytes = await buffer(createReadStream(path, { end: MAX_SCENARIO_BYTES }));
  } catch (error) {
    return refused(`cannot read it: ${systemReason(error)}`);
  }
  if (bytes.length > MAX_SCENARIO_BYTES) return refused("a scenario is at most 16 MiB");
  const { steps, faults } = parseScenario(bytes.toString(), names, own);
  if (steps.length === 0 && faults.length === 0) return refused("this file has no line to run");
  return { path, steps, faults: faults.map(({ line, message }) => `${placeIn(path, line)}: ${message}`) };
}

/** A fault quotes its line, so a stranger's link could show any file. A teacher's shared scenario may be linked. */
function linksOutOfGame(path: string): boolean {
  const folder = gameFolderOf(path);
  if (folder === undefined || !existsSync(path) || liesWithin(folder, path)) return false;
  return !(liesWithin(".", path) && hasScenarioSuffix(realpathSync(path)));
}
