import assert from "node:assert/strict";

/** The sizes of link-port.c's two buffers. */
const READ_BYTES = 256;
const SEND_BYTES = 128;

/** A UART at 115,200 baud; and one USB packet a millisecond, which is slow enough to fill the buffer. */
const PORTS = {
  uart: { receiveBytes: 1024, bytesPerMs: 11, pins: { esp32: [1, 3], esp32s3: [43, 44] } },
  usb: { receiveBytes: 4096, bytesPerMs: 64, pins: { esp32s3: [19, 20] } },
};

/** link-port.c over ESP-IDF's driver. */
export class FakePort {
  #port;
  #ready;
  #received = [];
  #unsent = [];

  constructor({ board, pins }) {
    this.#port = PORTS[board.link];
    this.natives = {
      quadcade_link_open: (ready, baudRate) => {
        assert.equal(baudRate, 115200);
        for (const pin of this.#port.pins[board.chip]) pins.claim(pin);
        this.#ready = ready;
      },
      quadcade_link_read: () =>
        this.#received.length > 0 ? Uint8Array.from(this.#received.splice(0, READ_BYTES)).buffer : undefined,
      quadcade_link_room: () => SEND_BYTES - this.#unsent.length,
      quadcade_link_write: (bytes) => assert.ok(this.#unsent.push(...bytes) <= SEND_BYTES, "no room"),
    };
  }

  /** Bytes past what the driver holds are lost. */
  receive(bytes) {
    this.#received.push(...bytes.subarray(0, this.#port.receiveBytes - this.#received.length));
  }

  /** Lets a millisecond pass, and gives the bytes that have left. */
  send() {
    if (this.#received.length > 0) this.#ready();
    return this.#unsent.splice(0, this.#port.bytesPerMs);
  }
}
