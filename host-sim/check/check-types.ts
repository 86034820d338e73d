import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMPILER_OPTIONS, DECLARATIONS_FILE, declarations } from "../packing/authoring/declarations.js";
import type { Finding } from "../packing/folder/faults.js";
import { libraryOf } from "../packing/folder/game-files.js";
import { UserError } from "../user-error.js";

/** A type can be written that takes the compiler for ever. */
const TIME_LIMIT_MS = 60_000;

/** The library has no types. It still works. */
const UNTYPED_LIBRARY = "TS7016";

/** What the compiler finds in `mainFiles` and all that they import, by today's API and with places from `folder`. */
export async function typeFaults(folder: string, mainFiles: readonly string[]): Promise<Finding[]> {
  const project = mkdtempSync(join(tmpdir(), "quadcade-types-"));
  try {
    writeFileSync(join(project, DECLARATIONS_FILE), declarations());
    const files = [DECLARATIONS_FILE, ...mainFiles.map((file) => join(folder, file))];
    writeFileSync(
      join(project, "tsconfig.json"),
      JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files }),
    );
    return findingsIn(await compilerOutput(project, folder));
  } finally {
    rmSync(project, { recursive: true });
  }
}

function compilerOutput(project: string, cwd: string): Promise<string> {
  const compiler = join(createRequire(import.meta.url).resolve("typescript/package.json"), "../bin/tsc");
  const args = [compiler, "--project", project, "--pretty", "false"];
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, { cwd, timeout: TIME_LIMIT_MS }, (error, stdout, stderr) => {
      if (error && stdout === "") reject(new UserError(`TypeScript did not finish. ${stderr}`));
      else resolve(stdout);
    });
  });
}

/** A message's further lines are indented, and its last one is the nearest to the cause. */
function findingsIn(output: string): Finding[] {
  const messages = output.matchAll(/^(?:(.+)\((\d+),(\d+)\): )?error (TS\d+): (.*)(?:\r?\n +(.*))*/gm);
  return [...messages]
    .filter(([, file = "", , , code]) => code !== UNTYPED_LIBRARY && !libraryOf(file))
    .map(([, file = "", line, column, , first, last]) => ({
      place: { file, line: Number(line), column: Number(column) },
      message: last ? `${first} ${last}` : first,
    }));
}
