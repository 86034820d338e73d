import { encodeFrame, FrameDecoder, FrameKind, PayloadBytes } from "../../src/link/frames.js";
import { silent } from "./advice.js";
import { type Line, TargetLost } from "./line.js";
import { RetryTimer } from "./retry-timer.js";

export interface Answer {
  readonly kind: FrameKind;
  readonly payload: Uint8Array;
}

export interface OutgoingFrame {
  readonly kind: FrameKind;
  readonly payload: Uint8Array;
  /** Frames of one category take about as long as each other. */
  readonly category: string;
  readonly silenceMs?: number;
}

/** With no sign of damage, a frame is sent again after twice its category's usual time and this. */
const MARGIN_MS = 15;
/** The share of the newest answer's time in the usual one. */
const SMOOTHING = 1 / 8;

/** Carries one frame at a time to a target, and brings back its answer, over a line that may lose either. */
export class Transport {
  /** The frames that were sent again because they, or their answers, came damaged. */
  retries = 0;
  /** Once set, every frame fails with it. */
  lost: TargetLost | undefined;
  #sequence = 0;
  #answered = false;
  /** Repeats may overflow a busy board's UART, which it then reports as damage. The cable is not to blame. */
  #crowded = false;
  #waiting:
    | { readonly timer: RetryTimer; readonly welcome: boolean; settle(outcome: Answer | TargetLost): void }
    | undefined;
  readonly #usualMs = new Map<string, number>();

  constructor(private readonly line: Line) {
    const decoder = new FrameDecoder(
      PayloadBytes.ToHost,
      (kind, sequence, payload) => this.#onFrame(kind, sequence, payload),
      // Before the first answer, noise may be a boot ROM's or another firmware's.
      (kind) => (this.#answered || kind === FrameKind.Welcome) && this.#waiting?.timer.hurry(),
    );
    line.listen(
      (bytes) => decoder.push(bytes),
      (message) => this.abandon(new TargetLost(message)),
    );
  }

  /** Fails the frame that is under way, and all later ones. */
  abandon(reason: TargetLost): void {
    this.lost ??= reason;
    this.#waiting?.settle(this.lost);
  }

  send({ kind, payload, category, silenceMs = this.line.silenceMs }: OutgoingFrame): Promise<Answer> {
    if (this.lost) return Promise.reject(this.lost);
    if (this.#waiting) throw new Error("await each request before the next");
    this.#sequence = (this.#sequence + 1) & 0xff;
    const frame = encodeFrame(kind, this.#sequence, payload);
    const usualMs = this.#usualMs.get(category) ?? MARGIN_MS;
    return new Promise((resolve, reject) => {
      const timer = new RetryTimer({
        firstPauseMs: this.line.lossy ? 2 * usualMs + MARGIN_MS : undefined,
        silenceMs,
        send: () => this.line.write(frame),
        giveUp: () => settle(silent(this.line, silenceMs, timer.damaged, this.retries)),
      });
      const settle = (outcome: Answer | TargetLost) => {
        const { damaged, sendings, waitedMs } = timer;
        timer.stop();
        this.#waiting = undefined;
        this.retries += Math.min(damaged, sendings - 1);
        if (outcome instanceof TargetLost) return reject(outcome);
        if (damaged === 0) this.#usualMs.set(category, usualMs + (waitedMs - usualMs) * SMOOTHING);
        this.#answered = true;
        this.#crowded = sendings > 1 && damaged === 0;
        resolve(outcome);
      };
      this.#waiting = { timer, welcome: kind === FrameKind.Hello, settle };
      timer.send();
    });
  }

  #onFrame(kind: FrameKind, sequence: number, payload: Uint8Array): void {
    const waiting = this.#waiting;
    if (kind === FrameKind.Damaged) {
      if (!this.#crowded) waiting?.timer.hurry();
    } else if (kind >= FrameKind.FirstFromTarget && sequence === this.#sequence) {
      // Anything else is an echo, a repeated answer, or one meant for an earlier host.
      if (waiting?.welcome === (kind === FrameKind.Welcome))
        waiting.settle({ kind, payload: payload.slice() });
    }
  }
}
