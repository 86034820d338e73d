import { Presets, SingleBar } from "cli-progress";

/** On a terminal, quicker work shows no bar. */
const DELAY_MS = 1000;
const STEPS = 100;

/** How far work has come, on standard error: a bar on a terminal, and a line each `logIntervalMs` in a log. */
export class ProgressBar {
  readonly #bar: SingleBar;
  readonly #delayMs: number;
  #showAt = 0;

  constructor(logIntervalMs = 2000) {
    const look = {
      format: "{bar} {percentage}% {label}",
      barsize: 24,
      linewrap: true,
      clearOnComplete: true,
    };
    this.#bar = new SingleBar(
      { ...look, noTTYOutput: true, notTTYSchedule: logIntervalMs },
      Presets.shades_classic,
    );
    this.#delayMs = process.stderr.isTTY ? DELAY_MS : logIntervalMs;
    this.stop();
  }

  /** `share` runs from 0 to 1. */
  update(share: number, label: string): void {
    if (this.#bar.isActive) this.#bar.update(share * STEPS, { label });
    else if (share < 1 && Date.now() > this.#showAt) this.#bar.start(STEPS, share * STEPS, { label });
  }

  /** It shows again only if more work is slow. */
  stop(): void {
    this.#bar.stop();
    this.#showAt = Date.now() + this.#delayMs;
  }
}
