import { longestMs } from "../scenario/steps.js";
import { type Link, TargetLost, TargetRefused } from "../targets/link.js";
import { UserError } from "../user-error.js";
import { DataFolder } from "./data-folder.js";
import { Failure } from "./failure.js";
import type { ScenarioFile } from "./files.js";
import { Progress, type Result } from "./report.js";
import { Runner, type RunnerOptions } from "./runner.js";

/** Runs files one after another on one target. Once that is lost, the rest are skipped. */
export class Batch {
  readonly #link: Link;
  readonly #runner: Runner;
  readonly #data: DataFolder | undefined;
  readonly #progress = new Progress();
  #showProgress = () => {};
  #lost = false;

  constructor(link: Link, options: RunnerOptions, dataFolder?: string) {
    this.#link = link;
    this.#data = dataFolder === undefined ? undefined : new DataFolder(dataFolder);
    this.#runner = new Runner(link, {
      ...options,
      onTime: () => this.#showProgress(),
      onState: (json) => {
        if (process.stdout.isTTY) this.#progress.hide();
        process.stdout.write(`${json}\n`);
      },
    });
  }

  async run({ path, steps }: ScenarioFile): Promise<Result> {
    if (this.#lost) return { path, status: "skipped" };
    if (steps.length === 0) console.error(`Note: ${path} holds no lines to run.`);
    const runner = this.#runner;
    const startedAt = performance.now();
    const seconds = () => (performance.now() - startedAt) / 1000;
    let line = 1;
    const outcomeOf = (error: unknown) => ({ path, ...this.#judge(error, `${path}:${line}`) });

    // A line weighs as much as a millisecond. An `until` counts in full once it has passed.
    const total = longestMs(steps) + steps.length;
    let done = 0;
    let stepStartMs = 0;
    this.#showProgress = () => this.#progress.update(path, done + runner.timeMs - stepStartMs, total);
    this.#progress.hide();

    let result: Result = { path, status: "passed" };
    try {
      await runner.begin();
      await this.#data?.lend(this.#link);
      try {
        for (const step of steps) {
          line = step.line;
          stepStartMs = runner.timeMs;
          this.#showProgress();
          await runner.run(step);
          done += 1 + ("ms" in step ? step.ms : 0);
        }
        await runner.finish();
      } catch (error) {
        result = outcomeOf(error);
      }
      if (this.#lost) return { ...result, seconds: seconds() };
      if (result.status !== "error") await runner.shoot();
      for (const warning of (await this.#data?.bringBack(this.#link)) ?? [])
        console.error(`${path}: ${warning}`);
      return { ...result, seconds: seconds(), figures: await runner.figures() };
    } catch (error) {
      return { ...outcomeOf(error), seconds: seconds() };
    } finally {
      this.#progress.hide();
    }
  }

  #judge(error: unknown, place: string): Pick<Result, "status" | "message"> {
    if (!(error instanceof Failure || error instanceof UserError)) throw error;
    if (error instanceof TargetLost) this.#lost = true;
    const failed = error instanceof Failure || (error instanceof TargetRefused && error.reason === "wiring");
    return { status: failed ? "failed" : "error", message: `${place}: ${error.message}` };
  }
}
