import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import which from "which";
import { UserError } from "../user-error.js";

export function findValgrind(): string {
  const valgrind = which.sync("valgrind", { nothrow: true });
  if (valgrind) return valgrind;
  throw new UserError("Counting machine instructions needs valgrind on PATH (Debian: apt install valgrind).");
}

/**
 * Has `run` start a program after the words `under`, and gives the machine instructions that it ran before each of
 * its calls of the C function `profiler_mark`, and after the last. `flags` choose which functions count.
 */
export async function countInstructions<Result>(
  flags: readonly string[],
  run: (under: string[]) => Promise<Result>,
): Promise<{ result: Result; parts: number[] }> {
  const valgrind = findValgrind();
  const folder = await mkdtemp(join(tmpdir(), "quadcade-callgrind-"));
  try {
    const output = `--callgrind-out-file=${join(folder, "last").replaceAll("%", "%%")}`;
    const options = ["--tool=callgrind", "-q", output, "--dump-before=profiler_mark"];
    const result = await run([valgrind, ...options, ...flags]);
    const parts: number[] = [];
    for (const name of await readdir(folder)) {
      const dump = await readFile(join(folder, name), "utf8");
      const field = (label: string) => Number(new RegExp(`^${label}: (\\d+)`, "m").exec(dump)?.[1]);
      parts[field("part") - 1] = field("totals");
    }
    return { result, parts };
  } finally {
    await rm(folder, { recursive: true });
  }
}
