import { RETAINED_BYTES } from "#hardware/firmware/devices.js";
import { CAUSES } from "#hardware/firmware/failure.js";
import { Firmware } from "#hardware/firmware/firmware.js";
import { nodeEngine } from "#host-sim/engines/node-engine.js";
import { EmulatedPin } from "#host-sim/targets/virtual/guest/emulated-pin.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { BUTTONS } from "#src/console/buttons.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { GAMES } from "#src/games/list.js";
import { glyphOf, hasGlyph } from "#src/graphics/font.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Field, Kind } from "#src/graphics/scene-format.js";
import { FrameKind } from "#src/link/frames.js";
import { RESOURCE } from "../../support/built-in-games.js";
import { TestConsole } from "../../support/console.js";
import { RawHost } from "../../support/link.js";

const LETTERS = Array.from({ length: 256 }, (_, code) => code)
  .filter(hasGlyph)
  .map((code) => String.fromCharCode(code));

/** The firmware's loop on a clock that the test turns. As on a board, a pin's news waits while a frame is drawn. */
export class TestBoard {
  /** Since power-on. */
  timeMs = 0;
  frames = 0;
  /** How long the display takes over a frame. */
  frameMs = 0;
  store = new MemoryStore();
  retained = new Uint8Array(RETAINED_BYTES);
  restarts = 0;
  tones = [];
  pins = {};
  host = new RawHost((bytes) => this.#received.push(bytes));
  #received = [];
  #news = new Set();
  #moves = [];
  #dueMs = 0;
  #scene;
  #devices;
  #restarting = false;

  /** `jumpers` maps each driven button to the one that its wire really reaches. `devices` replace the usual ones. */
  constructor({
    startTicks = 0,
    chatterMs = 0,
    bounceMs,
    held = [],
    jumpers = {},
    room = 128,
    devices,
  } = {}) {
    for (const [name, button] of Object.entries(BUTTONS)) {
      const chatter = held.includes(name) ? 0 : chatterMs;
      this.pins[name] = new EmulatedPin(button, () => this.timeMs, chatter, bounceMs);
      this.pins[name].move(held.includes(name));
      this.pins[name].update();
    }
    this.#devices = {
      name: "test",
      games: GAMES,
      flashed: [openCartridge(RESOURCE)],
      engine: nodeEngine(),
      chip: { retained: () => this.retained, restart: () => this.#restartSoon(), feedWatchdog() {} },
      seed: () => 1,
      freeBytes: () => 1234,
      ticks: () => (startTicks + this.timeMs) | 0,
      openStore: () => this.store,
      openSpeaker: () => ({ tone: (hz) => this.tones.push(hz) }),
      openDisplay: () => ({ show: (scene) => this.#show(scene) }),
      openButtons: () =>
        Object.entries(this.pins).map(([name, pin]) => ({
          button: pin.button,
          isDown: () => pin.isDown(),
          takeTapMs: () => pin.takeTapMs(),
          watch: (changed) => pin.watch(() => this.#news.add(changed)),
          driveJumper: name in jumpers ? (down) => this.pins[jumpers[name]]?.move(down) : undefined,
        })),
      serial: {
        read: () => this.#received.shift(),
        room: () => room,
        write: (bytes) => {
          if (bytes.length > room) throw new Error("the FIFO is full");
          this.host.receive(bytes);
        },
      },
      ...devices,
    };
    this.firmware = new Firmware(this.#devices);
  }

  /** Restarts the chip, as the hardware does after `cause`. With none, the power has been cut. */
  restart(cause) {
    if (cause) this.retained[0] = CAUSES.indexOf(cause) + 1;
    else this.retained.fill(0);
    this.firmware = new Firmware(this.#devices);
    return this;
  }

  /** What the board tells a host of itself. */
  about() {
    this.ask(undefined, FrameKind.Hello);
    return this.ask({ kind: "about" });
  }

  /** All the text on the screen, in the order of drawing. */
  get text() {
    const { nodes, count, pool } = this.#scene;
    return Array.from({ length: count }, (_, at) => nodes.subarray(at * Field.Count))
      .filter((node) => node[Field.Kind] === Kind.Text)
      .map((node) => pool.subarray(node[Field.Data]).subarray(0, node[Field.Width]))
      .map((glyphs) =>
        Array.from(glyphs, (glyph) => LETTERS.find((letter) => glyphOf(letter.charCodeAt(0)) === glyph)).join(
          "",
        ),
      )
      .join(" ");
  }

  /** Closes a button's contact at one time since power-on, and opens it at another. */
  hold(name, fromMs, toMs = Infinity) {
    this.#moves.push([fromMs, name, true], [toMs, name, false]);
    return this;
  }

  runTo(timeMs) {
    while (this.timeMs < timeMs) {
      this.#tick();
      if (this.#restarting) {
        this.#restarting = false;
        this.firmware = new Firmware(this.#devices);
      }
      if (this.timeMs >= this.#dueMs || this.#received.length > 0) this.#poll();
      const news = [...this.#news];
      this.#news.clear();
      for (const changed of news) changed();
      if (news.length > 0) this.#poll();
    }
    return this;
  }

  /** Sends a frame, and runs until it is answered. */
  ask(request, kind = FrameKind.Request) {
    let { kind: answer, text } = this.#exchange(kind, JSON.stringify(request));
    while (answer === FrameKind.Page) {
      const page = this.#exchange(FrameKind.Next);
      answer = page.kind;
      text += page.text;
    }
    return JSON.parse(text);
  }

  #exchange(kind, text) {
    this.host.send(kind, text);
    for (const endMs = this.timeMs + 3000; this.host.answers.length === 0 && this.timeMs < endMs; ) {
      this.runTo(this.timeMs + 1);
    }
    return this.host.answers[0];
  }

  begin(options) {
    this.ask(undefined, FrameKind.Hello);
    this.ask({ kind: "begin", ...options });
    return this;
  }

  /** The checksum of what the display shows. */
  get picture() {
    const display = new FrameBuffer(320);
    display.show(this.#scene);
    return display.checksum();
  }

  #restartSoon() {
    this.restarts++;
    this.#restarting = true;
  }

  #poll() {
    const sleepMs = this.firmware.poll();
    this.#dueMs = this.timeMs + sleepMs;
  }

  #show(scene) {
    this.#scene = scene;
    this.frames++;
    for (let ms = 0; ms < this.frameMs; ms++) this.#tick();
  }

  #tick() {
    this.timeMs++;
    for (const [atMs, name, down] of this.#moves) if (atMs === this.timeMs) this.pins[name].move(down);
    for (const pin of Object.values(this.pins)) pin.update();
  }
}

/** The checksum of what clean edges give. */
export function pictureAfter(play) {
  return play(new TestConsole()).picture(new FrameBuffer(320)).checksum();
}
