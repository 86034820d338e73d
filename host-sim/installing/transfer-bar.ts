import { SingleBar } from "cli-progress";

/** A quicker transfer shows no bar. */
const DELAY_MS = 1000;
const LOG_INTERVAL_MS = 2000;
const STEPS = 100;

/** How far a transfer has come, on standard error: a bar on a terminal, and a line now and then in a log. */
export class TransferBar {
  readonly #bar = new SingleBar({
    format: "{bar} {percentage}% {name}",
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_INTERVAL_MS,
    barsize: 24,
    linewrap: true,
  });
  readonly #showAt = Date.now() + DELAY_MS;

  /** `share` runs from 0 to 1. */
  update(share: number, name: string): void {
    if (this.#bar.isActive) this.#bar.update(share * STEPS, { name });
    else if (share < 1 && Date.now() > this.#showAt) this.#bar.start(STEPS, share * STEPS, { name });
  }

  stop(): void {
    this.#bar.stop();
  }
}
