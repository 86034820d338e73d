import { BAUD_RATE } from "../../src/link/messages.js";
import type { SerialPort } from "../firmware/devices.js";

/** The link's port: see link-port.c. The board's manifest links uart.c under it, or usb-serial.c. */
export class LinkPort implements SerialPort {
  /** `ready` is called from the event loop while there are bytes to read. */
  constructor(ready: () => void) {
    this.#open(ready);
  }

  read(): Uint8Array | undefined {
    const buffer = this.#read();
    return buffer && new Uint8Array(buffer);
  }

  room(): number {
    return native<number>("quadcade_link_room").call(this);
  }

  write(bytes: Uint8Array): void {
    native("quadcade_link_write").call(this, bytes);
  }

  #open(ready: () => void): void {
    native("quadcade_link_open").call(this, ready, BAUD_RATE);
  }

  #read(): ArrayBuffer | undefined {
    return native<ArrayBuffer | undefined>("quadcade_link_read").call(this);
  }
}
