import { readFileSync } from "node:fs";
import { packagePath } from "../paths.js";

const SLOT_BYTES = 16;

interface Pool {
  readonly initial: number;
  readonly incremental: number;
}

/** How the firmware creates its XS machine. `stack` and `heap` count slots, and `chunk` bytes. */
export function boardCreation(): { stack: number; heap: Pool; chunk: Pool } {
  return JSON.parse(readFileSync(packagePath("hardware/manifest.json"), "utf8")).creation;
}

/** What a board's memory for XS leaves for slots and chunks. */
export function heapBytes(xsMemoryKiB: number): number {
  return xsMemoryKiB * 1024 - boardCreation().stack * SLOT_BYTES;
}
