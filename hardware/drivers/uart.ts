import Serial from "embedded:io/serial";
import { BAUD_RATE } from "../../src/link/messages.js";
import type { SerialPort } from "../firmware/devices.js";

/** The port behind a development board's USB socket. */
const enum Uart0 {
  Port = 0,
  TransmitPin = 1,
  ReceivePin = 3,
}

/** The link's serial port. Nothing buffers but the chip's two 128-byte queues. */
export class Uart implements SerialPort {
  readonly #serial: Serial;
  /** Never more than the transmit queue has free: a longer write throws. */
  #room = 0;

  /** `ready` is called when there are bytes to read, or room to write. */
  constructor(ready: () => void) {
    this.#serial = new Serial({
      port: Uart0.Port,
      transmit: Uart0.TransmitPin,
      receive: Uart0.ReceivePin,
      baud: BAUD_RATE,
      onReadable: ready,
      // Called once at the start, and after each write as the queue runs low.
      onWritable: (free) => {
        this.#room = free;
        ready();
      },
    });
  }

  read(): Uint8Array | undefined {
    const buffer = this.#serial.read() as ArrayBuffer | undefined;
    return buffer && new Uint8Array(buffer);
  }

  room(): number {
    return this.#room;
  }

  write(bytes: Uint8Array): void {
    this.#serial.write(bytes);
    this.#room -= bytes.length;
  }
}
