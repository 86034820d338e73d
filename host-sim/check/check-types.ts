import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { liesWithin, statsOf } from "../files/files.js";
import { compilerOutput } from "../packing/authoring/compiler.js";
import { COMPILER_OPTIONS, DECLARATIONS_FILE, declarations } from "../packing/authoring/declarations.js";
import type { Finding } from "../packing/folder/faults.js";
import { GameFiles, libraryOf } from "../packing/folder/game-files.js";
import { packagePath } from "../paths.js";

/** The library has no types. It still works. */
const UNTYPED_LIBRARY = "TS7016";

/**
 * What the compiler finds in `mainFiles` and all that they import, by today's API and with places from `folder`.
 * Undefined if they reach a file outside the folder and its libraries, whose text its messages might quote.
 */
export async function typeFaults(
  folder: string,
  mainFiles: readonly string[],
): Promise<Finding[] | undefined> {
  const project = mkdtempSync(join(tmpdir(), "quadcade-types-"));
  try {
    writeFileSync(join(project, DECLARATIONS_FILE), declarations());
    const files = [DECLARATIONS_FILE, ...mainFiles.map((file) => join(folder, file))];
    writeFileSync(
      join(project, "tsconfig.json"),
      JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files }),
    );
    const output = await compilerOutput(folder, "--project", project, "--explainFiles");
    return importedFiles(output).every((file) => isAdmitted(folder, file)) ? findingsIn(output) : undefined;
  } finally {
    rmSync(project, { recursive: true });
  }
}

/** The compiler lists each file that it read, and under it the reasons. */
function importedFiles(output: string): string[] {
  const entries = output.matchAll(/^(\S.*)((?:\r?\n {3}.*)+)/gm);
  const isImport = /^ {3}(Imported|Referenced|Type library referenced) via /m;
  return [...entries].filter(([, , reasons]) => isImport.test(reasons)).map(([, file]) => file);
}

function isAdmitted(folder: string, file: string): boolean {
  const path = resolve(folder, file);
  if (!statsOf(path)) return false;
  // "quadcade" leads there from a game within this package, or beside a link to it.
  if (liesWithin(packagePath("dist/src"), path)) return true;
  return (
    liesWithin(folder, path) || libraryOf(new GameFiles(folder).nameOf(realpathSync(path))) !== undefined
  );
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
