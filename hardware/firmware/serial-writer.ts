import type { SerialPort } from "./devices.js";

/** Feeds an answer to a serial port, as fast as the port has room. */
export class SerialWriter {
  #bytes: Uint8Array | undefined;
  #sent = 0;

  constructor(private readonly serial: SerialPort | undefined) {}

  /** A newer answer replaces an older one, which the host no longer waits for. */
  queue(bytes: Uint8Array): void {
    if (bytes === this.#bytes) return;
    this.#bytes = bytes;
    this.#sent = 0;
  }

  /** Returns whether some is left. */
  transmit(): boolean {
    const bytes = this.#bytes;
    const serial = this.serial;
    if (!bytes || !serial) return false;
    const end = Math.min(this.#sent + serial.room(), bytes.length);
    if (end > this.#sent) serial.write(bytes.subarray(this.#sent, end));
    this.#sent = end;
    if (end === bytes.length) this.#bytes = undefined;
    return end < bytes.length;
  }
}
