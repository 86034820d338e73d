import Timer from "timer";
import type { Devices } from "./firmware/devices.js";
import { Firmware } from "./firmware/firmware.js";

/** Runs the firmware from the SDK's event loop. Returns a function that gives it a turn at once. */
export function startFirmware(devices: Devices): () => void {
  const firmware = new Firmware(devices);
  const poll = () => {
    const ms = firmware.poll();
    // A timer with no repeat interval is freed as its callback returns, even if scheduled again.
    Timer.schedule(timer, ms, ms);
  };
  const timer = Timer.repeat(poll, 1);
  return poll;
}
