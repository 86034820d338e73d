import { asciiText } from "../../src/bytes/ascii.js";
import { kernels } from "../../src/bytes/kernels.js";
import { MAX_RECORD_LENGTH } from "../../src/console/host.js";
import { type Flash, isErased, program, wholeWords } from "./flash.js";
import { encodeLabel, LABEL_BYTES, LabelReader } from "./flash-store-label.js";
import { RecordIndex } from "./record-index.js";

/** The text of a sector's label, with the layout's version. */
const SIGNATURE = "QUADCADE 2";
/** Version 1 had no owners, and this many sectors, of which the oldest was out of the log once all had a label. */
const SIGNATURE_1 = "QUADCADE 1";
const SECTORS_1 = 8;

/** The number of a sector's label: a count of the sectors ever opened and, above it, 1 + the sector that it freed. */
const enum SectorNumber {
  SequenceMask = 0xff_ffff,
  FreedShift = 24,
}

/** The number of an entry's label: the length of its record and, above it, that of the owner which follows. */
const enum EntryNumber {
  LengthMask = 0xffff,
  OwnerShift = 16,
  Removal = 0xffff,
}

/** A game's full name fits. */
const MAX_OWNER_LENGTH = 40;

export interface LogEntry {
  readonly name: string;
  /** Empty if it was written with none, as all were in version 1. */
  readonly owner: string;
  readonly length: number;
}

/**
 * A log of named records that goes round the sectors; docs/formats.md draws it.
 * Two rules make it safe from power cuts. A label is written only after all that it stands for. And one sector
 * is always outside the log, so that the sector being erased holds nothing that counts.
 */
export class FlashLog {
  /** One record fewer than the log holds at their longest, so some sector always has room once it is renewed. */
  readonly capacity: number;
  /** A later version's layout, of which nothing is read and nothing may be changed. */
  readonly isNewer: boolean;
  readonly #labels: LabelReader;
  readonly #index: RecordIndex;
  /** The sectors in use, oldest first. */
  readonly #sectors: number[] = [];
  /** A bit for each sector in which an entry removes a name. */
  #withRemoval = 0;
  /** A sector that has left the log but still has its label, or −1. Only the newest label says that it is out. */
  #freed = -1;
  #sequence = 0;
  /** The offset of the next entry, and that of the end of its sector. */
  #next = 0;
  #end = 0;

