import { ProgressBar } from "../../installing/progress-bar.js";
import { sum } from "../../sum.js";
import { visible, visibleLines } from "../../wording.js";

const LOG_INTERVAL_MS = 10_000;

/** All that a run prints, around a bar on standard error that shows how far long work has come. */
export class Terminal {
  readonly #bar = new ProgressBar(LOG_INTERVAL_MS);
  /** How far each target has come with its file, from 0 to 1. */
  readonly #shares = new Map<unknown, number>();

  /** The bar shows the mean of all the workers' shares. */
  progress(worker: unknown, label: string, share: number): void {
    const shares = this.#shares;
    if (shares.size === 0) this.#bar.stop();
    shares.set(worker, share);
    const mean = sum([...shares.values()]) / shares.size;
    this.#bar.update(mean, shares.size > 1 ? `on ${shares.size} targets` : visible(label));
  }

  finish(worker: unknown): void {
    this.#shares.delete(worker);
    this.#bar.stop();
  }

  /** On standard error. Whatever a file, a game or a board put into `text` stays text. */
  say(text: string): void {
    this.#bar.stop();
    console.error(visibleLines(text));
  }

  /** On standard output. JSON leaves some characters raw that a terminal would obey. */
  printState(json: string): void {
    if (process.stdout.isTTY) this.#bar.stop();
    process.stdout.write(
      `${json.replace(/[\x7f-\x9f]/g, (raw) => `\\u00${raw.charCodeAt(0).toString(16)}`)}\n`,
    );
  }
}
