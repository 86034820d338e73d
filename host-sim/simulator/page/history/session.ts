import { PLAIN_BUTTONS } from "../../../../src/console/buttons.js";
import type { Console } from "../../../../src/console/console.js";
import type { ListedGame } from "../../../../src/console/game.js";
import type { Store } from "../../../../src/console/host.js";
import { Scene } from "../../../../src/graphics/scene.js";
import { type Crash, GuardedMachine } from "./guarded-machine.js";
import { type Boot, cutAt, type Log, type LogEvent, type LogPosition, type Mark } from "./log.js";
import { SaveJournal } from "./save-journal.js";
import { type SavesLink, SessionStore } from "./session-store.js";

const MAX_ERASED = 10;
const MAX_PRINTED_LINES = 200;

export interface SessionOptions {
  /** The menu's games, once that many cartridges have been dropped. */
  readonly gamesWith: (dropped: number) => readonly ListedGame[];
  readonly log?: Log;
  readonly erased?: LogPosition[];
  /** The player's. Without them, the session has a store of its own. */
  readonly saves?: Store;
}

/** A console with a memory of its inputs. The core is deterministic, so any moment is reached by replaying. */
export class Session {
  readonly gamesWith: SessionOptions["gamesWith"];
  log: Log;
  /** Logs that play from an earlier moment has replaced, the latest last. */
  readonly erased: LogPosition[];
  timeMs = 0;
  /** The latest lines of the games' `console.log`, up to this moment. */
  printed: string[] = [];
  #machine!: GuardedMachine;
  /** How many of the log's entries the machine has had. */
  #applied = 0;
  readonly #scene = new Scene();
  readonly #journal: SaveJournal | undefined;
  readonly #link: SavesLink | undefined;

