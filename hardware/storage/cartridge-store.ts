import { asciiBytes, asciiJson, asciiText } from "../../src/bytes/ascii.js";
import { crc32 } from "../../src/bytes/crc32.js";
import { numberAt } from "../../src/bytes/little-endian.js";
import { type Flash, program, SECTOR_BYTES } from "./flash.js";

export const MAX_CARTRIDGES = 16;
export const MAX_CARTRIDGE_BYTES = 96 * 1024;

/** One slot is always spare, so that a replacement is whole before the old one goes. */
const SLOTS = MAX_CARTRIDGES + 1;
/** The size of the `cartridges` partition. Each slot starts with one for its label. */
export const CARTRIDGE_SECTORS = SLOTS * (1 + MAX_CARTRIDGE_BYTES / SECTOR_BYTES);

const LAYOUT_VERSION = 1;

/** A label's bytes: a CRC-32 of the rest, the length of its JSON, then that. Numbers have their lowest byte first. */
const enum Field {
  Length = 4,
  Json = 8,
}

interface SlotLabel {
  readonly version: number;
  /** Higher in each later install. */
  readonly sequence: number;
  readonly name: string;
  readonly length: number;
}

interface Slot extends SlotLabel {
  readonly index: number;
}

export interface StoredCartridge {
  readonly name: string;
  /** A view of the flash, good until that name is replaced or removed. */
  readonly bytes: Uint8Array;
}

/** A cartridge on its way into a free slot. Until `commit`, it counts for nothing, and may just be dropped. */
export interface Upload {
  readonly name: string;
  /** What has been written so far, in flash. */
  readonly bytes: Uint8Array;
  /** Every piece but the last is a whole number of words. */
  append(piece: Uint8Array): void;
  commit(): void;
}

/**
 * Named cartridges in equal slots, so each lies in one piece and no history can fragment the room.
 * Two rules make it safe from power cuts. A slot's label is written after its cartridge, and erased before it.
 * And of two labels with one name, the older never outlasts the newer. The labels are its only state.
 */
export class CartridgeStore {
  readonly #slotSectors: number;

  constructor(private readonly flash: Flash) {
    this.#slotSectors = Math.floor(flash.sectorCount / SLOTS);
  }

  /** The most that one cartridge may take. */
  get slotBytes(): number {
    return (this.#slotSectors - 1) * this.flash.sectorBytes;
  }

  /** In the order of their latest installs. */
  list(): StoredCartridge[] {
    return this.current().map(({ name, index, length }) => ({ name, bytes: this.contents(index, length) }));
  }

  /** Starts to add a cartridge, or to replace the one of that name. Nothing else may change until it is over. */
  begin(name: string, length: number): Upload {
    const current = this.current();
    if (length > this.slotBytes) throw new RangeError("It is larger than a board's room for one cartridge.");
    if (current.length >= MAX_CARTRIDGES && !current.some((slot) => slot.name === name))
      throw new RangeError(`The board is full: it holds ${MAX_CARTRIDGES} cartridges.`);

    // Going on from the latest spreads the wear of many replacements over all the free slots.
    const latest = current.at(-1);
    let index = latest?.index ?? 0;
    while (current.some((slot) => slot.index === index)) index = (index + 1) % SLOTS;
    const sequence = (latest?.sequence ?? 0) + 1;
    // Even if it reads as blank: cells that a cut left half erased do too, and don't hold their charge.
    this.eraseLabel(index);

    const store = this;
    let written = 0;
    return {
      name,
      get bytes() {
        return store.contents(index, written);
      },
      append(piece) {
        if (written + piece.length > length) throw new RangeError("The cartridge is longer than was said.");
        store.append(index, written, piece);
        written += piece.length;
      },
      commit() {
        if (written < length) throw new RangeError("The cartridge is shorter than was said.");
        store.writeLabel(index, { version: LAYOUT_VERSION, sequence, name, length });
        store.eraseLabels(name, sequence);
      },
    };
  }

  remove(name: string): void {
    this.eraseLabels(name, Number.POSITIVE_INFINITY);
  }

  /** Oldest first. */
  private labelled(): Slot[] {
    const slots: Slot[] = [];
    for (let index = 0; index < SLOTS; index++) {
      const label = this.labelOf(index);
      if (label?.version === LAYOUT_VERSION) slots.push({ ...label, index });
    }
    return slots.sort((one, other) => one.sequence - other.sequence);
  }

  /** Without those that a power cut left behind their replacements. */
  private current(): Slot[] {
    const slots = this.labelled();
    return slots.filter(
      ({ name }, at) => !slots.some((later, laterAt) => laterAt > at && later.name === name),
    );
  }

  private eraseLabels(name: string, belowSequence: number): void {
    for (const slot of this.labelled())
      if (slot.name === name && slot.sequence < belowSequence) this.eraseLabel(slot.index);
  }

  private eraseLabel(index: number): void {
    this.flash.erase(index * this.#slotSectors);
    if (this.labelOf(index)) throw new Error("The flash does not erase");
  }

  private append(index: number, at: number, piece: Uint8Array): void {
    const { sectorBytes } = this.flash;
    const start = this.startOf(index) + sectorBytes + at;
    // A sector is erased when the first byte reaches it, so no request holds the board for long.
    for (let sector = Math.ceil(start / sectorBytes); sector * sectorBytes < start + piece.length; sector++)
      this.flash.erase(sector);
    program(this.flash, start, piece);
  }

  private writeLabel(index: number, label: SlotLabel): void {
    const json = asciiBytes(asciiJson(label));
    const bytes = new Uint8Array(Field.Json + json.length);
    const view = new DataView(bytes.buffer);
    view.setUint32(Field.Length, json.length, true);
    bytes.set(json, Field.Json);
    view.setUint32(0, crc32(bytes, Field.Length), true);
    program(this.flash, this.startOf(index), bytes);
  }

  /** Undefined for a blank sector, and for one that a power cut left half written or half erased. */
  private labelOf(index: number): SlotLabel | undefined {
    const { bytes, sectorBytes } = this.flash;
    const start = this.startOf(index);
    const end = start + Field.Json + numberAt(bytes, start + Field.Length, 4);
    if (end > start + sectorBytes || numberAt(bytes, start, 4) !== crc32(bytes, start + Field.Length, end))
      return undefined;
    return JSON.parse(asciiText(bytes.subarray(start + Field.Json, end)));
  }

  private contents(index: number, length: number): Uint8Array {
    const start = this.startOf(index) + this.flash.sectorBytes;
    return this.flash.bytes.subarray(start, start + length);
  }

  private startOf(index: number): number {
    return index * this.#slotSectors * this.flash.sectorBytes;
  }
}
