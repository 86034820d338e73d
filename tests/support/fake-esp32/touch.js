import assert from "node:assert/strict";

/** A touch panel under the board's own kind of driver. Its `fingers` are in screen pixels. */
export class FakeTouch {
  fingers = [];
  /** Which of the Core2's three rings is held. */
  ring;
  /** How far the next readings of a resistive panel stray. */
  noise = [];
  #board;
  #pins;

  constructor(board, pins) {
    this.#board = board;
    this.#pins = pins;
  }

  /** An XPT2046 whose panel lies on its side, mirrored and a little askew, as the driver must not mind. */
  get natives() {
    return {
      quadcade_xpt2046_open: () => {
        for (const pin of Object.values(this.#board.touch.pins)) this.#pins.claim(pin);
      },
      quadcade_xpt2046_convert: (command) => {
        assert.equal(command & 0x8c, 0x80, "a start bit, twelve bits, and differential");
        const [finger] = this.fingers;
        const channel = (command >> 4) & 7;
        if (channel === 3) return finger ? 600 : 0;
        if (channel === 4) return finger ? 3000 : 4095;
        assert.ok(channel === 1 || channel === 5, "no such channel");
        const reading = channel === 5 ? 3800 - finger.y * 7.3 + finger.x * 0.1 : 220 + finger.x * 5.6;
        return Math.round(reading) + (this.noise.shift() ?? 0);
      },
    };
  }

  /** The Moddable Two's driver, which reports in portrait. */
  get OlderDriver() {
    const touch = this;
    return class {
      read([point]) {
        const [finger] = touch.fingers;
        Object.assign(
          point,
          finger ? { state: 2, x: 239 - (finger.y >> 1), y: finger.x >> 1 } : { state: 0 },
        );
      }
    };
  }
}
