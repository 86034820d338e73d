import type { Services } from "../../console/game.js";
import { fieldsOf, isWhole, type RecordKind, type Saves } from "../../console/saves.js";
import { type Campaign, LIMITS } from "./campaign.js";

export const SLOT_COUNT = 8;

/** How far a game has come. Levels and waves count from 1. */
export interface Progress {
  readonly level: number;
  /** The best wave reached in that level. */
  readonly wave: number;
  /** Whether the last level has been won. */
  readonly won: boolean;
}

export interface Save extends Progress {
  /** The campaign's name. */
  readonly campaign: string;
  readonly fingerprint: number;
  /** The latest save has the highest. There is no clock to ask. */
  readonly order: number;
}

export type SaveStatus = "ready" | "damaged" | "newer" | "campaign-absent" | "campaign-changed";

/** A slot that is in use. */
export interface SaveSlot {
  /** Counts from 1. */
  readonly slot: number;
  readonly status: SaveStatus;
  readonly save: Save | undefined;
}

export const NEW_GAME: Progress = Object.freeze({ level: 1, wave: 1, won: false });

/** By slot, less one. */
const RECORDS: readonly RecordKind<Save>[] = Object.freeze(
  Array.from({ length: SLOT_COUNT }, (_, index) =>
    Object.freeze({ name: `td-save-${index + 1}`, version: 1, parse }),
  ),
);

export function slotRecord(slot: number): RecordKind<Save> {
  return RECORDS[slot - 1];
}

function parse(data: unknown): Save | undefined {
  const { campaign, fingerprint, level, wave, won, order } = fieldsOf(data);
  const sound =
    typeof campaign === "string" &&
    campaign.length <= LIMITS.nameLength &&
    isWhole(fingerprint, 0, 0xffffffff) &&
    isWhole(level, 1, LIMITS.levels) &&
    isWhole(wave, 1, LIMITS.waves) &&
    typeof won === "boolean" &&
    isWhole(order, 0, Number.MAX_SAFE_INTEGER);
  return sound ? { campaign, fingerprint, level, wave, won, order } : undefined;
}

/** The greater, the further. */
function rank({ level, wave, won }: Progress): number {
  return (level + Number(won) * LIMITS.levels) * LIMITS.waves + wave;
}

function soundSaves(saves: Saves): Save[] {
  // Asking for the status first keeps a damaged save from raising a notice outside the list that shows it.
  const sound = RECORDS.filter((record) => saves.status(record) === "sound");
  return sound.map((record) => saves.read(record)).filter((save) => save !== undefined);
}

export function describeProgress({ level, wave, won }: Progress): string {
  return won ? "Campaign won" : `Level ${level}, wave ${wave}`;
}

export function bestResult(saves: Saves): string | undefined {
  const best = soundSaves(saves).sort((one, other) => rank(other) - rank(one))[0];
  return best && describeProgress(best);
}

/** The eight saves, as one campaign sees them. Each call reads the store, which another simulator tab may share. */
export class SaveSlots {
  readonly #saves: Saves;
  readonly #notify: Services["notify"];
  readonly #campaign: Campaign;
  #order = 0;

  constructor({ saves, notify }: Services, campaign: Campaign) {
    this.#saves = saves;
    this.#notify = notify;
    this.#campaign = campaign;
  }

  list(): SaveSlot[] {
    const used: SaveSlot[] = [];
    for (let slot = 1; slot <= SLOT_COUNT; slot++) {
      const found = this.#read(slot);
      if (found) used.push(found);
    }
    return used;
  }

  freeSlot(): number | undefined {
    for (let slot = 1; slot <= SLOT_COUNT; slot++) if (!this.#read(slot)) return slot;
    return undefined;
  }

  /** Whatever is recorded from now on is later than the saves that there are. It spares reading them all at each wave. */
  begin(): void {
    this.#order = soundSaves(this.#saves).reduce((latest, save) => Math.max(latest, save.order), 0);
  }

  /**
   * Writes `progress` if it is further than the slot holds, and returns the slot for next time. That is another
   * one if something else has taken this one since.
   */
  record(slot: number, progress: Progress): number {
    const stored = this.#read(slot);
    const ours = stored?.status === "ready" ? stored.save : undefined;
    if (ours && rank(ours) >= rank(progress)) return slot;
    const target = stored && !ours ? this.freeSlot() : slot;
    if (target === undefined) {
      this.#notify("Not saved: all the save slots are taken");
      return slot;
    }

    const { name, fingerprint } = this.#campaign;
    const order = ++this.#order;
    this.#saves.write(slotRecord(target), { campaign: name, fingerprint, ...progress, order });
    return target;
  }

  remove(slot: number): void {
    this.#saves.remove(slotRecord(slot));
  }

  #read(slot: number): SaveSlot | undefined {
    const record = slotRecord(slot);
    const save = this.#saves.read(record);
    if (!save) {
      const status = this.#saves.status(record);
      return status === "absent"
        ? undefined
        : { slot, status: status === "newer" ? status : "damaged", save };
    }

    const campaign = this.#campaign;
    if (save.fingerprint === campaign.fingerprint && save.level <= campaign.levelCount) {
      return { slot, status: "ready", save };
    }
    return { slot, status: save.campaign === campaign.name ? "campaign-changed" : "campaign-absent", save };
  }
}