  /** Only reads. The flash has at most 32 sectors. */
  constructor(private readonly flash: Flash) {
    const { sectorBytes, sectorCount } = flash;
    const longest = LABEL_BYTES + MAX_RECORD_LENGTH + MAX_OWNER_LENGTH;
    const labels = new LabelReader(flash.bytes);
    this.capacity = (sectorCount - 1) * Math.floor((sectorBytes - LABEL_BYTES) / longest) - 1;
    this.#labels = labels;
    this.#index = new RecordIndex(labels, this.capacity);

    const found: { sector: number; number: number; text: string }[] = [];
    for (let sector = 0; sector < sectorCount; sector++) {
      const copy = labels.copyAt(sector * sectorBytes);
      if (copy >= 0) found.push({ sector, number: labels.number(copy), text: labels.text(copy) });
    }
    this.isNewer = found.some(({ text }) => text !== SIGNATURE && text !== SIGNATURE_1);
    found.sort((one, other) => sequenceOf(one.number) - sequenceOf(other.number));
    const newest = found.at(-1);
    if (!newest || this.isNewer) return;

    if (newest.text === SIGNATURE) this.#freed = (newest.number >>> SectorNumber.FreedShift) - 1;
    else if (found.length === SECTORS_1) this.#freed = found[0].sector;
    this.#sequence = sequenceOf(newest.number);
    for (const { sector } of found) if (sector !== this.#freed) this.replay(sector);
    // Version 1's firmware would misread an owner. It leaves alone a store that has a sector of version 2.
    if (newest.text === SIGNATURE_1) this.#next = this.#end;
  }

  /** How many names it holds. */
  get size(): number {
    return this.#index.size;
  }

  read(name: string): string | undefined {
    const offset = this.#index.find(name);
    if (offset < 0) return undefined;
    const number = this.#labels.number(this.#labels.copyAt(offset));
    return this.textAt(offset + LABEL_BYTES, number & EntryNumber.LengthMask);
  }

  /** `row` is below `size`. The rows have no order. */
  entryAt(row: number): LogEntry {
    const copy = this.#index.copyOf(row);
    const number = this.#labels.number(copy);
    const length = number & EntryNumber.LengthMask;
    const owner = this.textAt(
      this.#index.offsets[row] + LABEL_BYTES + length,
      number >>> EntryNumber.OwnerShift,
    );
    return { name: this.#labels.text(copy), owner, length };
  }

  /** The caller sees to it that a new name is within `capacity`. */
  write(name: string, record: string, owner: string): void {
    const ownerLength = kernels.lengthOf(owner);
    if (ownerLength > MAX_OWNER_LENGTH) throw new RangeError("The owner's name is too long");
    const number = kernels.lengthOf(record) | (ownerLength << EntryNumber.OwnerShift);
    // Padded here, so that `program` need not copy it.
    const words = new Uint8Array(entryBytes(number) - LABEL_BYTES);
    kernels.writeAscii(words, ownerLength > 0 ? record + owner : record);
    this.append(encodeLabel(name, number), words);
  }

  remove(name: string): void {
    this.append(encodeLabel(name, EntryNumber.Removal), new Uint8Array(0));
  }

  private append(label: Uint8Array, words: Uint8Array): void {
    if (this.isNewer) throw new Error("The flash holds the saves of a newer version");
    const bytes = LABEL_BYTES + words.length;
    for (let opened = 0; !this.hasRoom(bytes); opened++) {
      if (opened === this.flash.sectorCount) throw new Error("The flash does not erase");
      this.openSector(bytes);
    }
    if (words.length > 0) program(this.flash, this.#next + LABEL_BYTES, words);
    program(this.flash, this.#next, label);
    this.takeEntry();
  }

  /** What a power cut left half written is never written over. */
  private hasRoom(bytes: number): boolean {
    const end = this.#next + bytes;
    return end <= this.#end && isErased(this.flash.bytes, this.#next, end);
  }

  /** Adds a free sector to the log. If it is the last, it takes over another one's records and frees that. */
  private openSector(wantedBytes: number): void {
    const flash = this.flash;
    const { sectorBytes, sectorCount } = flash;
    const sectors = this.#sectors;
    let sector = this.#freed >= 0 ? this.#freed : (sectors.at(-1) ?? 0);
    while (sectors.includes(sector)) sector = (sector + 1) % sectorCount;
    const freed = sectors.length === sectorCount - 1 ? this.sectorToFree(wantedBytes) : -1;

    // If this fails part way the new sector may count, and it would hide whatever the old one took later.
    this.#next = this.#end;
    // Even if it reads as blank: cells that a cut left half erased do too, and don't hold their charge.
    flash.erase(sector);
    this.copyRecords(freed, sector * sectorBytes + LABEL_BYTES);
    const number = (this.#sequence + 1) | ((freed + 1) << SectorNumber.FreedShift);
    program(flash, sector * sectorBytes, encodeLabel(SIGNATURE, number));

    this.#sequence++;
    this.#freed = freed;
    if (freed >= 0) sectors.splice(sectors.indexOf(freed), 1);
    this.replay(sector);
  }

  /**
   * The oldest sector whose records leave room for `wantedBytes`, so that a write takes one erase however full the
   * log is. One with a removal must wait until it is the oldest, or the removed record could return.
   */
  private sectorToFree(wantedBytes: number): number {
    const { sectorBytes, sectorCount } = this.flash;
    const index = this.#index;
    const usedBytes = new Uint16Array(sectorCount);
    for (let row = 0; row < index.size; row++)
      usedBytes[this.sectorOf(index.offsets[row])] += entryBytes(this.#labels.number(index.copyOf(row)));
    const serves = (sector: number, age: number) =>
      LABEL_BYTES + usedBytes[sector] + wantedBytes <= sectorBytes &&
      (age === 0 || !(this.#withRemoval & (1 << sector)));
    return this.#sectors.find(serves) ?? this.#sectors[0];
  }

  private copyRecords(sector: number, start: number): void {
    const flash = this.flash;
    const index = this.#index;
    for (let row = 0, to = start; row < index.size; row++) {
      const from = index.offsets[row];
      if (this.sectorOf(from) !== sector) continue;
      const copy = index.copyOf(row);
      const number = this.#labels.number(copy);
      const length = entryBytes(number) - LABEL_BYTES;
      // By way of RAM, since flash cannot be read while it is written.
      const words = flash.bytes.slice(from + LABEL_BYTES, from + LABEL_BYTES + length);
      if (length > 0) program(flash, to + LABEL_BYTES, words);
      // Afresh, which repairs a damaged copy.
      program(flash, to, encodeLabel(this.#labels.text(copy), number));
      to += LABEL_BYTES + length;
    }
  }

  /** Makes a sector the newest of the log, and takes in its entries. */
  private replay(sector: number): void {
    this.#sectors.push(sector);
    this.#withRemoval &= ~(1 << sector);
    this.#next = sector * this.flash.sectorBytes + LABEL_BYTES;
    this.#end = (sector + 1) * this.flash.sectorBytes;
    while (this.#next + LABEL_BYTES <= this.#end && this.takeEntry());
  }

  /** Takes in the entry at `#next`, and steps over it. False if there is none. */
  private takeEntry(): boolean {
    const offset = this.#next;
    const copy = this.#labels.copyAt(offset);
    if (copy < 0) return false;
    const number = this.#labels.number(copy);
    const isRemoval = number === EntryNumber.Removal;
    if (isRemoval) this.#withRemoval |= 1 << this.sectorOf(offset);
    this.#index.update(offset, copy, isRemoval);
    this.#next += isRemoval ? LABEL_BYTES : entryBytes(number);
    return true;
  }

  private sectorOf(offset: number): number {
    return Math.floor(offset / this.flash.sectorBytes);
  }

  private textAt(offset: number, length: number): string {
    return asciiText(this.flash.bytes.subarray(offset, offset + length));
  }
}

function sequenceOf(number: number): number {
  return number & SectorNumber.SequenceMask;
}

function entryBytes(number: number): number {
  return LABEL_BYTES + wholeWords((number & EntryNumber.LengthMask) + (number >>> EntryNumber.OwnerShift));
}
