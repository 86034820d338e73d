/** What a board, the simulator or a test hands to the console. */
export interface Host {
  readonly store: Store;
  readonly speaker: Speaker;
  /** The packed Tower Defense campaign. On a board these bytes lie in flash. */
  readonly content: Uint8Array;
}

/**
 * Named records that outlive a power cut. A name is 1 to 15 of `a-z`, `0-9` and `-`; a record is at most
 * `MAX_RECORD_LENGTH` printable ASCII characters. A store that is full or read-only throws.
 */
export interface Store {
  read(name: string): string | undefined;
  write(name: string, record: string): void;
  remove(name: string): void;
}

export const MAX_RECORD_LENGTH = 400;

/** One square-wave voice. */
export interface Speaker {
  /** Sounds `hz` until the next call; 0 is silence. Returns at once. */
  tone(hz: number): void;
}
