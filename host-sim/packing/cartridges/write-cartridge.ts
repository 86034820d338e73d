import { asciiJson } from "../../../src/bytes/ascii.js";
import { crc32 } from "../../../src/bytes/crc32.js";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import {
  Block,
  CARTRIDGE_VERSION,
  type Label,
  MAGIC,
  type Script,
  Section,
  SectionKind,
} from "../../../src/cartridge/format.js";
import type { ButtonNeeds } from "../../../src/console/buttons.js";
import { idOf, shortName } from "../../../src/console/game-name.js";
import { type Phrase, say } from "../../../src/console/language.js";
import { API_VERSION } from "../../../src/index.js";
import { codeSection } from "./code-section.js";
import { cutIntoPieces } from "./cut.js";
import { freeNames, OF_A_CALL } from "./scopes.js";
import { parseBody, scriptBody } from "./script-body.js";

interface Named {
  /** See `isCartridgeName`. */
  readonly name: string;
  /** Of 1 to `MAX_TITLE_LENGTH` characters. */
  readonly title: Phrase;
}

export interface GameParts extends Named, ButtonNeeds {
  /** One flat module, whose only import is "quadcade". Its free name `$surroundings` is the `GameRuntime`. */
  readonly code: string;
  /** JSON text. */
  readonly sourceMap: string;
  readonly art: Uint8Array;
  readonly content?: Uint8Array;
  readonly preload?: boolean;
}

export interface ResourceParts extends Named {
  /** The name of the game whose content it replaces. */
  readonly game: string;
  readonly content: Uint8Array;
}

/** It never runs the code. The same parts give the same bytes. */
export function writeGameCartridge(parts: GameParts): Uint8Array {
  const { art, content, sourceMap, preload } = parts;
  const body = scriptBody(parts.code);
  const names = freeNames(parseBody(body)).filter((name) => !OF_A_CALL.includes(name));
  const script: Script = { body, names, sourceMap, preload };
  return checked(
    block([
      [SectionKind.Label, json({ ...labelOf(parts), pad: parts.pad, players: parts.players })],
      [SectionKind.Art, art],
      [SectionKind.Content, content],
      [SectionKind.Code, codeSection(cutIntoPieces(parts.code))],
    ]),
    block([[SectionKind.Script, json(script)]]),
  );
}

export function writeResourceCartridge(parts: ResourceParts): Uint8Array {
  return checked(
    block([
      [SectionKind.Label, json({ ...labelOf(parts), game: parts.game })],
      [SectionKind.Content, parts.content],
    ]),
  );
}

function labelOf({ name, title }: Named): Label {
  return {
    name: shortName(name),
    id: idOf(name),
    title: say(title, "en"),
    frenchTitle: typeof title === "string" ? undefined : title.fr,
  };
}

function json(value: Label | Script): Uint8Array {
  return Buffer.from(asciiJson(value));
}

export function block(sections: readonly [SectionKind, Uint8Array | undefined][]): Uint8Array {
  const parts = sections.map(([kind, payload]) => {
    if (!payload) return Buffer.alloc(0);
    const part = Buffer.alloc(
      Section.Payload + Math.ceil(payload.length / Section.Alignment) * Section.Alignment,
    );
    part.writeUInt32LE(kind, Section.Kind);
    part.writeUInt32LE(payload.length, Section.Length);
    part.set(payload, Section.Payload);
    return part;
  });
  const bytes = Buffer.concat([Buffer.alloc(Block.Sections), ...parts]);
  bytes.writeUInt32LE(MAGIC, Block.Magic);
  bytes.writeUInt32LE(bytes.length, Block.Length);
  bytes.writeUInt16LE(CARTRIDGE_VERSION, Block.Version);
  bytes.writeUInt16LE(API_VERSION, Block.ApiVersion);
  bytes.writeUInt32LE(crc32(bytes, Block.Length), Block.Checksum);
  return bytes;
}

/** Writes nothing that a board would refuse. */
function checked(...blocks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(Buffer.concat(blocks));
  openCartridge(bytes);
  return bytes;
}
