import {
  fieldsOf,
  isWhole,
  type Language,
  phrase,
  type RecordKind,
  type Saves,
  type Services,
  translate,
} from "../../../index.js";
import { Campaign, LIMITS } from "../campaign/campaign.js";
import { WORDS, type Words } from "../text/words.js";

const SLOT_COUNT = 8;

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
  /** Tells this game from others. Chance belongs to the fight, so it is the milliseconds that its player took to choose. */
  readonly mark?: number;
  /** See `Campaign.trailTo`. The first release wrote none. */
  readonly trail?: number;
  /** It was begun beside a save of another version of its campaign, as happens while that is being edited. */
  readonly draft?: boolean;
  /** In a recording: whether it was `exact`. It is then ready whatever the campaign has become. */
  readonly pinned?: boolean;
}

export type SaveStatus = "ready" | "damaged" | "newer" | "campaign-absent" | "campaign-changed";

/** A slot that is in use. */
export interface SaveSlot {
  /** Counts from 1. */
  readonly slot: number;
  readonly status: SaveStatus;
  readonly save?: Save;
  /** This very version of the campaign wrote it. */
  readonly exact?: boolean;
}

/** By slot, less one. */
const RECORDS: readonly RecordKind<Save>[] = Object.freeze(
  Array.from({ length: SLOT_COUNT }, (_, index) =>
    Object.freeze({ name: `td-save-${index + 1}`, version: 1, parse }),
  ),
);

const NOT_SAVED = phrase(WORDS, (words) => words.notSaved);

function parse(data: unknown): Save | undefined {
  const { campaign, fingerprint, level, wave, won, order } = fieldsOf(data);
  const valid =
    typeof campaign === "string" &&
    campaign.length <= LIMITS.nameLength &&
    isWhole(fingerprint, 0, 0xffffffff) &&
    isWhole(level, 1, LIMITS.levels) &&
    isWhole(wave, 1, LIMITS.waves) &&
    typeof won === "boolean" &&
    isWhole(order, 0, Number.MAX_SAFE_INTEGER);
  return valid ? (data as Save) : undefined;
}

/** The greater, the further. */
function rank({ level, wave, won }: Progress): number {
  return (level + Number(won) * LIMITS.levels) * LIMITS.waves + wave;
}

export function describeProgress({ level, wave, won }: Progress, words: Words): string {
  return won ? words.campaignWon : words.progress(level, wave);
}

/** Both a record's status and its save, for one look at the store. It raises no notice of a damaged one. */
function open(saves: Saves, { name, version }: RecordKind<Save>) {
  let save: Save | undefined;
  const keep = (data: unknown) => {
    save = parse(data);
    return save;
  };
  return { status: saves.status({ name, version, parse: keep }), save };
}

export function bestResult(saves: Saves, language: Language): string | undefined {
  const valid = RECORDS.flatMap((record) => open(saves, record).save ?? []);
  const best = valid.reduce((one, other) => (rank(other) > rank(one) ? other : one), valid[0]);
  return best && describeProgress(best, translate(WORDS, language));
}

export function pinSave(name: string, data: unknown, content: Uint8Array): unknown {
  const save = RECORDS.find((record) => record.name === name)?.parse(data, 1);
  const standing = save && slotOf(0, save, new Campaign(content));
  return standing?.status === "ready" ? { ...save, pinned: standing.exact } : data;
}

function slotOf(slot: number, save: Save, campaign: Campaign): SaveSlot {
  const hasLevel = save.level <= campaign.levelCount;
  const exact = hasLevel && (save.pinned ?? save.fingerprint === campaign.fingerprint) === true;
  if (!exact && save.campaign !== campaign.name && save.campaign !== campaign.plainName)
    return { slot, status: "campaign-absent", save };
  // An edit to the level reached, or to a later one, takes nothing from the levels that were won.
  const stands =
    hasLevel && (exact || save.pinned === false || save.trail === campaign.trailTo(save.level - 1));
  return { slot, status: stands ? "ready" : "campaign-changed", save, exact };
}

/** The eight saves, as one campaign sees them. Each call reads the store, which another simulator tab may share. */
export class SaveSlots {
  /** Of the game in play. It has no slot while this is 0. */
  #slot = 0;
  #draft = false;
  #order = 0;
  #mark: number | undefined;
  /** The furthest that the slot is known to have held for this game. */
  #kept: Progress | undefined;

  constructor(
    private readonly services: Services,
    private readonly campaign: Campaign,
  ) {}

  list(): SaveSlot[] {
    return RECORDS.flatMap((_, index) => this.read(index + 1) ?? []);
  }

