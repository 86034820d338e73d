import { encodeFrame, FrameDecoder, FrameKind, PayloadBytes } from "../../src/link/frames.js";
import { type Line, TargetLost, TargetSilent } from "./line.js";
import { Repeater } from "./repeater.js";

export interface Answer {
  readonly kind: FrameKind;
  readonly payload: Uint8Array;
}

export interface Errand {
  readonly kind: FrameKind;
  readonly payload: Uint8Array;
  /** Errands of one sort take about as long as each other. */
  readonly sort: string;
  readonly silenceMs?: number;
}

/** With no sign of damage, a frame is sent again after twice its sort's usual time and this. */
const MARGIN_MS = 15;
/** The share of the newest answer's time in the usual one. */
const SMOOTHING = 1 / 8;
/** With fewer damaged frames, a silence may be a reboot's noise. */
const FAULTY_LINE_DAMAGE = 3;

export const CABLE_ADVICE = "Try a shorter or better USB cable, straight into the computer.";

/** Carries one frame at a time to a target, and brings back its answer, over a line that may lose either. */
export class Courier {
  /** The frames that were sent again because they, or their answers, came damaged. */
  retries = 0;
  /** Once set, every errand fails with it. */
  lost: TargetLost | undefined;
  #sequence = 0;
  #answered = false;
  /** Repeats may overflow a busy board's UART, which it then reports as damage. The cable is not to blame. */
  #crowded = false;
  #waiting:
    | { readonly repeater: Repeater; readonly welcome: boolean; settle(outcome: Answer | TargetLost): void }
    | undefined;
  readonly #usualMs = new Map<string, number>();
  readonly #line: Line;

  constructor(line: Line) {
    this.#line = line;
    const decoder = new FrameDecoder(
      PayloadBytes.ToHost,
      (kind, sequence, payload) => this.#onFrame(kind, sequence, payload),
      // Before the first answer, noise may be a boot ROM's or another firmware's.
      (kind) => (this.#answered || kind === FrameKind.Welcome) && this.#waiting?.repeater.hurry(),
    );
    line.listen(
      (bytes) => decoder.push(bytes),
      (message) => this.abandon(new TargetLost(message)),
    );
  }

  /** Fails the errand that is under way, and all later ones. */
  abandon(reason: TargetLost): void {
    this.lost ??= reason;
    this.#waiting?.settle(this.lost);
  }

  carry({ kind, payload, sort, silenceMs = this.#line.silenceMs }: Errand): Promise<Answer> {
    if (this.lost) return Promise.reject(this.lost);
    if (this.#waiting) throw new Error("await each request before the next");
    this.#sequence = (this.#sequence + 1) & 0xff;
    const frame = encodeFrame(kind, this.#sequence, payload);
    const usualMs = this.#usualMs.get(sort) ?? MARGIN_MS;
    return new Promise((resolve, reject) => {
      const repeater = new Repeater({
        firstPauseMs: this.#line.lossy ? 2 * usualMs + MARGIN_MS : undefined,
        silenceMs,
        send: () => this.#line.write(frame),
        giveUp: () => settle(this.#silence(silenceMs, repeater.damaged)),
      });
      const settle = (outcome: Answer | TargetLost) => {
        const { damaged, sendings, waitedMs } = repeater;
        repeater.stop();
        this.#waiting = undefined;
        this.retries += Math.min(damaged, sendings - 1);
        if (outcome instanceof TargetLost) return reject(outcome);
        if (damaged === 0) this.#usualMs.set(sort, usualMs + (waitedMs - usualMs) * SMOOTHING);
        this.#answered = true;
        this.#crowded = sendings > 1 && damaged === 0;
        resolve(outcome);
      };
      this.#waiting = { repeater, welcome: kind === FrameKind.Hello, settle };
      repeater.send();
    });
  }

  #onFrame(kind: FrameKind, sequence: number, payload: Uint8Array): void {
    const waiting = this.#waiting;
    if (kind === FrameKind.Damaged) {
      if (!this.#crowded) waiting?.repeater.hurry();
    } else if (kind >= FrameKind.FirstFromTarget && sequence === this.#sequence) {
      // Anything else is an echo, a repeated answer, or one meant for an earlier host.
      if (waiting?.welcome === (kind === FrameKind.Welcome))
        waiting.settle({ kind, payload: payload.slice() });
    }
  }

  #silence(silenceMs: number, damage: number): TargetLost {
    const { label, lossy } = this.#line;
    const time = `for ${silenceMs / 1000} s`;
    const suspicion = this.#line.suspicion?.();
    if (suspicion) return new TargetLost(`${label} was not heard ${time}. ${suspicion}`);
    if (damage >= FAULTY_LINE_DAMAGE) {
      return new TargetLost(
        `${label} answers, but its line damages the bytes: no frame came whole ${time}, after ${this.retries + damage} retries in all. ${CABLE_ADVICE}`,
      );
    }
    return new TargetSilent(
      lossy
        ? `${label} went silent: no answer ${time}`
        : `${label} hangs: no answer ${time}. A game is in an endless loop.`,
    );
  }
}
