import { asciiText } from "../../src/bytes/ascii.js";
import { kernels } from "../../src/bytes/kernels.js";
import { MAX_RECORD_LENGTH, type Store } from "../../src/console/host.js";
import { checkStorable } from "../../src/console/store-limits.js";
import { ERASED, type Flash, program, wholeWords } from "./flash.js";
import { decodeLabel, encodeLabel, LABEL_BYTES, type Label } from "./flash-store-label.js";

/** The text of a sector's label, with the layout's version. Its number counts the sectors ever opened. */
const SIGNATURE = "QUADCADE 1";
/** The number of an entry's label is the length of its record, or this. */
const REMOVED = 0xffff;

interface Extent {
  readonly offset: number;
  readonly length: number;
}

/**
 * A log of records that goes round the sectors, so that they wear alike; docs/saves.md draws it.
 * Two rules make it safe from power cuts. A label is written only after all that it stands for. And one sector
 * is always outside the log, so that the sector being erased holds nothing that counts.
 */
export class FlashStore implements Store {
  readonly #flash: Flash;
  /** Where each name's latest record lies. The records themselves stay in flash. */
  readonly #records = new Map<string, Extent>();
  /** The sectors in use, oldest first. */
  readonly #log: number[] = [];
  #sequence = 0;
  /** The offset of the next entry, and that of the end of its sector. */
  #next = 0;
  #end = 0;
  /** Another version's layout, of which nothing is read and nothing may be changed. */
  #foreign = false;
  /** The latest write. A save is read several times before the next one, and each read from flash makes garbage. */
  #latestName: string | undefined;
  #latestRecord: string | undefined;

  /** Only reads. */
  constructor(flash: Flash) {
    this.#flash = flash;
    const labelled: { sector: number; sequence: number }[] = [];
    for (let sector = 0; sector < flash.sectorCount; sector++) {
      const label = this.#labelAt(sector * flash.sectorBytes);
      if (label?.text === SIGNATURE) labelled.push({ sector, sequence: label.number });
      else if (label) this.#foreign = true;
    }
    if (this.#foreign) return;
    labelled.sort((one, other) => one.sequence - other.sequence);
    for (const { sector, sequence } of labelled.slice(1 - flash.sectorCount)) this.#replay(sector, sequence);
  }

  read(name: string): string | undefined {
    const extent = this.#records.get(name);
    if (extent && name === this.#latestName) return this.#latestRecord;
    return extent && asciiText(this.#bytesOf(extent));
  }

  write(name: string, record: string): void {
    checkStorable(name, record);
    if (this.read(name) === record) return;
    if (!this.#records.has(name) && this.#records.size >= this.#capacity)
      throw new Error("The flash is full");
    // Padded here, so that `program` need not copy it.
    const length = kernels.lengthOf(record);
    const words = new Uint8Array(wholeWords(length));
    kernels.writeAscii(words, record);
    this.#append(name, length, words);
    this.#latestName = name;
    this.#latestRecord = record;
  }

  remove(name: string): void {
    if (this.#records.has(name)) this.#append(name, REMOVED, new Uint8Array(0));
  }

  /** One record fewer than the log holds at their longest, so some sector always has room once it is renewed. */
  get #capacity(): number {
    const { sectorBytes, sectorCount } = this.#flash;
    return (sectorCount - 1) * Math.floor((sectorBytes - LABEL_BYTES) / entryBytes(MAX_RECORD_LENGTH)) - 1;
  }

  #append(name: string, number: number, record: Uint8Array): void {
    if (this.#foreign) throw new Error("The flash holds the saves of a newer version");
    for (let opened = 0; !this.#hasRoom(entryBytes(record.length)); opened++) {
      if (opened === this.#flash.sectorCount) throw new Error("The flash does not erase");
      this.#openSector();
    }
    this.#writeEntry(this.#next, name, number, record);
    this.#take(name, number);
  }

  /** What a power cut left half written is never written over. */
  #hasRoom(bytes: number): boolean {
    const cells = this.#flash.bytes;
    const end = this.#next + bytes;
    if (end > this.#end) return false;
    for (let at = this.#next; at < end; at++) if (cells[at] !== ERASED) return false;
    return true;
  }

  /** Adds the next free sector to the log. If it is the last, it takes over the oldest one's records and frees it. */
  #openSector(): void {
    const { sectorBytes, sectorCount } = this.#flash;
    let sector = this.#log.at(-1) ?? 0;
    while (this.#log.includes(sector)) sector = (sector + 1) % sectorCount;
    const retiring = this.#log.length === sectorCount - 1 ? this.#log[0] : undefined;

    // If this fails part way the new sector may count, and it would hide whatever the old one took later.
    this.#next = this.#end;
    // Even if it reads as blank: cells that a cut left half erased do too, and don't hold their charge.
    this.#flash.erase(sector);
    let offset = sector * sectorBytes + LABEL_BYTES;
    this.#records.forEach((extent, name) => {
      if (Math.floor((extent.offset - LABEL_BYTES) / sectorBytes) !== retiring) return;
      this.#writeEntry(offset, name, extent.length, this.#bytesOf(extent));
      offset += entryBytes(extent.length);
    });
    program(this.#flash, sector * sectorBytes, encodeLabel(SIGNATURE, this.#sequence + 1));

    if (retiring !== undefined) this.#log.shift();
    this.#replay(sector, this.#sequence + 1);
  }

  /** Makes a sector the newest of the log, and takes in its entries. */
  #replay(sector: number, sequence: number): void {
    this.#log.push(sector);
    this.#sequence = sequence;
    this.#next = sector * this.#flash.sectorBytes + LABEL_BYTES;
    this.#end = (sector + 1) * this.#flash.sectorBytes;
    while (this.#next + LABEL_BYTES <= this.#end) {
      const label = this.#labelAt(this.#next);
      if (!label) return;
      this.#take(label.text, label.number);
    }
  }

  /** Takes in the entry at `#next`, and steps over it. */
  #take(name: string, number: number): void {
    if (number === REMOVED) this.#records.delete(name);
    else this.#records.set(name, { offset: this.#next + LABEL_BYTES, length: number });
    this.#next += entryBytes(number === REMOVED ? 0 : number);
  }

  #writeEntry(offset: number, name: string, number: number, record: Uint8Array): void {
    if (record.length > 0) program(this.#flash, offset + LABEL_BYTES, record);
    program(this.#flash, offset, encodeLabel(name, number));
  }

  #labelAt(offset: number): Label | undefined {
    return decodeLabel(this.#flash.read(offset, LABEL_BYTES));
  }

  #bytesOf({ offset, length }: Extent): Uint8Array {
    return length > 0 ? this.#flash.read(offset, length) : new Uint8Array(0);
  }
}

function entryBytes(recordLength: number): number {
  return LABEL_BYTES + wholeWords(recordLength);
}
