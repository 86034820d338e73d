// The firmware on emulated hardware, for the virtual board and the xs target. Standard input and output are its UART.

import type { Board } from "../../../../hardware/boards/board.js";
import type { Devices } from "../../../../hardware/firmware/devices.js";
import { Firmware } from "../../../../hardware/firmware/firmware.js";
import { SILENCE } from "../../../../hardware/firmware/peripherals.js";
import { RestartLog } from "../../../../hardware/firmware/restart-log.js";
import { TouchScreen } from "../../../../hardware/input/touch-screen.js";
import { loaderBytes, NO_LOADER_LIMIT } from "../../../../hardware/loader/room.js";
import { XsEngine } from "../../../../hardware/loader/xs-engine.js";
import { FlashStore } from "../../../../hardware/storage/flash-store.js";
import { type Cartridge, openCartridges } from "../../../../src/cartridge/cartridge.js";
import type { ScriptEngine } from "../../../../src/cartridge/script-engine.js";
import { ALL_BUTTON_NAMES, BUTTONS } from "../../../../src/console/buttons.js";
import { GAMES } from "../../../../src/games/list.js";
import { SCENARIO_SEED } from "../../../../src/link/machine.js";
import type { Runner } from "../../../engines/xs/guest/runner.js";
import { ChipFile, type ChipSetup, type FlashSpan } from "./chip-setup.js";
import { EmulatedDisplay } from "./emulated-display.js";
import { EmulatedPin } from "./emulated-pin.js";
import { EmulatedUart } from "./emulated-uart.js";
import { FileFlash } from "./file-flash.js";
import { MeteredFirmware } from "./metered-firmware.js";
import { tracingEngine } from "./tracing-engine.js";

const FOR_EVER = -1;
const CHATTER_MS = 5;
/** The signed 32-bit clock wraps a second after power-on, so that every run goes through it. */
const TICKS_AT_POWER_ON = 0x7fffffff - 1000;

/** As a boot ROM does, the chip starts with a line of text and some bytes that are not text. */
const BOOT_NOISE = Uint8Array.from("\xff\xc0\x00\xe3\xdbrst:0x1 (POWERON_RESET)\r\n", (byte) =>
  byte.charCodeAt(0),
);

/** No finger is ever on it. It is here for the memory that a touch screen takes. */
const IDLE_SENSOR = Object.freeze({ aligned: true, fingers: () => [] });

export default function main(runner: Runner<ChipSetup>): () => boolean {
  const { board, build, language, saves, cartridges, isTarget, scripts } = runner.data;
  if (!isTarget) runner.write(BOOT_NOISE);
  const retained = runner.loadFile(ChipFile.Retained);
  runner.keepCauseIn(retained);
  const flash = runner.loadFile(ChipFile.Flash);
  const partition = ({ offset, size }: FlashSpan) =>
    new FileFlash(runner, flash.subarray(offset, offset + size));
  const poweredAt = runner.now();
  const ticks = () => (isTarget ? 0 : (TICKS_AT_POWER_ON + runner.now() - poweredAt) | 0);
  const pins = ALL_BUTTON_NAMES.filter((name) => board.buttons[name] !== undefined).map((name) => {
    const pin = new EmulatedPin(BUTTONS[name], ticks, CHATTER_MS);
    if (board.jumpers?.[name] !== undefined) pin.driveJumper = (down) => pin.move(down);
    return pin;
  });
  const uart = new EmulatedUart(runner);
  const flashed = openCartridges(runner.cartridges);
  const engine = isTarget ? new XsEngine(loaderBytes(board)) : virtualEngine(board, flashed);
  const display = new EmulatedDisplay(runner, board.display);
  let restarting = false;

  const devices: Devices = {
    name: isTarget ? "xs" : `virtual ${board.name}`,
    build,
    board,
    language,
    games: GAMES,
    flashed,
    engine: scripts ? tracingEngine(runner, scripts, engine) : engine,
    chip: {
      retained: () => retained,
      restart() {
        restarting = true;
      },
      feedWatchdog: runner.feedWatchdog,
    },
    serial: uart,
    openDisplay: () => display,
    openStore: () => new FlashStore(partition(saves)),
    openSpeaker: () => SILENCE,
    openButtons: () => pins,
    openCartridgeFlash: () => partition(cartridges),
    openTouch:
      board.touch && isTarget ? (sink, store) => new TouchScreen(IDLE_SENSOR, sink, store) : undefined,
    ticks,
    seed: () => (isTarget ? SCENARIO_SEED : (runner.now() * 1000) | 0),
    freeBytes: runner.freeBytes,
  };
  const firmware = isTarget ? new MeteredFirmware(devices, display) : new Firmware(devices);

  let sleepMs = 0;
  return () => {
    runner.save(retained, 0, retained.length);
    if (restarting && isTarget) throw new Error(new RestartLog(devices.chip).failure?.detail);
    if (restarting || !uart.sleep(isTarget ? FOR_EVER : sleepMs)) return false;
    for (let at = 0; at < pins.length; at++) pins[at].update();
    sleepMs = firmware.poll();
    for (let at = 0; at < pins.length; at++) if (pins[at].bouncing) sleepMs = 1;
    return true;
  };
}

/** On a board the SDK has compiled the flashed games, so the loader's limit does not hold for them. */
function virtualEngine(board: Board, flashed: readonly Cartridge[]): ScriptEngine {
  const [loader, compiler] = [new XsEngine(loaderBytes(board)), new XsEngine(NO_LOADER_LIMIT)];
  return {
    run: (cartridge, imports) => (flashed.includes(cartridge) ? compiler : loader).run(cartridge, imports),
    tidy: () => loader.tidy(),
  };
}
