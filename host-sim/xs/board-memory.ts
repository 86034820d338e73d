const SLOT_BYTES = 16;

interface Pool {
  readonly initial: number;
  readonly incremental: number;
}

/** How the firmware creates its XS machine. `stack` and `heap` count slots, and `chunk` bytes. */
export function boardCreation(): { stack: number; heap: Pool; chunk: Pool } {
  return {
    stack: 512,
    heap: { initial: 1024, incremental: 128 },
    chunk: { initial: 24576, incremental: 2048 },
  };
}

/** What a board's memory for XS leaves for slots and chunks. */
export function heapBytes(xsMemoryKiB: number): number {
  return xsMemoryKiB * 1024 - boardCreation().stack * SLOT_BYTES;
}
