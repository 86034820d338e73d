import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { UserError } from "../../user-error.js";

/** Runs a program to its end and gives its output. If it fails, the error is `failure` and what it said. */
export async function runTool(
  program: string,
  args: readonly string[],
  failure: string,
  cwd?: string,
): Promise<string> {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  try {
    return (await promisify(execFile)(program, args, { cwd, shell, maxBuffer: Number.POSITIVE_INFINITY }))
      .stdout;
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw new UserError(`${failure}\n${(stderr || message).trim()}`);
  }
}
