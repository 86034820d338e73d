// The firmware's own loop on XS. Standard input and output are its UART.

import type { SerialPort } from "../../../../hardware/firmware/devices.js";
import { Firmware } from "../../../../hardware/firmware/firmware.js";
import { SILENCE } from "../../../../hardware/firmware/parts.js";
import { loaderBytes, NO_LOADER_LIMIT } from "../../../../hardware/loader/room.js";
import { XsEngine } from "../../../../hardware/loader/xs-engine.js";
import { FlashStore } from "../../../../hardware/storage/flash-store.js";
import { openCartridges } from "../../../../src/cartridge/cartridge.js";
import { BUTTON_NAMES, BUTTONS } from "../../../../src/console/buttons.js";
import { GAMES } from "../../../../src/games/list.js";
import type { Runner } from "../../../engines/xs/guest/runner.js";
import { ChipFile, type ChipSetup, type FlashSpan } from "./chip-setup.js";
import { EmulatedPin } from "./emulated-pin.js";
import { FileFlash } from "./file-flash.js";

const FIFO_BYTES = 128;
const CHATTER_MS = 5;
/** The signed 32-bit clock wraps a second after power-on, so that every run goes through it. */
const TICKS_AT_POWER_ON = 0x7fffffff - 1000;

/** As a boot ROM does, the chip starts with a line of text and some bytes that are not text. */
const BOOT_NOISE = Uint8Array.from("\xff\xc0\x00\xe3\xdbrst:0x1 (POWERON_RESET)\r\n", (byte) =>
  byte.charCodeAt(0),
);

/** Like the ESP32's, it holds 128 bytes each way and throws when it is given more. */
class EmulatedUart implements SerialPort {
  readonly #received = new Uint8Array(FIFO_BYTES);
  #receivedCount = 0;
  #room = FIFO_BYTES;
  readonly #runner: Runner;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  /** Sleeps until bytes come or, as an interrupt would have it, a full FIFO has emptied. False at the line's end. */
  sleep(ms: number): boolean {
    this.#receivedCount = this.#runner.read(this.#received, this.#room === 0 ? 0 : ms);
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
    this.#runner.write(bytes);
  }
}

export default function main(runner: Runner<ChipSetup>): () => boolean {
  const { board, build, language, saves, cartridges } = runner.data;
  runner.write(BOOT_NOISE);
  const retained = runner.loadFile(ChipFile.Retained);
  runner.keepCauseIn(retained);
  const flash = runner.loadFile(ChipFile.Flash);
  const partition = ({ offset, size }: FlashSpan) =>
    new FileFlash(runner, flash.subarray(offset, offset + size));
  const poweredAt = runner.now();
  const ticks = () => (TICKS_AT_POWER_ON + runner.now() - poweredAt) | 0;
  const pins = BUTTON_NAMES.filter((name) => board.buttons[name] !== undefined).map((name) => {
    const pin = new EmulatedPin(BUTTONS[name], ticks, CHATTER_MS);
    if (board.jumpers?.[name] !== undefined) pin.driveJumper = (down) => pin.move(down);
    return pin;
  });
  const uart = new EmulatedUart(runner);
  const flashed = openCartridges(runner.cartridges);
  const loader = new XsEngine(loaderBytes(board));
  // On a board the SDK has compiled the flashed games, so the loader's limit does not hold for them.
  const compiler = new XsEngine(NO_LOADER_LIMIT);
  let restarting = false;

  const firmware = new Firmware({
    name: `virtual ${board.name}`,
    build,
    board,
    language,
    games: GAMES,
    flashed,
    engine: {
      run: (cartridge, imports) => (flashed.includes(cartridge) ? compiler : loader).run(cartridge, imports),
      tidy: () => loader.tidy(),
    },
    chip: {
      retained: () => retained,
      restart() {
        restarting = true;
      },
      feedWatchdog: runner.feedWatchdog,
    },
    serial: uart,
    openDisplay() {
      const { width } = board.display;
      const panel = runner.openDisplay(width);
      return { show: panel.show, readBack: () => ({ width, checksum: panel.checksum() }) };
    },
    openStore: () => new FlashStore(partition(saves)),
    openSpeaker: () => SILENCE,
    openButtons: () => pins,
    openCartridgeFlash: () => partition(cartridges),
    ticks,
    seed: () => (runner.now() * 1000) | 0,
    freeBytes: runner.freeBytes,
  });

  let sleepMs = 0;
  return () => {
    runner.save(retained, 0, retained.length);
    if (restarting || !uart.sleep(sleepMs)) return false;
    for (let at = 0; at < pins.length; at++) pins[at].update();
    sleepMs = firmware.poll();
    for (let at = 0; at < pins.length; at++) if (pins[at].bouncing) sleepMs = 1;
    return true;
  };
}
