import type { Store } from "../../src/console/host.js";
import { isScopedName, MAX_SAVES_A_GAME } from "../../src/console/saves.js";
import { checkStorable } from "../../src/console/store-limits.js";
import { MAX_CARTRIDGES } from "./cartridge-store.js";
import type { Flash } from "./flash.js";
import { FlashLog } from "./flash-log.js";

/** The size of the `saves` partition. */
export const SAVE_SECTORS = 23;
/** Records that no user's game can take. The console and the built-in games have 13 names. */
export const CONSOLE_RECORDS = 16;

/** A board's saves: a `FlashLog`, shared out so that the console and each of a full board's games have room. */
export class FlashStore implements Store {
  readonly log: FlashLog;
  /** The latest write. A save is read several times before the next one, and each read from flash makes garbage. */
  #latestName: string | undefined;
  #latestRecord: string | undefined;

  /** Only reads. */
  constructor(flash: Flash) {
    this.log = new FlashLog(flash);
  }

  /** How many records all users' games may have together. */
  get gameCapacity(): number {
    return this.log.capacity - CONSOLE_RECORDS;
  }

  read(name: string): string | undefined {
    return name === this.#latestName ? this.#latestRecord : this.log.read(name);
  }

  write(name: string, record: string, owner = ""): void {
    checkStorable(name, record);
    const old = this.read(name);
    if (old === record) return;
    if (old === undefined && !this.hasRoomFor(name, owner)) throw new Error("The flash is full");
    this.log.write(name, record, owner);
    this.#latestName = name;
    this.#latestRecord = record;
  }

  remove(name: string): void {
    if (this.read(name) === undefined) return;
    this.log.remove(name);
    this.#latestName = undefined;
  }

  /** A game may gather more than its share over several plays, but only from room that no other is promised. */
  private hasRoomFor(name: string, owner: string): boolean {
    const { log, gameCapacity } = this;
    if (log.size >= log.capacity) return false;
    const unpromised = gameCapacity - (MAX_CARTRIDGES - 1) * MAX_SAVES_A_GAME;
    if (!isScopedName(name) || log.size < unpromised) return true;
    let allGames = 0;
    let thisGame = 0;
    for (let row = 0; row < log.size; row++) {
      const entry = log.entryAt(row);
      if (isScopedName(entry.name)) allGames++;
      if (entry.owner === owner) thisGame++;
    }
    return allGames < (thisGame < MAX_SAVES_A_GAME ? gameCapacity : unpromised);
  }
}
