// The bytes of a cartridge: see docs/formats.md. Numbers have their lowest byte first.

import type { ButtonNeeds } from "../console/buttons.js";

/** Raise it only for a change that an older reader would misread. A new section needs none: readers skip it. */
export const CARTRIDGE_VERSION = 1;

/** A cartridge is one block for boards. A file has a second after it, for desktops. */
export const enum Block {
  Magic = 0,
  /** The CRC-32 of all that follows it in the block. */
  Checksum = 4,
  /** Of the whole block. */
  Length = 8,
  /** Two bytes each. */
  Version = 12,
  ApiVersion = 14,
  Sections = 16,
}

/** "QCAR" */
export const MAGIC = 0x52414351;

/** The next section starts at a multiple of `Alignment`. */
export const enum Section {
  Kind = 0,
  /** Of the payload alone. */
  Length = 4,
  Payload = 8,
  Alignment = 4,
}

export const enum SectionKind {
  /** A `Label`, as ASCII JSON. */
  Label = 1,
  Art,
  Content,
  /** The pieces that a board compiles: see hardware/loader/loader.h. */
  Code,
  /** In the desktops' block: a `Script`, as ASCII JSON. */
  Script,
}

/** What a menu shows without running any code. */
export interface Label extends ButtonNeeds {
  readonly name: string;
  /** Tells a game from others of its name: see game-name.ts. */
  readonly id?: string;
  readonly title: string;
  readonly frenchTitle?: string;
  /** A resource has the name of the game whose content it replaces. */
  readonly game?: string;
}

/** A game's code in one piece, as Node and browsers run it. */
export interface Script {
  /** The body of a function that returns the game's definition. */
  readonly body: string;
  /** The names that the body uses and does not declare. */
  readonly names: readonly string[];
  /** A source map of the body, as JSON text. */
  readonly sourceMap: string;
  /** See `GameDefinition.preload`. */
  readonly preload?: boolean;
}

export const MAX_LABEL_BYTES = 512;
export const MAX_NAME_LENGTH = 32;
export const MAX_TITLE_LENGTH = 24;
