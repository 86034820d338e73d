// Stands in for the SDK's ESP32 modules, so that hardware/main.ts runs on Node. Each fake takes only the options
// that the real one's C reads in Moddable SDK 8.2.3, and throws where that throws.
import assert from "node:assert/strict";
import { buildSync } from "esbuild";
import { packagePath } from "#host-sim/paths.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";

const FIFO_BYTES = 128;
/** At 115200 baud. */
const BYTES_A_MS = 11;
const LOW_WATER_BYTES = 10;
const BLOCK_BYTES = 4096;
const FIRST_INPUT_ONLY_PIN = 34;

const [{ text: firmware }] = buildSync({
  entryPoints: [packagePath("dist/hardware/main.js")],
  bundle: true,
  packages: "external",
  format: "cjs",
  write: false,
}).outputFiles;

function takeOnly(options, ...names) {
  for (const name of Object.keys(options)) assert.ok(names.includes(name), `no such option: ${name}`);
}

export class FakeEsp32 {
  ticks = 0;
  /** By number: the pins in use. */
  pins = new Map();
  /** The frequencies sounded, with 0 for silence. */
  tones = [];
  /** How long ESP-IDF has waited for the speaker's last change of duty, which takes up to a wave. */
  stalledMs = 0;
  #timer;
  #serial;
  #received = [];
  #unsent = [];
  #wantsRoom = true;
  #grounded = new Set();

  constructor(
    board,
    { campaign, flash = new Uint8Array(8 * BLOCK_BYTES).fill(0xff), seed = 1, debug = false },
  ) {
    this.board = board;
    this.flash = flash;
    const natives = {
      quadcade_seed: () => seed,
      quadcade_free_bytes: () => 123456,
      quadcade_debugger_owns_uart: () => debug,
      quadcade_display_open: (poco) => {
        this.picture = new FrameBuffer(poco.pixelsOut.width);
      },
      quadcade_display_show: (scene) => this.picture.show(scene),
      ...this.#ledc(),
    };
    const modules = this.#modules(board, campaign);
    const module = {};
    const require = (name) => ({
      __esModule: true,
      default: modules[name] ?? assert.fail(`no module ${name}`),
    });
    const source = firmware.replaceAll(/__toESM\((require\(".*?"\)), 1\)/g, "$1");
    new Function("module", "require", "Native", "native", source)(
      module,
      require,
      () => class {},
      (name) => natives[name],
    );
    module.exports.default();
  }

