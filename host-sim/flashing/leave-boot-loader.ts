import { setTimeout as sleep } from "node:timers/promises";
import type { ESPLoader } from "esptool-js";
import { BAUD_RATE } from "../../src/link/messages.js";
import type { Port } from "../link/ports/port.js";

const USB_SERIAL_JTAG_PRODUCT_ID = 0x1001;
const RESET_PULSE_MS = 100;
/** Long enough for the ROM to listen again, if that is where the chip has come back. */
const ROM_START_MS = 200;
/** The watchdog's wait, and the time that the USB port then takes to go. */
const WATCHDOG_RESET_MS = 500;

/** The S3's registers, as esptool names them. */
const enum S3 {
  Option1 = 0x6000812c,
  ForceDownloadBoot = 0x1,
  WatchdogConfig0 = 0x60008098,
  WatchdogConfig1 = 0x6000809c,
  WatchdogWriteProtect = 0x600080b0,
  WatchdogKey = 0x50d83aa1,
  /** On, with a first stage that resets the whole chip. */
  WatchdogResetsAll = 0xd0000102,
  /** Of the slow clock: time for the ROM to answer first. */
  WatchdogTicks = 10_000,
}

/** Starts the firmware that is in the flash. esptool-js 0.7's own hard reset never pulls EN, and so restarts nothing. */
export async function leaveBootLoader(port: Port, loader: ESPLoader): Promise<void> {
  const isS3 = loader.chip?.CHIP_NAME === "ESP32-S3";
  // Other firmware, such as Arduino's, sets this to get into the boot loader, and it outlives a reset.
  if (isS3) await loader.writeReg(S3.Option1, 0, S3.ForceDownloadBoot);
  await pulseReset(port);
  const ownUsb = loader.transport.getPid() === USB_SERIAL_JTAG_PRODUCT_ID;
  if (isS3 && ownUsb && (await romAnswers(port, loader))) await resetByWatchdog(loader);
}

/** EN low, with GPIO 0 let go. */
export async function pulseReset(port: Port): Promise<void> {
  await port.setSignals({ dtr: false, rts: true });
  await sleep(RESET_PULSE_MS);
  await port.setSignals({ dtr: false, rts: false });
}

/** The S3's own USB resets only its cores, which do not read BOOT again: if it was held at power-on, it still counts. */
async function romAnswers(port: Port, loader: ESPLoader): Promise<boolean> {
  await port.setBaudRate(BAUD_RATE);
  await sleep(ROM_START_MS);
  loader.transport.flushInput();
  return loader.sync().then(
    () => true,
    () => false,
  );
}

/** It is kept for when nothing else serves, as the port goes away and comes back. */
async function resetByWatchdog(loader: ESPLoader): Promise<void> {
  await loader.writeReg(S3.WatchdogWriteProtect, S3.WatchdogKey);
  await loader.writeReg(S3.WatchdogConfig1, S3.WatchdogTicks);
  await loader.writeReg(S3.WatchdogConfig0, S3.WatchdogResetsAll);
  await sleep(WATCHDOG_RESET_MS);
}
