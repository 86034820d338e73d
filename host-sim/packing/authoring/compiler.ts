import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { UserError } from "../../user-error.js";

/** A type can be written that takes the compiler for ever. */
const LIMITS = { timeout: 60_000, maxBuffer: 64 * 1024 * 1024 };

/** What TypeScript prints: its faults, and whatever `flags` ask for. */
export async function compilerOutput(cwd: string, ...flags: string[]): Promise<string> {
  const compiler = join(createRequire(import.meta.url).resolve("typescript/package.json"), "../bin/tsc");
  const run = promisify(execFile)(process.execPath, [compiler, "--pretty", "false", ...flags], {
    cwd,
    ...LIMITS,
  });
  const { stdout } = await run.catch((error) => {
    if (error.stdout === "" || error.killed)
      throw new UserError(`TypeScript did not finish. ${error.stderr}`);
    return error;
  });
  return stdout;
}
