// Stands in for the SDK's ESP32 modules, so that hardware/main.ts runs on Node. Each fake takes only the options
// that the real one's C reads in Moddable SDK 8.2.3, and throws where that throws.

import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { boardManifest } from "#host-sim/engines/sdk/board-manifest.js";
import { packagePath } from "#host-sim/paths.js";
import { crc32 } from "#src/bytes/crc32.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { resourceWith } from "./built-in-games.js";
import { FakeM5Bus } from "./fake-esp32/m5-bus.js";
import { takeOnly } from "./fake-esp32/options.js";
import { FakePins } from "./fake-esp32/pins.js";
import { FakePort } from "./fake-esp32/ports.js";
import { FakeTouch } from "./fake-esp32/touch.js";

const BLOCK_BYTES = 4096;

const bundles = new Map();

/** A compiled module with all that it imports of ours, as a function of what XS would give it. */
function bundleOf(path) {
  if (!bundles.has(path)) {
    const [{ text }] = buildSync({
      entryPoints: [packagePath("dist/manifests", `${path}.js`)],
      bundle: true,
      packages: "external",
      format: "cjs",
      write: false,
    }).outputFiles;
    const source = text.replaceAll(/__toESM\((require\(".*?"\)), 1\)/g, "$1");
    const run = new Function("globalThis", "module", "require", "Native", "native", "device", source);
    // The loader changes the built-ins of its global object, which must not be the tests' own.
    bundles.set(path, run.bind(undefined, runInNewContext("globalThis")));
  }
  return bundles.get(path);
}

const erased = (blocks) => new Uint8Array(blocks * BLOCK_BYTES).fill(0xff);

export class FakeEsp32 {
  ticks = 0;
  /** The frequencies sounded, with 0 for silence. */
  tones = [];
  /** What the speaker's C was last given to play by itself. */
  tune;
  /** The commands that the panel was sent after its start-up list. */
  panelCommands = [];
  #timers = [];
  #posted = new Set();
  #port;

  /** `flash` is the saves' partition. `pulledUp` lists pins that a part on the board pulls up. */
  constructor(board, { campaign, flash = erased(8), seed = 1, debug = false, pulledUp = [], m5 }) {
    this.board = board;
    this.flash = flash;
    this.pins = new FakePins(this, pulledUp);
    this.touch = new FakeTouch(board, this.pins);
    this.m5 = new FakeM5Bus(this, m5);
    this.#port = new FakePort(this);
    const partitions = { saves: flash, cartridges: erased(0x1a9) };
    const retained = new ArrayBuffer(256);
    const natives = {
      quadcade_seed: () => seed,
      quadcade_free_bytes: () => 123456,
      quadcade_debugger_owns_uart: () => debug,
      quadcade_retained_memory: () => retained,
      quadcade_restart: () => assert.fail("the firmware restarted the chip"),
      quadcade_feed_watchdog() {},
      quadcade_loader_tidy() {},
      quadcade_loader_crc32: crc32,
      quadcade_map_partition: (name) => partitions[name].buffer,
      quadcade_display_open: (poco) => {
        this.picture = new FrameBuffer(poco.pixelsOut.width);
      },
      quadcade_display_show: (scene) => this.picture.show(scene),
      ...this.#speaker(),
      ...this.pins.natives,
      ...this.touch.natives,
      ...this.#port.natives,
    };

    const manifest = JSON.parse(boardManifest(board));
    const modules = this.#modules(campaign, partitions);
    const load = (path) => {
      const module = {};
      const require = (name) => ({
        __esModule: true,
        default: modules[name] ?? load(manifest.modules[name] ?? assert.fail(`no module ${name}`)),
      });
      const native = (name) => natives[name] ?? (() => assert.fail(`no C function ${name}`));
      bundleOf(path)(module, require, () => class {}, native, this.m5.device);
      return module.exports.default;
    };
    const { touch, screen, ...config } = manifest.config;
    const OlderDriver = board.sdkTarget === "moddable_two" ? this.touch.OlderDriver : undefined;
    const Touch = touch ? load(manifest.modules[touch]) : OlderDriver;
    modules["mc/config"] = { ...config, Screen: this.#screenDriver(), ...(Touch && { Touch }) };
    load("../hardware/main")();
  }

  /** Queues a call for the event loop, as an interrupt does. One that is waiting already is not queued again. */
  post(callback) {
    this.#posted.add(callback);
  }

  receive(bytes) {
    this.#port.receive(bytes);
  }

  /** Lets time pass, and gives the bytes that left the serial port. */
  run(ms) {
    const sent = [];
    for (let passed = 0; passed < ms; passed++) {
      for (const callback of this.#posted) if (this.#posted.delete(callback)) callback();
      this.ticks = (this.ticks + 1) | 0;
      sent.push(...this.#port.send());
      for (const timer of this.#timers) {
        if (--timer.leftMs > 0) continue;
        timer.leftMs = timer.repeatMs;
        timer.callback(timer);
        assert.ok(timer.repeatMs > 0, "the timer was freed");
      }
    }
    return Uint8Array.from(sent);
  }

  #screenDriver() {
    const chip = this;
    const { display, sdkTarget } = this.board;
    const portrait = sdkTarget !== undefined && !sdkTarget.startsWith("m5stack");
    return class {
      rotation = 0;

      constructor() {
        for (const pin of Object.values(display.pins ?? {}).flat())
          if (pin !== undefined) chip.pins.claim(pin);
      }

      get width() {
        return portrait === (this.rotation % 180 === 0) ? 240 : display.width;
      }

      command(code) {
        chip.panelCommands.push(code);
      }
    };
  }

  #modules(campaign, partitions) {
    const chip = this;
    return {
      "commodetto/Poco": class {
        constructor(pixelsOut, options) {
          takeOnly(options, "pixels", "displayListLength");
          assert.ok(pixelsOut.width >= 320, "the display must be 320x240 or 640x480");
          assert.ok(options.pixels >= 2 * pixelsOut.width, "Poco needs two rows to send in the background");
          this.pixelsOut = pixelsOut;
        }
      },
      Resource: class extends ArrayBuffer {
        constructor(name) {
          assert.equal(name, "cartridges.bin");
          const bytes = resourceWith(campaign);
          super(bytes.length);
          new Uint8Array(this).set(bytes);
        }
      },
      time: {
        get ticks() {
          return chip.ticks;
        },
      },
      timer: {
        repeat(callback, ms) {
          chip.#timers.push({ callback, leftMs: ms, repeatMs: ms });
          return chip.#timers.at(-1);
        },
        schedule: (timer, leftMs, repeatMs = 0) => Object.assign(timer, { leftMs, repeatMs }),
        delay: (ms) => {
          this.ticks += ms;
        },
      },
      "embedded:io/analog": this.pins.Analog,
      "embedded:io/digital": this.pins.Digital,
      "embedded:storage/flash": { open: ({ path }) => partitionOver(partitions[path]) },
    };
  }

  #speaker() {
    return {
      quadcade_speaker_open: (pin) => this.board.amplifier || this.pins.claim(pin),
      quadcade_speaker_tone: (hz) => this.tones.push(hz),
      quadcade_speaker_tune: (notes, fromMs, loops) => {
        this.tune = notes === "" ? undefined : { notes, fromMs, loops };
      },
    };
  }
}

function partitionOver(flash) {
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
