import { Transport } from "esptool-js";
import type { UsbPort } from "../installing/ports.js";
import type { Port } from "../link/ports/port.js";
import { UserError } from "../user-error.js";

interface WebSignals {
  readonly dataTerminalReady?: boolean;
  readonly requestToSend?: boolean;
}

/** An open port, dressed as the part of Web Serial that esptool-js uses. Closing it leaves the port open. */
class WebSerialPort {
  readable: ReadableStream<Uint8Array> | undefined;
  readonly writable: WritableStream<Uint8Array>;
  #incoming: ReadableStreamDefaultController<Uint8Array> | undefined;
  #signals = { dtr: false, rts: false };

  constructor(
    private readonly port: Port,
    private readonly usb: UsbPort | undefined,
  ) {
    this.writable = new WritableStream({ write: (bytes) => port.write(bytes) });
    port.onData((bytes) => this.#incoming?.enqueue(bytes));
  }

  /** By these, esptool-js knows an S3's own USB port, which has another way into the boot loader. */
  getInfo() {
    return { usbVendorId: this.usb?.vendorId, usbProductId: this.usb?.productId };
  }

  async open({ baudRate }: { baudRate: number }): Promise<void> {
    await this.setBaudRate(baudRate);
    this.readable = new ReadableStream({
      start: (incoming) => {
        this.#incoming = incoming;
      },
      cancel: () => this.close(),
    });
  }

  async close(): Promise<void> {
    this.readable = this.#incoming = undefined;
  }

  async setBaudRate(baudRate: number): Promise<void> {
    await this.port.setBaudRate(baudRate);
  }

  /** A line that is not named stays as it is. */
  async setSignals({ dataTerminalReady, requestToSend }: WebSignals): Promise<void> {
    this.#signals = { dtr: dataTerminalReady ?? this.#signals.dtr, rts: requestToSend ?? this.#signals.rts };
    await this.port.setSignals(this.#signals);
  }
}

/** esptool-js's way to a chip, over a local or a remote port. */
export class PortTransport extends Transport {
  /** Set once the port has gone. esptool-js words the errors that follow in its own ways. */
  lost: UserError | undefined;

  constructor(port: Port, usb?: UsbPort) {
    super(new WebSerialPort(port, usb));
    port.onLost((how) => {
      this.lost = new UserError(`The board on ${port.path} ${how}.`);
    });
  }

  override async write(bytes: Uint8Array): Promise<void> {
    if (this.lost) throw this.lost;
    await super.write(bytes);
  }

  /** It would print some lines even with tracing off. */
  override trace(): void {}
}
