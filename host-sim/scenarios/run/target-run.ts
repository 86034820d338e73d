import { CABLE_ADVICE } from "../../link/advice.js";
import type { Link } from "../../link/link.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { isSerialPort } from "../../targets/open-target.js";
import { userMessage } from "../../user-error.js";
import { counted } from "../../wording.js";
import { Batch, type BatchOptions, TimedOut } from "./batch.js";
import type { Job } from "./jobs.js";
import { prepareTarget } from "./prepare-target.js";
import type { Column } from "./report.js";
import type { Setup } from "./setup.js";
import type { Terminal } from "./terminal.js";

export interface TargetRunOptions extends BatchOptions {
  readonly keepGoing?: boolean;
  readonly terminal: Terminal;
}

/** The target as it was opened for some games, or why it could not be. */
type Opened = { readonly games: readonly PackedGame[] } & (
  | { readonly link: Link; readonly batch: Batch }
  | { readonly link?: undefined; readonly fault: string }
);

/** Takes one target through all the files. It is opened anew for other games, and after a file that it did not survive. */
export class TargetRun {
  #opened: Opened | undefined;

  constructor(
    private readonly column: Column,
    private readonly setup: Setup,
    private readonly options: TargetRunOptions,
  ) {}

  async run(jobs: readonly Job[]): Promise<void> {
    try {
      for (const job of jobs) await this.#runJob(job);
    } finally {
      await this.#close();
    }
  }

  async #close(): Promise<void> {
    const link = this.#opened?.link;
    this.#opened = undefined;
    if (link && link.retries > 0 && !link.lost) {
      this.column.note(
        `the line to ${link.line.label} damaged some frames, which took ${counted(link.retries, "retry", "retries")}. The results hold. ${link.line.suspicion?.() ?? CABLE_ADVICE}`,
      );
    }
    await link?.close();
  }

  /** For a signal, which leaves no time to wait. A board goes back to normal play by itself. */
  cut(): void {
    void this.#opened?.link?.line.close();
  }

  async #runJob(job: Job): Promise<void> {
    const { path, faults, games } = job;
    const column = this.column;
    if (faults.length > 0) return column.add({ path, status: "error", message: faults.join("\n") }, true);
    const last = this.#opened;
    const lost = last?.link?.lost;
    const carryOn = this.options.keepGoing || lost instanceof TimedOut;
    if (lost && !carryOn) return column.add({ path, status: "skipped" });
    const reopen = !last || lost || (last.games !== games && (last.link || carryOn));
    const opened = reopen ? await this.#open(games) : last;
    if (opened.link) column.add(await opened.batch.run(job));
    else column.add({ path, status: "error", message: opened.fault }, !reopen);
  }

  async #open(games: readonly PackedGame[]): Promise<Opened> {
    await this.#close();
    const column = this.column;
    const { terminal } = this.options;
    const { resource, width, gamut, options } = this.setup;
    try {
      const link = await prepareTarget(column.target, this.setup, games, {
        note: (text) => column.note(text),
        onInstall: (sent, total, name) => terminal.progress(this, `installing ${name}`, sent / total),
      });
      column.identity = { name: link.hello.name, build: link.hello.build };
      const onBoard = isSerialPort(column.target);
      const batch = new Batch(link, {
        ...this.options,
        wired: onBoard && options.wired,
        realtime: onBoard && options.realtime,
        width,
        gamut,
        games,
        contents: { resource, games, xsOnly: options.xsOnly },
        say: column.say,
      });
      this.#opened = { games, link, batch };
    } catch (error) {
      this.#opened = { games, fault: userMessage(error) };
    }
    terminal.finish(this);
    return this.#opened;
  }
}