  constructor({ gamesWith, log = { entries: [], lengthMs: 0 }, erased = [], saves }: SessionOptions) {
    this.gamesWith = gamesWith;
    this.log = log;
    this.erased = erased;
    this.#journal = saves && new SaveJournal(saves);
    this.#link = saves && {
      read: (name) => saves.read(name),
      put: (name, record) => this.#journal?.change(this.mark, name, record),
      found: (name, record) => this.#addToBoot(name, record),
      changed: (name, record) =>
        this.#append(record === undefined ? { kind: "erase", name } : { kind: "store", name, record }),
    };
    this.#restart();
  }

  /** Whether the log goes on after this moment. Live play is then refused. */
  get rewound(): boolean {
    return this.timeMs < this.log.lengthMs;
  }

  get mark(): Mark {
    return { entries: this.#applied, timeMs: this.timeMs };
  }

  get games(): readonly ListedGame[] {
    return this.#machine.games;
  }

  /** The game in play, or the one that threw. */
  get gameName(): string {
    return this.#machine.gameName;
  }

  /** The bits of `BUTTONS` that the game in play has asked for. The menu takes fewer. */
  get buttons(): number {
    const { gameName } = this;
    return this.games.find(({ name }) => name === gameName)?.buttons ?? PLAIN_BUTTONS;
  }

  /** Those of `buttons` that what is on show takes. */
  get activeButtons(): number {
    return this.peek(({ buttons }) => buttons) ?? PLAIN_BUTTONS;
  }

  get resetOpensMenu(): boolean {
    return this.peek((console) => console.resetOpensMenu) === true;
  }

  /** Only a `boot` or a rewind ends it. */
  get crash(): Crash | undefined {
    return this.#machine.crash;
  }

  /** The note that sounds now. Only live play makes any. */
  get hz(): number {
    return this.#machine.hz;
  }

  /** Asks the console something, and changes nothing. Undefined after a crash. */
  peek<Answer>(ask: (console: Console) => Answer): Answer | undefined {
    return this.#reading(() => this.#machine.peek(ask));
  }

  /** As JSON data, as of a loadable game's last step. */
  state(): Record<string, unknown> {
    return this.peek((console) => JSON.parse(JSON.stringify(console.state()))) ?? { game: this.gameName };
  }

  draw(): Scene {
    this.#reading(() => this.#machine.draw());
    return this.#scene;
  }

  /** Live play. */
  apply(event: LogEvent): void {
    this.#live(() => this.#perform(event));
    this.#append(event);
  }

  /** Live play. */
  advance(ms: number): void {
    this.#live(() => this.#machine.advance(ms));
    this.log.lengthMs = this.timeMs += ms;
  }

  /** Live play: tells the console what another tab, or play that was since rewound, has done to the saves. */
  catchUpWithSaves(): void {
    if (this.#link && this.#machine.store.catchUp(this.#link)) this.apply({ kind: "reread" });
  }

  /** Replays to a moment of the log, inputs at that very moment included. It makes no sound and saves nothing. */
  seek(timeMs: number): void {
    const { entries, lengthMs } = this.log;
    const endMs = Math.max(0, Math.min(timeMs, lengthMs));
    if (endMs < this.timeMs) this.#restart();
    while (this.#applied < entries.length && entries[this.#applied][0] <= endMs) {
      const [ms, event] = entries[this.#applied++];
      this.#replayTo(ms);
      this.#perform(event);
    }
    this.#replayTo(endMs);
    this.#machine.hz = 0;
  }

  /** Ends the log at this moment, so that live play can go on from it. `swapErased` undoes that. */
  eraseFuture(): void {
    if (this.erased.push({ log: this.log, timeMs: this.timeMs }) > MAX_ERASED) this.erased.shift();
    this.log = cutAt(this.log, this.mark);
  }

  /** Brings back the log that was erased last. The present one joins the end of the queue, so nothing is lost. */
  swapErased(): void {
    const take = this.erased.pop();
    if (!take) return;
    this.erased.unshift({ log: this.log, timeMs: this.timeMs });
    this.#show(take);
  }

  /** Forgets all that came after `mark`, a moment ago, and what it saved. */
  takeBack(mark: Mark): void {
    this.#journal?.takeBack(mark);
    this.#show({ log: cutAt(this.log, mark), timeMs: mark.timeMs });
  }

  /** A second session at the start of the same log, which leaves this one and the saves alone. */
  fork(): Session {
    return new Session({ gamesWith: this.gamesWith, log: structuredClone(this.log) });
  }

  #show({ log, timeMs }: LogPosition): void {
    this.log = log;
    this.#restart();
    this.seek(timeMs);
  }

  #restart(): void {
    this.#applied = 0;
    this.timeMs = 0;
    this.printed = [];
    this.#journal?.forget();
    this.#perform({ kind: "boot", dropped: 0, saves: [] });
  }

  #perform(event: LogEvent): void {
    if (event.kind === "boot") {
      const print = (line: string) => {
        if (this.printed.push(line) > MAX_PRINTED_LINES) this.printed.shift();
      };
      const store = new SessionStore(event.saves.map(({ name, record }) => [name, record]));
      this.#machine = new GuardedMachine(this.gamesWith(event.dropped), store, this.#scene, print);
    } else {
      this.#machine.apply(event);
    }
  }

  #replayTo(ms: number): void {
    this.#machine.advance(ms - this.timeMs);
    this.timeMs = ms;
  }

  #live(step: () => void): void {
    if (this.rewound) throw new Error("Live play would erase the rest of the log.");
    this.#machine.store.live(this.#link, step);
  }

  /** A game may read a save as it draws, or as it gives its state. */
  #reading<Result>(read: () => Result): Result {
    return this.#machine.store.live(this.rewound ? undefined : this.#link, read);
  }

  /** The entry is replaced, not changed, since an erased log may share it. */
  #addToBoot(name: string, record: string | undefined): void {
    const { entries } = this.log;
    const at = entries.findLastIndex(([, { kind }]) => kind === "boot");
    if (at < 0) return;
    const [ms, boot] = entries[at] as [number, Boot];
    const saves = boot.saves.filter((save) => save.name !== name);
    if (record !== undefined) saves.push({ kind: "store", name, record });
    entries[at] = [ms, { ...boot, saves }];
  }

  #append(event: LogEvent): void {
    this.#applied = this.log.entries.push([this.timeMs, event]);
  }
}
