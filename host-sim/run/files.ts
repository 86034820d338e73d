import { createReadStream, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { hasPngSignature } from "fast-png";
import { parseScenario } from "../scenario/parse.js";
import { MAX_SCENARIO_BYTES, type Step } from "../scenario/steps.js";
import { UserError } from "../user-error.js";

export const SCENARIO_SUFFIX = ".scenario";

export interface ScenarioFile {
  readonly path: string;
  readonly steps: readonly Step[];
  /** Each starts with `FILE:LINE:`. A file that has any must not be run. */
  readonly faults: readonly string[];
}

/** The paths, with each folder replaced by the scenarios in and below it. */
export function scenarioPaths(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    const names = readdirSync(path, { recursive: true, encoding: "utf8" });
    const found = names.filter((name) => name.endsWith(SCENARIO_SUFFIX)).sort();
    if (found.length === 0) throw new UserError(`${path}: this folder holds no ${SCENARIO_SUFFIX} file`);
    return found.map((name) => join(path, name));
  });
}

export async function readScenario(path: string): Promise<ScenarioFile> {
  const refused = (why: string) => ({ path, steps: [], faults: [`${path}:1: ${why}`] });
  let bytes: Buffer;
  try {
    // One byte past the limit is enough to refuse a file, and a pipe has no size to ask for.
    bytes = await buffer(createReadStream(path, { end: MAX_SCENARIO_BYTES }));
  } catch (error) {
    return refused(`cannot read it: ${systemReason(error)}`);
  }
  if (bytes.length > MAX_SCENARIO_BYTES) return refused("a scenario is at most 16 MiB");
  const { steps, faults } = parseScenario(bytes.toString());
  return { path, steps, faults: faults.map(({ line, message }) => `${path}:${line}: ${message}`) };
}

/** Writes a file, and the folders above it. */
export function writeOutput(path: string, data: Uint8Array | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, data);
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${systemReason(error)}`);
  }
}

/** A scenario may be someone else's bug report, so it gets to replace only pictures. */
export function writeScreenshot(path: string, png: Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isFile() && old.size > 0 && !path.endsWith(".png") && !hasPngSignature(readFileSync(path))) {
    throw new UserError(`${path} exists and is not a PNG, so it was left alone`);
  }
  writeOutput(path, png);
}

function systemReason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
