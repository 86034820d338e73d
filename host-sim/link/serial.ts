import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../user-error.js";
import type { Line } from "./line.js";
import { TargetSilent } from "./line.js";
import { Link } from "./link.js";
import { openPort, type Port } from "./ports/port.js";

/** Longer than a board's watchdog takes to end a hang and the board to boot, so that it can say what happened. */
const SILENCE_MS = 8000;
const BOOT_MS = 4000;
/** A board that is running, or was reset by the opening of its port, answers within this. */
const FIRST_CALL_MS = 2500;
const RESET_PULSE_MS = 100;
/** QEMU's chip counts its milliseconds six times too slowly, and a busy computer makes it slower still. */
export const EMULATOR_SILENCE_MS = 60_000;
/** What `virtual-board --image` sends to each new host, so that it allows for that. */
export const EMULATOR_GREETING = "Quadcade on QEMU\r\n";

/** Opens a session with the firmware on a port, resetting the board if it does not answer at first. */
export async function openSerial(path: string): Promise<Link> {
  const port = await openPort(path);
  const link = new Link(serialLine(port));
  try {
    await holdInReset(port, false);
    return await link.open(FIRST_CALL_MS).catch(async (error) => {
      if (!(error instanceof TargetSilent)) throw error;
      // It may be waiting in its boot loader.
      await holdInReset(port, true);
      await sleep(RESET_PULSE_MS);
      await holdInReset(port, false);
      return link.open(link.line.silenceMs === SILENCE_MS ? BOOT_MS : undefined);
    });
  } catch (error) {
    await link.close();
    if (!(error instanceof TargetSilent)) throw error;
    throw new UserError(
      `${path} is silent: no answer from Quadcade's firmware, even after a reset. Check that it is the board's port and that no other program reads it, and put the firmware on with \`quadcade flash\`.`,
    );
  }
}

/** On a development board, RTS alone pulls EN low, and DTR alone pulls GPIO 0 low, which selects the boot loader. */
function holdInReset(port: Port, held: boolean): Promise<void> {
  return port.setSignals({ dtr: false, rts: held });
}

function serialLine(port: Port): Line {
  const label = `the board on ${port.path}`;
  let firstBytes: Buffer | undefined;
  port.onData((bytes) => {
    firstBytes ??= Buffer.from(bytes);
  });
  return {
    label,
    port: port.path,
    get silenceMs() {
      return firstBytes?.includes(EMULATOR_GREETING) ? EMULATOR_SILENCE_MS : SILENCE_MS;
    },
    lossy: true,
    listen(onBytes, onLost) {
      port.onData(onBytes);
      port.onLost((how) => onLost(`${label} ${how}`));
    },
    write: (bytes) => port.write(bytes),
    suspicion: () => port.suspicion(),
    close: () => port.close(),
  };
}
