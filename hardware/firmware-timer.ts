import Resource from "Resource";
import Timer from "timer";
import { openCartridges } from "../src/cartridge/cartridge.js";
import { GAMES } from "../src/games/list.js";
import type { Devices } from "./firmware/devices.js";
import { Firmware } from "./firmware/firmware.js";
import { loaderBytes, NO_LOADER_LIMIT } from "./loader/room.js";
import { XsEngine } from "./loader/xs-engine.js";

/** Runs the firmware from the SDK's event loop. Returns a function that gives it a turn at once. */
export function startFirmware(devices: Omit<Devices, "engine" | "games" | "flashed">): () => void {
  const engine = new XsEngine(devices.board ? loaderBytes(devices.board) : NO_LOADER_LIMIT);
  const flashed = openCartridges(new Uint8Array(new Resource("cartridges.bin")));
  const firmware = new Firmware(Object.assign(devices, { engine, games: GAMES, flashed }));
  const poll = () => {
    const ms = firmware.poll();
    // A timer with no repeat interval is freed as its callback returns, even if scheduled again.
    Timer.schedule(timer, ms, ms);
  };
  const timer = Timer.repeat(poll, 1);
  return poll;
}
