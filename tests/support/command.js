import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const commandPath = fileURLToPath(new URL("../../host-sim/quadcade.js", import.meta.url));

/** Runs `quadcade` as a user would. Resolves to its exit status and output, whatever the status. */
export function quadcade(args, options = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 64 * 1024 * 1024, ...options, env: { ...process.env, ...options.env } };
    execFile(process.execPath, [commandPath, ...args], settings, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

const scratchRoot = mkdtempSync(join(tmpdir(), "quadcade-test-"));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new empty folder, removed when the tests end. */
export function scratchFolder() {
  return mkdtempSync(join(scratchRoot, "case-"));
}
