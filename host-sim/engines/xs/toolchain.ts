/** Files by their names, with no folders: a source and all that it includes, or the objects to link. */
export type Files = Record<string, Uint8Array>;

/** A C compiler and linker, with the settings for one kind of runner. */
export interface Toolchain {
  /** Changes whenever the same flags and files could give another result. */
  readonly version: string;
  /** The C that only this kind of runner has, from the package's root. */
  readonly folders: readonly string[];
  compileFlags(source: string, isOurs: boolean): string[];
  readonly linkFlags: readonly string[];
  /** Runs the compiler among `files`, and gives the file `output` that it makes. */
  run(args: readonly string[], files: Files, output: string): Promise<Uint8Array>;
  close(): Promise<void>;
}
