import { existsSync, mkdirSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { UserError } from "./user-error.js";

/** The system's own words for these would puzzle someone who only gave a wrong path. */
const PLAIN_REASONS = new Map([
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "its path leads through a file"],
  ["EEXIST", "its path leads through a file"],
]);

/** Undefined for any path that leads nowhere, such as one through a file or a loop of links. */
export function statsOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

/** Writes a file that the user named, and the folders above it. */
export function writeOutput(path: string, data: Uint8Array | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, data);
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${systemReason(error)}`);
  }
}

/** The folder need not exist yet. */
export function checkDataFolder(folder: string): void {
  if (statsOf(folder)?.isDirectory() === false) {
    throw new UserError(`${folder} is not a folder. --data takes the one to keep saves in.`);
  }
}

/** Why a file operation failed, with no code or system call in it. */
export function systemReason(error: unknown): string {
  const { code = "", errno = 0, message } = error as NodeJS.ErrnoException;
  return PLAIN_REASONS.get(code) ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}
