import { TargetLost, TargetRebooted, TargetRefused } from "../../link/line.js";
import type { Link } from "../../link/link.js";
import { longestMs, type Step } from "../format/steps.js";
import type { DataFolder } from "./data-folder.js";
import { Failure } from "./failure.js";
import type { FrameUpdates } from "./frame-updates.js";
import { explained, type TargetContents } from "./game-fault.js";
import { framePath, writeScreenshot } from "./picture-files.js";
import { placeIn, type Result } from "./result.js";
import type { ScenarioFile } from "./scenario-files.js";
import { StepPlayer, type StepPlayerOptions } from "./step-player.js";
import { Terminal } from "./terminal.js";

/** How much of a file's log a report keeps. */
const KEPT_LOG_LINES = 2000;

/** A file has had its real time. The target may be in mid-request, so it is opened anew. */
export class TimedOut extends TargetLost {}

export interface BatchOptions
  extends Pick<
    StepPlayerOptions,
    "wired" | "realtime" | "language" | "width" | "gamut" | "games" | "film" | "onState"
  > {
  readonly contents?: TargetContents;
  readonly data?: DataFolder;
  readonly updates?: FrameUpdates;
  readonly timeoutSeconds?: number;
  readonly terminal?: Terminal;
  /** Takes the log and the notes. */
  say?(text: string): void;
}

type Outcome = Omit<Result, "path">;

/** Runs files one after another over one link. */
export class Batch {
  readonly #player: StepPlayer;
  readonly #terminal: Terminal;
  readonly #say: (text: string) => void;
  #path = "";
  #line = 1;
  #log: string[] = [];
  #showProgress = () => {};

  constructor(
    private readonly link: Link,
    private readonly options: BatchOptions,
  ) {
    const { updates, contents, terminal = new Terminal() } = options;
    this.#terminal = terminal;
    this.#say = options.say ?? ((text) => terminal.say(text));
    this.#player = new StepPlayer(link, {
      ...options,
      onTime: () => this.#showProgress(),
      onScreenshot: (file, png) => writeScreenshot(file, png, this.#path, contents?.xsOnly),
      wantedFrame: updates && ((step, actual) => updates.wanted(this.#path, step, actual)),
    });
    link.onLog = (text) => this.#onLog(text);
  }

  async run({ path, steps }: ScenarioFile): Promise<Result> {
    const link = this.link;
    const { timeoutSeconds } = this.options;
    this.#path = path;
    this.#line = 1;
    this.#log = [];
    const startedAt = performance.now();
    const retriesBefore = link.retries;
    const timeUp = new TimedOut(`out of time: --timeout gives a file ${timeoutSeconds} s`);
    const timer = timeoutSeconds && setTimeout(() => link.abandon(timeUp), timeoutSeconds * 1000);
    try {
      const outcome = await this.#runWhole(steps).catch((error) => this.#judge(error));
      // A boot ROM's noise is no fault of the cable.
      const retries = link.lost instanceof TargetRebooted ? 0 : link.retries - retriesBefore;
      const figures = retries > 0 ? { ...outcome.figures, retries } : outcome.figures;
      const seconds = (performance.now() - startedAt) / 1000;
      return { ...outcome, path, seconds, figures, log: this.#log.slice(-KEPT_LOG_LINES) };
    } finally {
      clearTimeout(timer);
      this.#terminal.finish(this);
    }
  }

  async #runWhole(steps: readonly Step[]): Promise<Outcome> {
    const player = this.#player;
    const { data } = this.options;
    await player.begin();
    for (const step of data?.storeSteps() ?? []) await player.run(step);
    const outcome = await this.#runSteps(steps).catch((error) => this.#judge(error));
    if (this.link.lost) return outcome;
    if (outcome.status !== "error") await player.shoot();
    for (const warning of (await data?.saveChanges(this.link, player.history)) ?? [])
      this.#say(`${this.#path}: ${warning}`);
    return { ...outcome, figures: await player.figures() };
  }

  async #runSteps(steps: readonly Step[]): Promise<Outcome> {
    const player = this.#player;
    // A line weighs as much as a millisecond. An `until` counts in full once it has passed.
    const total = longestMs(steps) + steps.length;
    let done = 0;
    let stepStartMs = 0;
    this.#showProgress = () =>
      this.#terminal.progress(this, this.#path, (done + player.timeMs - stepStartMs) / total);
    for (const step of steps) {
      this.#line = step.line;
      stepStartMs = player.timeMs;
      this.#showProgress();
      await player.run(step);
      done += 1 + ("ms" in step ? step.ms : 0);
    }
    await player.finish();
    return { status: "passed" };
  }

  async #judge(thrown: unknown): Promise<Outcome> {
    const error = await explained(thrown, this.#player, this.options.contents);
    const message = `${placeIn(this.#path, this.#line)}: ${error.message}`;
    if (error instanceof Failure && error.png)
      return this.#savePicture(message, `${error.actual}`, error.png);
    const failed = error instanceof Failure || (error instanceof TargetRefused && error.reason === "wiring");
    return { status: failed ? "failed" : "error", message };
  }

  #savePicture(message: string, checksum: string, png: Uint8Array): Outcome {
    const picture = framePath(this.#path, this.#line, checksum);
    try {
      writeScreenshot(picture, png, this.#path);
      return { status: "failed", message: `${message}\n   the picture is in ${picture}`, picture };
    } catch (error) {
      return { status: "failed", message: `${message}\n   ${(error as Error).message}` };
    }
  }

  /** Each line gets the place, so that a game can't pass its log off as a result. */
  #onLog(text: string): void {
    for (const part of text.split("\n")) {
      const line = `${placeIn(this.#path, this.#line)}: log: ${part}`;
      this.#say(line);
      if (this.#log.push(line) > 2 * KEPT_LOG_LINES) this.#log.splice(0, KEPT_LOG_LINES);
    }
  }
}
