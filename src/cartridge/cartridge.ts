import { asciiText, charCodeAt } from "../bytes/ascii.js";
import { crc32 } from "../bytes/crc32.js";
import { numberAt } from "../bytes/little-endian.js";
import { buttonsFor } from "../console/buttons.js";
import { fullName, idOf, isGameId, shortName } from "../console/game-name.js";
import type { Phrase } from "../console/language.js";
import { API_VERSION } from "../index.js";
import { depthOf } from "../link/fields.js";
import {
  Block,
  CARTRIDGE_VERSION,
  type Label,
  MAGIC,
  MAX_LABEL_BYTES,
  MAX_NAME_LENGTH,
  MAX_TITLE_LENGTH,
  type Script,
  Section,
  SectionKind,
} from "./format.js";

/** A game or a resource, read in place: on a board its bytes stay in flash. */
export class Cartridge {
  /** The full name, with the id if there is one. */
  readonly name: string;
  readonly title: Phrase;
  /** The game whose content a resource replaces. */
  readonly game: string | undefined;
  /** The bits of `BUTTONS` that reach the game. */
  readonly buttons: number;

  /** `bytes` starts with a block that `checkBlock` has passed. */
  constructor(
    private readonly bytes: Uint8Array,
    /** All that a board needs. It is a cartridge too. */
    readonly boardBytes: Uint8Array,
  ) {
    // Looking for none walks them all, so that no later search can throw.
    findSection(boardBytes);
    const label = readLabel(this.section(SectionKind.Label));
    const { name, id, title, frenchTitle, game } = label;
    this.buttons = buttonsFor(label);
    this.name = fullName(name, id);
    this.title = frenchTitle === undefined ? title : { en: title, fr: frenchTitle };
    this.game = game;
    for (const kind of game === undefined ? [SectionKind.Art, SectionKind.Code] : [SectionKind.Content])
      if (!this.section(kind)) throw damaged("a part is missing");
  }

  get kind(): "game" | "resource" {
    return this.game === undefined ? "game" : "resource";
  }

  /** The same with the desktops' block or without it. */
  get checksum(): number {
    return numberAt(this.boardBytes, Block.Checksum, 4);
  }

  /** See `Services.content`. */
  get content(): Uint8Array | undefined {
    return this.section(SectionKind.Content);
  }

  section(kind: SectionKind): Uint8Array | undefined {
    return findSection(this.boardBytes, kind);
  }

  /** Reads the desktops' block. Throws a RangeError if it is missing or damaged. */
  readScript(): Script {
    const rest = this.bytes.subarray(this.boardBytes.length);
    if (rest.length === 0) throw new RangeError("This cartridge has only the part for boards.");
    if (rest.length < Block.Sections) throw damaged("it is cut short");
    const script = parsed(findSection(checkBlock(rest), SectionKind.Script));
    const { body, names, sourceMap } = script;
    const named = Array.isArray(names) && names.every((name) => typeof name === "string");
    if (typeof body !== "string" || typeof sourceMap !== "string" || !named)
      throw damaged("its script is unreadable");
    return script as unknown as Script;
  }
}

/** Throws a RangeError that gives the reason as a sentence. */
export function openCartridge(bytes: Uint8Array): Cartridge {
  return new Cartridge(bytes, checkBlock(bytes));
}

/** Cartridges that lie one after the other, without their desktops' blocks, as they do in a firmware. */
export function openCartridges(bytes: Uint8Array): Cartridge[] {
  const cartridges: Cartridge[] = [];
  for (let at = 0; at < bytes.length; at += cartridges[cartridges.length - 1].boardBytes.length)
    cartridges.push(openCartridge(bytes.subarray(at)));
  return cartridges;
}

/** A full name. */
export function isCartridgeName(name: unknown): name is string {
  return typeof name === "string" && isShortName(shortName(name)) && isOptionalId(idOf(name));
}

function isOptionalId(id: unknown): boolean {
  return id === undefined || isGameId(id);
}

/** Small letters, digits, hyphens and underscores. */
function isShortName(name: unknown): boolean {
  if (typeof name !== "string" || name === "" || name.length > MAX_NAME_LENGTH) return false;
  for (const character of name)
    if (!"abcdefghijklmnopqrstuvwxyz0123456789-_".includes(character)) return false;
  return true;
}

function damaged(how: string): RangeError {
  return new RangeError(`This cartridge is damaged: ${how}.`);
}

/** The block that `bytes` starts with. */
function checkBlock(bytes: Uint8Array): Uint8Array {
  if (bytes.length < Block.Sections || numberAt(bytes, Block.Magic, 4) !== MAGIC)
    throw new RangeError("This is not a cartridge.");
  const length = numberAt(bytes, Block.Length, 4);
  if (length < Block.Sections || length > bytes.length) throw damaged("it is cut short");
  if (crc32(bytes, Block.Length, length) !== numberAt(bytes, Block.Checksum, 4))
    throw damaged("its checksum is wrong");
  if (
    numberAt(bytes, Block.Version, 2) > CARTRIDGE_VERSION ||
    numberAt(bytes, Block.ApiVersion, 2) > API_VERSION
  )
    throw new RangeError("This cartridge needs a newer Quadcade.");
  return length === bytes.length ? bytes : bytes.subarray(0, length);
}

function findSection(block: Uint8Array, kind?: SectionKind): Uint8Array | undefined {
  for (let at: number = Block.Sections; at + Section.Payload <= block.length; ) {
    const start = at + Section.Payload;
    const end = start + numberAt(block, at + Section.Length, 4);
    if (end > block.length) throw damaged("a part runs past its end");
    if (numberAt(block, at + Section.Kind, 4) === kind) return block.subarray(start, end);
    at = end + (-end & (Section.Alignment - 1));
  }
  return undefined;
}

/** The fields of a JSON object, or none. */
function parsed(json: Uint8Array | undefined): Record<string, unknown> {
  try {
    return { ...JSON.parse(json ? asciiText(json) : "") };
  } catch {
    return {};
  }
}

function readLabel(json: Uint8Array | undefined): Label {
  // XS parses by recursion, and a full stack or heap cannot be caught.
  const small = json && json.length <= MAX_LABEL_BYTES && depthOf(json) === 1 && json.every(isAscii);
  const label = small ? parsed(json) : {};
  const { name, id, title, frenchTitle = title, game = name } = label;
  if (
    !isShortName(name) ||
    !isOptionalId(id) ||
    !isShortName(game) ||
    !isTitle(title) ||
    !isTitle(frenchTitle)
  )
    throw damaged("its label is unreadable");
  return label as unknown as Label;
}

function isAscii(byte: number): boolean {
  return byte < 0x80;
}

/** Control characters are out, so that a title is safe to print on a terminal. */
function isTitle(title: unknown): boolean {
  if (typeof title !== "string" || title === "" || title.length > MAX_TITLE_LENGTH) return false;
  for (let at = 0; at < title.length; at++) {
    const code = charCodeAt.call(title, at);
    if (code < 0x20 || (code >= 0x7f && code < 0xa0)) return false;
  }
  return true;
}