  /**
   * Starts recording a saved game, or else a new one. False if that needs a slot, and an edit is not the reason.
   * `used` is a fresh `list`, of which a frame affords one.
   */
  begin(saved: SaveSlot | undefined, mark: number, used: readonly SaveSlot[]): boolean {
    const edited = used.some((other) => this.isOtherVersion(other));
    const level = saved?.save?.level ?? 1;
    this.#order = used.reduce((latest, { save }) => Math.max(latest, save?.order ?? 0), 0);
    this.#draft = saved?.exact ? saved.save?.draft === true : edited;
    this.#mark = saved?.exact ? saved.save?.mark : mark;
    this.#kept = saved?.exact ? saved.save : undefined;
    // Only a draft is ever written by another version than its own.
    this.#slot = saved?.exact || saved?.save?.draft ? saved.slot : this.slotFor(level, used);
    if (this.#slot === 0 && !edited) return false;
    this.record({ level, wave: 1, won: false }, used);
    return true;
  }

  /** Writes `progress` if it is further than the slot holds. It moves on if something else has taken the slot. */
  record(progress: Progress, used?: readonly SaveSlot[]): void {
    const stored = this.#slot === 0 ? undefined : this.readOwn();
    const isOwn = this.isOwn(stored);
    if (isOwn && rank(stored?.save as Save) >= rank(progress)) return;
    if (this.#slot === 0 || (stored && !isOwn && !this.isOutdone(stored, progress.level)))
      this.#slot = this.slotFor(progress.level, used ?? this.list());
    const { name: campaign, fingerprint } = this.campaign;
    const { level, wave, won } = this.#kept && rank(this.#kept) > rank(progress) ? this.#kept : progress;
    const trail = this.campaign.trailTo(level - 1);
    const draft = this.#draft || undefined;
    const order = ++this.#order;
    const save = { campaign, fingerprint, level, wave, won, order, mark: this.#mark, trail, draft };
    if (this.#slot === 0) this.services.notify(NOT_SAVED);
    else if (this.services.saves.write(RECORDS[this.#slot - 1], save)) this.#kept = save;
  }

  /** Another tab has changed the saves. If it has put another game in this one's slot, this one moves at once. */
  reread(): void {
    if (this.#kept && this.#slot !== 0 && this.read(this.#slot)) this.record(this.#kept);
  }

  remove(slot: number): void {
    this.services.saves.remove(RECORDS[slot - 1]);
  }

  /** That of an earlier draft which is no further, a free one, that of a draft with nothing to lose, or 0. */
  private slotFor(level: number, used: readonly SaveSlot[]): number {
    const outdone = used.find((saved) => this.isOutdone(saved, level));
    const free = RECORDS.findIndex((_, index) => !used.some(({ slot }) => slot === index + 1)) + 1;
    if (outdone || free) return outdone?.slot ?? free;
    const isMatched = (draft: Save) =>
      draft.level === 1 ||
      used.some(
        ({ save }) => save !== draft && save?.campaign === draft.campaign && save.level >= draft.level,
      );
    const spare = used.find(({ save, exact }) => save?.draft && !exact && isMatched(save));
    if (spare) this.remove(spare.slot);
    return spare?.slot ?? 0;
  }

  /** Two tabs may both go on with one game, which then never goes backwards. */
  private isOwn(stored: SaveSlot | undefined): boolean {
    const save = stored?.exact ? stored.save : undefined;
    return save !== undefined && save.mark === this.#mark && rank(save) >= rank(this.#kept ?? save);
  }

  private isOutdone(saved: SaveSlot, level: number): boolean {
    const { save } = saved;
    return save?.draft === true && !save.won && save.level <= level && this.isOtherVersion(saved);
  }

  private isOtherVersion({ exact, save, status }: SaveSlot): boolean {
    return save !== undefined && !exact && status !== "campaign-absent";
  }

  /** The slot nearly always holds a valid save, and reading just that makes less garbage at each wave. */
  private readOwn(): SaveSlot | undefined {
    const save = this.services.saves.read(RECORDS[this.#slot - 1]);
    return save ? slotOf(this.#slot, save, this.campaign) : this.read(this.#slot);
  }

  private read(slot: number): SaveSlot | undefined {
    const { saves } = this.services;
    const { status, save } = open(saves, RECORDS[slot - 1]);
    if (save) return slotOf(slot, save, this.campaign);
    // Reading it raises the notice.
    if (status === "damaged") saves.read(RECORDS[slot - 1]);
    return status === "absent" ? undefined : { slot, status: status === "newer" ? status : "damaged" };
  }
}
