import type { SerialPort } from "../../../../hardware/firmware/devices.js";
import type { Runner } from "../../../engines/xs/guest/runner.js";

const FIFO_BYTES = 128;

/** Like the ESP32's, it holds 128 bytes each way and throws when it is given more. */
export class EmulatedUart implements SerialPort {
  readonly #received = new Uint8Array(FIFO_BYTES);
  #receivedCount = 0;
  #room = FIFO_BYTES;

  constructor(private readonly runner: Runner) {}

  /** Sleeps until bytes come or, as an interrupt would have it, a full FIFO has emptied. False at the line's end. */
  sleep(ms: number): boolean {
    this.#receivedCount = this.runner.read(this.#received, this.#room === 0 ? 0 : ms);
    this.#room = FIFO_BYTES;
    return this.#receivedCount >= 0;
  }

  read(): Uint8Array | undefined {
    const count = this.#receivedCount;
    this.#receivedCount = 0;
    return count > 0 ? this.#received.subarray(0, count) : undefined;
  }

  room(): number {
    return this.#room;
  }

  write(bytes: Uint8Array): void {
    if (bytes.length > this.#room) throw new RangeError("the UART's FIFO is full");
    this.#room -= bytes.length;
    this.runner.write(bytes);
  }
}