  /** Joins a pin to ground, or lets it go. */
  ground(pin, grounded) {
    if (grounded === this.#grounded.has(pin)) return;
    this.#grounded[grounded ? "add" : "delete"](pin);
    const { edge, onReadable } = this.pins.get(pin);
    if (edge & (grounded ? 2 : 1)) onReadable();
  }

  /** Bytes past what the receive queue holds are lost. */
  receive(bytes) {
    this.#received.push(...bytes.subarray(0, FIFO_BYTES - this.#received.length));
    this.#serial.onReadable(this.#received.length);
  }

  /** Lets time pass, and gives the bytes that left the serial port. */
  run(ms) {
    const sent = [];
    for (let passed = 0; passed < ms; passed++) {
      this.ticks = (this.ticks + 1) | 0;
      sent.push(...this.#unsent.splice(0, BYTES_A_MS));
      if (this.#serial && this.#wantsRoom && this.#unsent.length < LOW_WATER_BYTES) {
        this.#wantsRoom = false;
        this.#serial.onWritable(FIFO_BYTES - this.#unsent.length);
      }
      const timer = this.#timer;
      if (--timer.leftMs > 0) continue;
      timer.leftMs = timer.repeatMs;
      timer.callback(timer);
      assert.ok(timer.repeatMs > 0, "the timer was freed");
    }
    return Uint8Array.from(sent);
  }

  #claim(pin, use) {
    assert.ok(Number.isInteger(pin) && !this.pins.has(pin), `pin ${pin} is in use`);
    this.pins.set(pin, use);
  }

  #modules(board, campaign) {
    const chip = this;
    return {
      "mc/config": {
        board,
        Screen: class {
          constructor({ width }) {
            this.width = width;
          }
        },
      },
      "commodetto/Poco": class {
        constructor(pixelsOut, options) {
          takeOnly(options, "pixels", "displayListLength");
          assert.ok(options.pixels >= 2 * pixelsOut.width, "Poco needs two rows to send in the background");
          this.pixelsOut = pixelsOut;
        }
      },
      Resource: class extends ArrayBuffer {
        constructor(name) {
          assert.equal(name, "campaign.bin");
          super(campaign.length);
          new Uint8Array(this).set(campaign);
        }
      },
      time: {
        get ticks() {
          return chip.ticks;
        },
      },
      timer: {
        repeat(callback, ms) {
          chip.#timer = { callback, leftMs: ms, repeatMs: ms };
          return chip.#timer;
        },
        schedule: (timer, leftMs, repeatMs = 0) => Object.assign(timer, { leftMs, repeatMs }),
      },
      "embedded:io/digital": this.#digital(),
      "embedded:io/serial": this.#uart(),
      "embedded:storage/flash": { open: (options) => this.#partition(options) },
    };
  }

  #digital() {
    const chip = this;
    return class Digital {
      static Input = 0;
      static InputPullUp = 1;
      static OutputOpenDrain = 9;
      static Rising = 1;
      static Falling = 2;

      constructor(options) {
        takeOnly(options, "pin", "mode", "edge", "onReadable", "initialValue");
        const { pin, mode, initialValue = 0 } = options;
        const pulledUp =
          mode === Digital.InputPullUp
            ? pin < FIRST_INPUT_ONLY_PIN
            : chip.board.externalPullUps.includes(pin);
        assert.ok(mode === Digital.OutputOpenDrain || pulledUp, `pin ${pin} floats`);
        chip.#claim(pin, options);
        this.options = options;
        if (mode === Digital.OutputOpenDrain) this.write(initialValue);
      }

      read() {
        assert.notEqual(this.options.mode, Digital.OutputOpenDrain, "can't read output");
        return chip.#grounded.has(this.options.pin) ? 0 : 1;
      }

      /** Every jumper is fitted. */
      write(level) {
        const [name] = Object.entries(chip.board.jumpers).find(([, pin]) => pin === this.options.pin);
        chip.ground(chip.board.buttons[name], level === 0);
      }
    };
  }

  #uart() {
    const chip = this;
    return class {
      constructor(options) {
        takeOnly(options, "port", "transmit", "receive", "baud", "onReadable", "onWritable");
        assert.deepEqual([options.port, options.transmit, options.receive, options.baud], [0, 1, 3, 115200]);
        for (const pin of [options.transmit, options.receive]) chip.#claim(pin, options);
        chip.#serial = options;
      }

      read() {
        return chip.#received.length > 0 ? Uint8Array.from(chip.#received.splice(0)).buffer : undefined;
      }

      write(bytes) {
        assert.ok(chip.#unsent.length + bytes.length <= FIFO_BYTES, "output full");
        chip.#unsent.push(...bytes);
        chip.#wantsRoom = true;
      }
    };
  }

  #ledc() {
    let hz;
    let sounding = false;
    let dutyDueAt = 0;
    return {
      quadcade_speaker_open: (pin) => this.#claim(pin, {}),
      quadcade_speaker_tune: (to) => {
        const divider = 80e6 / (to * 2 ** 10);
        assert.ok(divider >= 1 && divider < 1024, "the timer cannot divide its clock so");
        hz = to;
        if (sounding) this.tones.push(hz);
      },
      quadcade_speaker_start: () => {
        this.stalledMs += Math.max(dutyDueAt - this.ticks, 0);
        dutyDueAt = this.ticks + 1000 / hz;
        sounding = true;
        this.tones.push(hz);
      },
      quadcade_speaker_stop: () => {
        sounding = false;
        this.tones.push(0);
      },
    };
  }

  #partition(options) {
    assert.deepEqual(options, { path: "saves" });
    const { flash } = this;
    const range = (offset, length) => {
      assert.ok(offset >= 0 && offset + length <= flash.length, "outside the partition");
      return flash.subarray(offset, offset + length);
    };
    return {
      status: () => ({ size: flash.length, blockLength: BLOCK_BYTES, blocks: flash.length / BLOCK_BYTES }),
      eraseBlock: (block) => range(block * BLOCK_BYTES, BLOCK_BYTES).fill(0xff),
      read: (length, offset) => range(offset, length).slice().buffer,
      write(bytes, offset) {
        const cells = range(offset, bytes.length);
        cells.set(cells.map((cell, at) => cell & bytes[at]));
      },
    };
  }
}
